//! Setting up an event: from typed names, from a file, or from a league's standings.

use super::address::{Address, Place, Source};
use super::file::{ChosenFile, FilePicker};
use super::list::{Masthead, NoEvent};
use super::set_up::{HandicapFields, RareFields, SetUp};
use super::stages::{StageFields, StageText};
use crate::browser::{clock, page};
use crate::engine::event::{Event, EventId, EventPlan, Format, Handicap, Playoffs, Stage};
use crate::engine::season::{Roster, SeasonError, SeasonId};
use crate::format::event::EventRecord;
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{Checkbox, SelectField, TextArea, TextField};
use crate::ui::components::kept_form::KeptForm;
use crate::ui::state::{Notices, Router, Saving};
use crate::ui::words;
use leptos::prelude::*;
use std::error::Error;
use std::sync::Arc;

const FAULTS_SHOWN: usize = 20;
const BOWLERS_A_LANE: usize = 5;

/// A roster, and the lines that could not be read into it.
type Typed = (Roster, Vec<(usize, SeasonError)>);

#[component]
pub fn NewEvent(league: Option<SeasonId>) -> impl IntoView {
    let saving: Saving = expect_context();
    let Some(id) = league else {
        let form = KeptForm::named("new event");
        let text = form.text("bowlers");
        let typed = Memo::new(move |_| Roster::read_entries(&text.get()));
        return view! { <Form form typed base=EventPlan::new("", 3) is_playoffs=false><RosterField label="Bowlers" text typed /></Form> }.into_any();
    };
    let opened = LocalResource::new(move || async move {
        let open = saving.store().open_league(id).await.map_err(|refusal| refusal.to_string())?;
        Ok::<_, String>(Playoffs::of(open.season(), open.tally()))
    });
    let form = move |opened: Result<Playoffs, String>| match opened {
        Ok(playoffs) => {
            view! { <PlayoffsForm playoffs form=KeptForm::named(&format!("playoffs of {id}")) /> }
                .into_any()
        }
        Err(cause) => view! { <NoEvent cause /> }.into_any(),
    };
    (move || opened.get().map(form)).into_any()
}

#[component]
fn PlayoffsForm(playoffs: Playoffs, form: KeptForm) -> impl IntoView {
    let Playoffs { plan, fields } = playoffs;
    let options = Vec::from_iter(fields.iter().map(|field| field.name.clone()));
    let first = options.first().cloned().unwrap_or_default();
    let chosen = form.text_or("teams", move || first.clone());
    let field = Memo::new(move |_| {
        fields.iter().find(|field| field.name == chosen.get()).cloned().unwrap_or_default()
    });
    let typed = Memo::new(move |_| (field.get().roster, Vec::new()));
    let seeds = move || {
        let roster = field.get().roster;
        let seeds = roster.teams.iter().zip(1..).map(|(team, seed): (_, u32)| {
            let bowlers = roster.members(team.id).map(|bowler| format!("{} {}", bowler.name, words::number(bowler.entering_average)));
            view! { <li class="event-row"><p><bdi>{format!("{seed}. {}", team.name)}</bdi> <small>{Vec::from_iter(bowlers).join(", ")}</small></p></li> }
        });
        seeds.collect_view()
    };
    view! {
        <Form form typed base=plan is_playoffs=true>
            <SelectField label="Teams" options value=chosen />
            <ol>{seeds}</ol>
            <p class="fault">{move || field.get().doubts.join(" ")}</p>
        </Form>
    }
}

/// Names as they are typed or pasted, with how they were read.
#[component]
pub fn RosterField(label: &'static str, text: Bound<String>, typed: Memo<Typed>) -> impl IntoView {
    let counts = move || {
        let Roster { teams, bowlers, .. } = &typed.read().0;
        match (bowlers.len(), teams.len()) {
            (0, _) => "One name a line, with an average if you have it. For a team, write “Hawks: Ann, Ben”.".into(),
            (bowlers, 0) => words::count(bowlers, "bowler"),
            (bowlers, teams) => format!("{} and {}", words::count(bowlers, "bowler"), words::count(teams, "team")),
        }
    };
    let fault =
        |(line, fault): &(usize, SeasonError)| view! { <li>{format!("Line {line}: {fault}")}</li> };
    view! {
        <div class="event-roster">
            <TextArea label value=text placeholder="Ann 180\nBen" />
            <p class="quiet">{counts}</p>
            <ul class="fault" aria-live="polite">{move || typed.read().1.iter().take(FAULTS_SHOWN).map(fault).collect_view()}</ul>
        </div>
    }
}

