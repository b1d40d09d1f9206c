//! A stage's matches, drawn as a bracket, a ladder or rounds.

use super::decisions::{Champion, Decisions};
use super::game_box::GameBox;
use super::session::EventSession;
use super::sheets::SheetButtons;
use crate::engine::event::{
    Event, EventError, EventPlan, EventTally, Format, Id, Match, MatchOutcome, Side, Slot,
};
use crate::ui::components::fields::SelectField;
use crate::ui::words;
use leptos::prelude::*;
use std::ops::Range;

/// As many matches as a television has room for.
const MATCHES_IN_VIEW: usize = 8;

/// What of a match stays the same while it is bowled, so that its boxes keep the focus.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Pairing {
    stage: usize,
    /// Among the stage's matches.
    index: usize,
    number: usize,
    games: Range<usize>,
    /// Each side with its bowlers.
    sides: [(Side, Vec<Id>); 2],
}

fn round_name(format: &Format, round: usize, rounds: usize, field: usize) -> String {
    match (format, rounds - round) {
        (Format::Stepladder { .. }, _) if round + 1 == field => "Second final".into(),
        (Format::Stepladder { .. }, _) if round + 2 == field => "Final".into(),
        (Format::Stepladder { .. }, _) => format!("Step {}", round + 1),
        (Format::Bracket { .. }, 1) => "Final".into(),
        (Format::Bracket { .. }, 2) => "Semi-finals".into(),
        (Format::Bracket { .. }, 3) => "Quarter-finals".into(),
        (Format::RoundRobin { has_position_round: true, .. }, 1) => "Position round".into(),
        _ => format!("Round {}", round + 1),
    }
}

/// Each round's name and pairings. `is_next_only` leaves out what a television has no room for.
fn rounds(
    plan: &EventPlan,
    tally: &EventTally,
    stage: usize,
    is_next_only: bool,
) -> Vec<(String, Vec<Pairing>)> {
    let (shown, mut rounds) = (&tally.stages[stage], Vec::<(String, Vec<Pairing>)>::new());
    let count = shown.matches.last().map_or(0, |last| last.round + 1);
    let mut matches = Vec::from_iter(shown.matches.iter().enumerate());
    if is_next_only && matches.len() > MATCHES_IN_VIEW {
        matches.retain(|(_, played)| played.number > 0);
        let decided = matches
            .iter()
            .take_while(|(_, played)| matches!(played.outcome, MatchOutcome::Won(_)))
            .count();
        matches.drain(..decided.min(matches.len().saturating_sub(MATCHES_IN_VIEW)));
        matches.truncate(MATCHES_IN_VIEW);
    }
    for round in matches.chunk_by(|(_, one), (_, other)| one.round == other.round) {
        let pairing = |&(index, played): &(usize, &Match)| {
            let sides = played
                .sides
                .map(|side| (side, side.entry().map_or(&[][..], |id| tally.bowlers_of(id)).into()));
            Pairing { stage, index, number: played.number, games: played.games.clone(), sides }
        };
        let name =
            round_name(&plan.stages[stage].format, round[0].1.round, count, shown.field.len());
        rounds.push((name, round.iter().map(pairing).collect()));
    }
    rounds
}

#[component]
pub fn Finals() -> impl IntoView {
    let event: EventSession = expect_context();
    let instead = event.memo(|plan, _, stage| {
        let has_matches = |stage: &usize| plan.stages[*stage].format.has_matches();
        (!has_matches(&stage)).then(|| match (0..plan.stages.len()).find(has_matches) {
            Some(later) => {
                format!("The matches are in stage {}: {}.", later + 1, plan.stages[later])
            }
            None => "This event is decided by total pins, and has no matches.".into(),
        })
    });
    view! {
        <Champion />
        <p class="quiet">{instead}</p>
        <Matches />
        <Decisions />
        <Show when=move || event.is_editable && instead.read().is_none()>
            <Swap />
        </Show>
    }
}

#[component]
pub fn Matches(#[prop(optional)] is_next_only: bool) -> impl IntoView {
    let event: EventSession = expect_context();
    let rounds = event.memo(move |plan, tally, stage| rounds(plan, tally, stage, is_next_only));
    let class = event.memo(|plan, _, stage| match plan.stages[stage].format {
        Format::Bracket { .. } => "event-rounds bracket",
        Format::Stepladder { .. } => "event-rounds ladder",
        _ => "event-rounds",
    });
    let round = move |(name, step): (String, usize)| {
        let title = name.clone();
        let pairings = move || {
            rounds
                .read()
                .iter()
                .find(|round| round.0 == name)
                .map(|round| round.1.clone())
                .unwrap_or_default()
        };
        view! {
            <section style=format!("--steps-above: {step}")>
                <h2>{title}</h2>
                <div><For each=pairings key=Pairing::clone let:pairing><MatchCard pairing /></For></div>
            </section>
        }
    };
    let names = move || {
        let rounds = rounds.read();
        Vec::from_iter(rounds.iter().map(|round| round.0.clone()).zip((0..rounds.len()).rev()))
    };
    view! {
        <div class=class role="group" aria-label="Matches" tabindex="0" hidden=move || rounds.read().is_empty()>
            <For each=names key=|round: &(String, usize)| round.0.clone() children=round />
        </div>
    }
}

