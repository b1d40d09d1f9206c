//! Who takes part: late arrivals, names, averages, teams and withdrawals.

use super::new::RosterField;
use super::session::EventSession;
use super::set_up::{NO_TAPS, no_tap_text, read_no_tap};
use crate::Figure;
use crate::engine::event::{Bowler, EventError, EventPlan, Id};
use crate::engine::season::Roster;
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{SelectField, choices};
use crate::ui::components::kept_form::KeptForm;
use crate::ui::components::saved_field::SavedField;
use crate::ui::words;
use leptos::prelude::*;

#[component]
pub fn Entries() -> impl IntoView {
    let event: EventSession = expect_context();
    let form = KeptForm::named(&format!("late for {}", event.open.read_untracked().event().id()));
    let text = form.text("bowlers");
    let typed = Memo::new(move |_| Roster::read_entries(&text.get()));
    let add = move |_| {
        let (roster, _) = typed.get();
        let what = format!(
            "adding {}",
            words::list(&Vec::from_iter(roster.bowlers.iter().map(|bowler| bowler.name.as_str())))
        );
        let enter = |plan: &mut EventPlan| plan.enter_all(&roster).map(|()| plan.seat_newcomers());
        if event.run(&what, |event| event.change(enter)) {
            form.forget();
        }
    };
    let (ids, opened) = (
        event.memo(|plan, _, _| Vec::from_iter(plan.bowlers.iter().map(|bowler| bowler.id))),
        RwSignal::new(None),
    );
    view! {
        <RosterField label="New bowlers" text typed />
        <div class="row">
            <button class="primary" disabled=move || typed.with(|(roster, faults)| roster.bowlers.is_empty() || !faults.is_empty()) on:click=add>"Add bowlers"</button>
        </div>
        <ul class="entries">
            <For each=move || ids.get() key=|id| *id let:id><BowlerRow id opened /></For>
        </ul>
    }
}

fn entry_of(plan: &EventPlan, bowler: Id) -> Id {
    plan.bowler(bowler).and_then(|bowler| bowler.team).unwrap_or(bowler)
}

#[component]
fn BowlerRow(id: Id, opened: RwSignal<Option<Id>>) -> impl IntoView {
    let event: EventSession = expect_context();
    let name = event.memo(move |_, tally, _| tally.name(id).to_string());
    let about = event.memo(move |plan, _, _| {
        let entry = entry_of(plan, id);
        let notes = [
            plan.teams.get(&entry).cloned(),
            plan.lanes.get(&entry).map(|lane| format!("Lane {lane}")),
            plan.bowler(id)
                .and_then(|bowler| bowler.average)
                .map(|average| format!("Average {average}")),
            plan.withdrawn.contains_key(&entry).then(|| "Withdrew".into()),
        ];
        Vec::from_iter(notes.into_iter().flatten()).join(" · ")
    });
    let is_open = move || opened.get() == Some(id);
    view! {
        <li>
            <div class="row ends">
                <button class="plain" aria-expanded=move || is_open().to_string() on:click=move |_| opened.set((!is_open()).then_some(id))>
                    <bdi>{name}</bdi>
                </button>
                <span class="quiet">{about}</span>
            </div>
            <Show when=is_open><BowlerFields id name /></Show>
        </li>
    }
}

#[component]
fn BowlerFields(id: Id, name: Memo<String>) -> impl IntoView {
    let event: EventSession = expect_context();
    let stored = move |read: fn(&EventPlan, &Bowler) -> String| {
        event.memo(move |plan, _, _| {
            plan.bowler(id).map(|bowler| read(plan, bowler)).unwrap_or_default()
        })
    };
    type Change = fn(&mut EventPlan, Id, &str) -> Result<(), EventError>;
    let apply = move |what: &'static str, change: Change| {
        Callback::new(move |text: String| {
            event.change(&format!("changing {}’s {what}", name.get()), |plan| {
                change(plan, id, &text)
            })
        })
    };
    let rename =
        apply("name", |plan, id, text| plan.bowler_mut(id).map(|bowler| bowler.name = text.into()));
    let set_average = apply("average", |plan, id, text| {
        let average = Figure::Average.read(text)?;
        plan.bowler_mut(id).map(|bowler| bowler.average = average)
    });
    let set_team = apply("team", |plan, id, text| {
        let team = plan.enter_team(text);
        plan.bowler_mut(id)?.team = team;
        plan.seat_newcomers();
        Ok(())
    });
    let rename_team = apply("team’s name", |plan, id, text| {
        plan.teams.entry(entry_of(plan, id)).and_modify(|name| *name = text.into());
        Ok(())
    });
    let set_no_tap = apply("no-tap", |plan, id, text| {
        let no_tap = (!text.is_empty()).then(|| read_no_tap(text));
        plan.bowler_mut(id).map(|bowler| bowler.no_tap = no_tap)
    });
    let no_tap = stored(|_, bowler| bowler.no_tap.map(no_tap_text).unwrap_or_default());
    let no_tap = Bound::new(
        move || no_tap.get(),
        move |text| _ = event.notices.or_refuse(set_no_tap.run(text)),
    );
    let team = stored(|plan, bowler| {
        plan.teams.get(&entry_of(plan, bowler.id)).cloned().unwrap_or_default()
    });
    let entry = event.memo(move |plan, tally, _| {
        let entry = entry_of(plan, id);
        (entry, tally.name(entry).to_string(), plan.withdrawn.contains_key(&entry))
    });
    let withdraw = move |_| {
        let (entry, name, is_out) = entry.get();
        let what = format!("{} {name}", if is_out { "bringing back" } else { "withdrawing" });
        event.run(&what, |event| event.set_withdrawn(entry, !is_out));
    };
    view! {
        <div class="panel" role="group" aria-label=name>
            <div class="grid">
                <SavedField label="Name" stored=name apply=rename />
                <SavedField label="Average" stored=stored(|_, bowler| words::number(bowler.average)) apply=set_average is_number=true />
                <SavedField label="Team" stored=team apply=set_team />
                <Show when=move || !team.read().is_empty()>
                    <SavedField label="Rename the team" stored=team apply=rename_team />
                </Show>
                <SelectField label="No-tap" options=choices(&NO_TAPS) blank="As the event" value=no_tap />
            </div>
            <div class="row">
                <button on:click=withdraw>{move || entry.with(|(_, name, is_out)| format!("{} {name}", if *is_out { "Bring back" } else { "Withdraw" }))}</button>
                <button class="danger" on:click=move |_| _ = event.run(&format!("removing {}", name.get()), |event| event.remove(id))>
                    {move || format!("Remove {}", name.get())}
                </button>
            </div>
        </div>
    }
}