/// `children` ask who takes part.
#[component]
fn Form(
    form: KeptForm,
    typed: Memo<Typed>,
    base: EventPlan,
    is_playoffs: bool,
    children: Children,
) -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let (router, file): (Router, _) = (expect_context(), ChosenFile::new());
    let counts = Memo::new(move |_| {
        let roster = &typed.read().0;
        let lone = roster.bowlers.iter().filter(|bowler| bowler.team.is_none()).count();
        (roster.teams.len() + lone, roster.bowlers.len())
    });
    let entries = Memo::new(move |_| {
        Some(counts.get().0).filter(|&entries| entries > 0 && !file.is_chosen())
    });
    let suggested = Memo::new(move |_| {
        let (mut settings, bowlers) =
            (base.settings.clone(), file.read().map_or(counts.get().1, |file| file.bowler_count()));
        (settings.date, settings.lanes) =
            (words::today(), bowlers.div_ceil(BOWLERS_A_LANE).max(1) as u32);
        (settings, base.stages.clone())
    });
    let (set_up, is_as_typed) = (SetUp::over(suggested, form), form.text("as typed"));
    let is_as_typed = Bound::new(
        move || !is_as_typed.get().is_empty(),
        move |is: bool| is_as_typed.set(if is { "yes" } else { "" }.into()),
    );
    let event = move || -> Result<Event, Box<dyn Error>> {
        let (id, mut plan) = (EventId::new(page::random()), set_up.plan()?);
        if file.is_chosen() {
            return Ok(file
                .read()
                .ok_or("The event file could not be read. Choose another, or remove it.")?
                .event(id, &plan)?);
        }
        let (roster, faults) = typed.get();
        if let Some((line, fault)) = faults.first() {
            return Err(format!("Line {line} of the bowlers: {fault}").into());
        }
        plan.enter_all(&roster)?;
        plan.spread(
            plan.entries().iter().map(|entry| entry.id).collect(),
            (!is_as_typed.get()).then(page::random),
        );
        let (stages, mut event) = (plan.stages.clone(), Event::new(id, plan)?);
        event.set_stages(stages)?;
        Ok(event)
    };
    let is_created = RwSignal::new(false);
    let create = move |_| {
        let Some(event) = (!is_created.get()).then(|| notices.or_refuse(event())).flatten() else {
            return;
        };
        is_created.set(true);
        let address = Address::Event(Source::Stored(event.id()), Place::default());
        saving.save(Arc::new(EventRecord::new(event, clock::now())));
        form.forget();
        notices.say("");
        router.replace(address.route());
    };
    let first = Bound::new(
        move || set_up.stages.get().first().cloned().unwrap_or_default(),
        move |first| {
            set_up.stages.update(|stages| _ = stages.first_mut().map(|stage| *stage = first))
        },
    );
    let (games, fault) =
        (first.part(|stage| &mut stage.games), Signal::derive(move || first.get().fault()));
    view! {
        <Masthead title=if is_playoffs { "Playoffs" } else { "New event" } />
        <TextField label="Event name" value=set_up.name />
        <div class="stack" hidden=move || file.is_chosen()>{children()}</div>
        <div class="grid">
            {(!is_playoffs).then(|| view! { <TextField label="Number of games" value=games is_number=true fault /> })}
            <TextField label="Lanes" value=set_up.lanes is_number=true />
        </div>
        {(!is_playoffs).then(|| view! { <StartingPoints set_up entries /> })}
        <HandicapFields set_up />
        <StageFields stages=set_up.stages first=usize::from(!is_playoffs) entries />
        <details>
            <summary>"Date, lanes and no-tap"</summary>
            <RareFields set_up />
            <Checkbox label="Fill the lanes in the order typed" value=is_as_typed />
        </details>
        {(!is_playoffs).then(|| view! { <FilePicker file /> })}
        <button class="primary" disabled=move || file.is_reading() on:click=create>"Create event"</button>
    }
}

#[component]
fn StartingPoints(set_up: SetUp, entries: Memo<Option<usize>>) -> impl IntoView {
    let [_, _, ladder, bracket] = Format::usual();
    let points = [
        ("Fun evening", Handicap::FromFirstGame, None),
        ("Qualifying and stepladder", Handicap::Scratch, Some((4, ladder))),
        ("Knock-out", Handicap::Scratch, Some((16, bracket))),
    ];
    let button =
        move |(label, handicap, finals): (&'static str, Handicap, Option<(usize, Format)>)| {
            let kinds = Vec::from_iter(finals.iter().map(|(_, format)| format.name()));
            let is_chosen = move || {
                let stages = set_up.stages.get();
                let is_alike = stages
                    .iter()
                    .skip(1)
                    .map(|stage| stage.stage(1).format.name())
                    .eq(kinds.iter().copied());
                (is_alike && (!kinds.is_empty() || set_up.handicap.get() == handicap.name()))
                    .to_string()
            };
            let choose = move |_| {
                let stage = |(cut, format): (usize, Format)| {
                    Stage::new(entries.get().unwrap_or(cut).clamp(2, cut) as u32, format)
                };
                set_up.handicap.set(handicap.name().into());
                set_up.stages.update(|stages| {
                    stages.truncate(1);
                    stages.extend(finals.clone().map(|finals| StageText::of(&stage(finals))));
                });
            };
            view! { <button class="chip" aria-pressed=is_chosen on:click=choose>{label}</button> }
        };
    view! { <div class="row" role="group" aria-label="Starting points">{points.map(button)}</div> }
}