#[component]
fn MatchCard(pairing: Pairing) -> impl IntoView {
    let (event, Pairing { stage, index, number, games, sides }): (EventSession, _) =
        (expect_context(), pairing);
    let find = move |tally: &EventTally| tally.stages.get(stage)?.matches.get(index).cloned();
    let played = event.memo(move |_, tally, _| find(tally));
    let is_known = sides.iter().all(|(side, _)| side.entry().is_some());
    let boxes = |bowler: Id| {
        let label = |game: usize| match games.len() {
            1 => format!("match {number}"),
            _ => format!("match {number}, game {}", game - games.start + 1),
        };
        let slot = |game| Slot { stage, bowler, game };
        let cell = |game| view! { <div><GameBox of=slot(game) game=label(game) /></div> };
        is_known.then(|| view! { <div class="event-boxes" style=format!("--games: {}", games.len())>{games.clone().map(cell).collect_view()}</div> })
    };
    let side = |(place, (side, bowlers)): (usize, &(Side, Vec<Id>))| {
        let (side, first) = (*side, games.start);
        let name = event.memo(move |_, tally, _| match side {
            Side::Entry(id) => tally.name(id).into(),
            Side::WinnerOf(number) => format!("Winner of match {number}"),
            Side::Placed(place) => format!("{} place", words::ordinal(place)),
            Side::Bye => "Bye".into(),
        });
        let note = event.memo(move |_, tally, _| {
            let id = side.entry()?;
            let seed = tally.stages.get(stage)?.field.iter().position(|&seed| seed == id)? + 1;
            let handicaps = tally
                .bowlers_of(id)
                .iter()
                .map(|&bowler| tally.handicap(Slot { stage, bowler, game: first }));
            Some(match handicaps.flatten().sum::<u32>() {
                0 => format!("Seed {seed}"),
                handicap => format!("Seed {seed} · handicap {handicap}"),
            })
        });
        let has_won = move || {
            played
                .get()
                .zip(side.entry())
                .is_some_and(|(played, id)| played.outcome == MatchOutcome::Won(id))
        };
        let is_lone = side.entry().is_some_and(|id| bowlers[..] == [id]);
        let member = |&bowler: &Id| {
            let name = event.memo(move |_, tally, _| tally.name(bowler).to_string());
            view! { <div class="event-row member"><p><bdi>{name}</bdi></p> {boxes(bowler)}</div> }
        };
        view! {
            <div class="event-row event-side" class:won=has_won class:open=side.entry().is_none()>
                <p><bdi>{name}</bdi> <span class="unseen">{move || has_won().then_some(" won")}</span> <small>{note}</small></p>
                {is_lone.then(|| boxes(bowlers[0]))}
                <b>{move || played.get().and_then(|played| played.pins[place])}</b>
            </div>
            {(is_known && !is_lone).then(|| bowlers.iter().map(member).collect_view())}
        }
    };
    let sheet = move |event: &Event, tally: &EventTally| {
        event.match_sheet(tally, stage, &find(tally).ok_or(EventError::NotInEvent)?)
    };
    view! {
        <div class="panel event-match" data-testid="event-match">
            {(number > 0).then(|| view! { <small>{format!("Match {number}")}</small> })}
            {sides.iter().enumerate().map(side).collect_view()}
            {(is_known && event.is_editable).then(|| view! { <SheetButtons of=format!("match {number}") sheet /> })}
        </div>
    }
}

#[component]
fn Swap() -> impl IntoView {
    let event: EventSession = expect_context();
    let (round, [one, other]) =
        (RwSignal::new(String::new()), [(); 2].map(|()| RwSignal::new(String::new())));
    let rounds = event.memo(|_, tally, stage| {
        Vec::from_iter((1..=tally.stages[stage].movable().len()).map(|round| round.to_string()))
    });
    let index = move || round.get().parse::<usize>().map_or(0, |round| round - 1);
    let entries = event.memo(move |_, tally, stage| {
        let ids = tally.stages[stage].movable().into_iter().nth(index()).unwrap_or_default();
        Vec::from_iter(tally.names(ids.clone()).into_iter().zip(ids))
    });
    let options =
        Memo::new(move |_| Vec::from_iter(entries.get().into_iter().map(|(name, _)| name)));
    let chosen = move || {
        let id = |name: RwSignal<String>| {
            entries.get().into_iter().find(|entry| entry.0 == name.get()).map(|entry| entry.1)
        };
        Some([id(one)?, id(other)?])
    };
    let swap = move |_| {
        let (stage, what) =
            (event.stage.get(), format!("swapping {} and {}", one.get(), other.get()));
        chosen().map(|entries| event.run(&what, |event| event.swap(stage, index(), entries)));
    };
    view! {
        <details class="screen-only">
            <summary>"Change a pairing"</summary>
            <div class="row">
                <Show when=move || { rounds.read().len() > 1 }>
                    <SelectField label="Round" options=rounds value=round />
                </Show>
                <SelectField label="Swap" options blank="Choose" value=one />
                <SelectField label="With" options blank="Choose" value=other />
                <button disabled=move || chosen().is_none() on:click=swap>"Swap places"</button>
            </div>
        </details>
    }
}
