//! Who bowls where, each lane's sheet, and which lanes are in.

use super::session::EventSession;
use super::sheets::{SheetButtons, link_to};
use crate::browser::page;
use crate::engine::event::{Event, EventError, EventTally, Id, Lane};
use crate::engine::season::SeasonError;
use crate::ui::components::add_results::AddResults;
use crate::ui::components::buttons::Toggle;
use crate::ui::components::fields::TextArea;
use crate::ui::components::saved_field::SavedField;
use crate::ui::components::share::LinkCode;
use crate::ui::words;
use leptos::prelude::*;

#[component]
pub fn Lanes() -> impl IntoView {
    let event: EventSession = expect_context();
    let has_matches = event.memo(|plan, _, stage| plan.stages[stage].format.has_matches());
    view! {
        <Show when=move || has_matches.get() fallback=LaneList>
            <p class="quiet">"This stage is bowled in matches. Each has its own sheet, under Finals."</p>
        </Show>
        {event.is_editable.then(|| view! { <PasteResults /> })}
    }
}

#[component]
fn LaneList() -> impl IntoView {
    let event: EventSession = expect_context();
    let lanes = event.memo(|plan, tally, stage| tally.lanes(plan, stage));
    let (is_moving, has_cards) = (RwSignal::new(false), RwSignal::new(false));
    let how_far = move || {
        let lanes = lanes.read();
        let game = lanes.iter().map(|lane| lane.games_in).max().unwrap_or(0).max(1);
        let count = lanes.iter().filter(|lane| lane.games_in >= game).count();
        format!("Game {game}: {count} of {} in", words::count(lanes.len(), "lane"))
    };
    let draw = move |_| {
        let entries = Vec::from_iter(lanes.get().into_iter().flat_map(|lane| lane.entries));
        event.set("drawing the lanes", |plan| plan.spread(entries, Some(page::random())));
    };
    let numbers = event.memo(|plan, tally, stage| {
        Vec::from_iter(tally.lanes(plan, stage).iter().map(|lane| (stage, lane.number)))
    });
    view! {
        <div class="row ends screen-only">
            <b data-testid="lanes-in">{how_far}</b>
            {event.is_editable.then(|| view! {
                <div class="row">
                    <Toggle label="Lane cards" is_open=has_cards />
                    <Toggle label="Change lanes" is_open=is_moving />
                </div>
            })}
        </div>
        <Show when=move || is_moving.get() || has_cards.get()>
            <div class="row screen-only">
                <button hidden=move || !has_cards.get() class="primary" on:click=|_| _ = window().print()>"Print"</button>
                <button hidden=move || !is_moving.get() on:click=draw>"Draw again"</button>
            </div>
        </Show>
        <div class="event-lanes" class:to-print=has_cards>
            <For each=move || numbers.get() key=|key| *key let:lane>
                <LaneCard stage={lane.0} number={lane.1} lanes is_moving has_code=has_cards />
            </For>
        </div>
    }
}

#[component]
fn LaneCard(
    stage: usize,
    number: Option<u32>,
    lanes: Memo<Vec<Lane>>,
    is_moving: RwSignal<bool>,
    has_code: RwSignal<bool>,
) -> impl IntoView {
    let event: EventSession = expect_context();
    let lane = Memo::new(move |_| lanes.read().iter().find(|lane| lane.number == number).cloned());
    let state = move || match lane.get()?.games_in {
        0 => None,
        games => Some(format!("Game {games} is in")),
    };
    let sheet = move |event: &Event, tally: &EventTally| {
        event.lane_sheet(tally, stage, number.ok_or(EventError::NotInEvent)?)
    };
    let card = move || {
        let open = has_code.get().then(|| event.open.get())?;
        let link = link_to(event, sheet(open.event(), open.tally()).ok()?);
        Some(view! {
            <LinkCode link />
            <p class="quiet">{format!("{}: scan this, keep score, and send the result after each game.", open.event().plan().settings.name)}</p>
        })
    };
    let title = number.map_or("No lane yet".into(), |number| format!("Lane {number}"));
    view! {
        <div class="panel" role="group" aria-label=title.clone() data-testid="event-lane">
            <div class="row ends"><h2>{title.clone()}</h2> <b class="event-in screen-only">{state}</b></div>
            <ul>
                <For each=move || lane.get().map(|lane| lane.entries).unwrap_or_default() key=|id| *id let:entry>
                    <LaneEntry entry stage number is_moving />
                </For>
            </ul>
            {card}
            {number.filter(|_| event.is_editable).map(|number| view! { <SheetButtons of=format!("lane {number}") sheet /> })}
        </div>
    }
}

#[component]
fn LaneEntry(
    entry: Id,
    stage: usize,
    number: Option<u32>,
    is_moving: RwSignal<bool>,
) -> impl IntoView {
    let event: EventSession = expect_context();
    let name = event.memo(move |_, tally, _| tally.name(entry).to_string());
    let note = event.memo(move |plan, tally, _| match plan.has_withdrawn(entry, stage) {
        true => "Withdrew".into(),
        false => tally
            .names(tally.bowlers_of(entry).iter().copied().filter(|&id| id != entry))
            .join(", "),
    });
    let apply = Callback::new(move |text: String| {
        let lane: u32 = text.parse().map_err(|_| SeasonError::NoSuchLane)?;
        event.change(&format!("moving {} to lane {lane}", name.get()), |plan| {
            plan.lanes.insert(entry, lane);
            Ok(())
        })
    });
    let label = Signal::derive(move || format!("Lane for {}", name.get()));
    view! {
        <li class="event-row">
            <p><bdi data-testid="name">{name}</bdi> <small>{note}</small></p>
            <Show when=move || is_moving.get()>
                <SavedField label stored=words::number(number) apply is_number=true in_table=true />
            </Show>
        </li>
    }
}

#[component]
fn PasteResults() -> impl IntoView {
    let event: EventSession = expect_context();
    let (text, only) = (RwSignal::new(String::new()), event.open.read_untracked().event().id());
    view! {
        <details class="screen-only">
            <summary>"Add results from a chat"</summary>
            <div class="stack">
                <TextArea label="Paste results" value=text placeholder="Any number of links" />
                <Show when=move || !text.read().is_empty()>
                    <AddResults text only on_added=Callback::new(move |_| text.set(String::new())) />
                </Show>
            </div>
        </details>
    }
}
