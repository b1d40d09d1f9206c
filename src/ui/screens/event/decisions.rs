//! What waits for the organiser: ties, the next stage, and whatever makes a list doubtful.

use super::address::Place;
use super::session::EventSession;
use crate::engine::event::{Fault, Id, Tie};
use crate::ui::state::{Route, Router};
use crate::ui::words;
use leptos::prelude::*;

#[component]
pub fn Champion() -> impl IntoView {
    let event: EventSession = expect_context();
    let name = event.memo(|_, tally, _| tally.champion().map(|champion| champion.name.clone()));
    move || {
        let name = name.get()?;
        Some(
            view! { <p class="event-champion"><small>"Champion"</small> <bdi data-testid="champion">{name}</bdi></p> },
        )
    }
}

#[component]
pub fn Decisions() -> impl IntoView {
    let (event, router): (EventSession, Router) = (expect_context(), expect_context());
    let ties = event.memo(|_, tally, _| {
        let ties = tally.stages.iter().flat_map(|stage| &stage.ties);
        Vec::from_iter(ties.map(|tie| (tie.clone(), tally.names(tie.entries.clone()))))
    });
    let next = event.memo(|plan, tally, _| {
        let next = tally.stages.len();
        tally.stages[next - 1].qualifiers.as_ref().map(|_| (next, plan.stages[next].to_string()))
    });
    let start = move |stage: usize| {
        let place = Place { stage: None, ..event.place.get() };
        if event.run(&format!("starting stage {}", stage + 1), |event| event.start_stage(stage)) {
            router.replace(event.address_of(place).route());
        }
    };
    let next = move || {
        let (stage, about) = next.get().filter(|_| event.is_editable)?;
        Some(view! {
            <div class="row ends panel event-next screen-only">
                <p>{format!("Stage {stage} is bowled. Next: {about}.")}</p>
                <button class="primary" on:click=move |_| start(stage)>{format!("Start stage {}", stage + 1)}</button>
            </div>
        })
    };
    view! {
        {move || ties.get().into_iter().map(|(tie, names)| view! { <RollOff tie names /> }).collect_view()}
        {next}
    }
}

#[component]
fn RollOff(tie: Tie, names: Vec<String>) -> impl IntoView {
    let event: EventSession = expect_context();
    let who = words::list(&Vec::from_iter(names.iter().map(String::as_str)));
    let sentence =
        format!("{who} are tied in stage {}. A roll-off decides {}.", tie.stage + 1, tie.decides);
    let button = |(&winner, name): (&Id, &String)| {
        let (tie, what) = (tie.clone(), format!("{name}’s win in the roll-off"));
        let note = move |_| _ = event.run(&what, |event| event.roll_off(&tie, winner));
        view! { <button class="screen-only" on:click=note>{format!("{name} won the roll-off")}</button> }
    };
    let buttons =
        event.is_editable.then(|| tie.entries.iter().zip(&names).map(button).collect_view());
    view! { <div class="notable event-tie"><p>{sentence}</p> {buttons}</div> }
}

#[component]
pub fn Faults() -> impl IntoView {
    let event: EventSession = expect_context();
    let faults = event.memo(|_, tally, _| tally.faults.clone());
    let unread = Memo::new(move |_| event.open.read().unread_sheets());
    let drop_uncounted = move |_| {
        let open = event.open.get();
        event.set("removing scores that did not count", |plan| {
            plan.scores.retain(|&slot, _| open.tally().counts(slot))
        });
    };
    let remedy = move |fault: &Fault| match *fault {
        _ if !event.is_editable => ().into_any(),
        Fault::OtherField(stage, _) => {
            let take =
                move |_| _ = event.run("taking the new cut", |event| event.start_stage(stage));
            view! { <button on:click=take>"Take the new cut"</button> }.into_any()
        }
        Fault::Uncounted(_) => {
            view! { <button on:click=drop_uncounted>"Remove those scores"</button> }.into_any()
        }
        Fault::Sheet(id, _) | Fault::OldDraw(id, _) => {
            view! { <a href=Route::Series(id, None).fragment()>"Open the sheet"</a> }.into_any()
        }
        Fault::NoAverage(_) => ().into_any(),
    };
    let fault = move |fault: &Fault| view! { <div class="notable"><p>{fault.to_string()}</p> {remedy(fault)}</div> };
    view! {
        {move || faults.read().iter().map(fault).collect_view()}
        <Show when=move || { unread.get() > 0 }>
            <p class="notable">{move || format!("The figures leave out {} that cannot be read.", words::count(unread.get(), "sheet"))}</p>
        </Show>
    }
}

/// For a stage in which some will not bowl all their games.
#[component]
pub fn EndStage() -> impl IntoView {
    let event: EventSession = expect_context();
    let is_ended = event.memo(|plan, tally, stage| {
        let (shown, is_ended) = (&tally.stages[stage], plan.ended.contains(&stage));
        let may_end =
            shown.is_begun && !shown.is_bowled && !plan.stages[stage].format.is_knock_out();
        (stage == tally.current_stage() && (is_ended || may_end)).then_some(is_ended)
    });
    let toggle = move |_| {
        let stage = event.stage.get();
        match is_ended.get() {
            Some(true) => event.set("reopening the stage", |plan| _ = plan.ended.remove(&stage)),
            _ => event.set("ending the stage", |plan| _ = plan.ended.insert(stage)),
        };
    };
    view! {
        <Show when=move || event.is_editable && is_ended.get().is_some()>
            <div class="row screen-only">
                <button class="plain" on:click=toggle>
                    {move || if is_ended.get() == Some(true) { "Reopen the stage" } else { "End the stage with games missing" }}
                </button>
            </div>
        </Show>
    }
}
