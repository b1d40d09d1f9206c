//! A box for each game, by lane or by name.

use super::decisions::{Decisions, EndStage};
use super::finals::Finals;
use super::game_box::GameBox;
use super::session::EventSession;
use crate::engine::event::{EventPlan, EventTally, Id, Slot};
use crate::name_key;
use crate::ui::components::fields::TextField;
use crate::ui::components::score_box::Move;
use leptos::html::Input;
use leptos::prelude::*;
use std::collections::HashMap;

/// More boxes than this wait for a search or a tap, so that a large event stays quick.
const BOXES_AT_ONCE: usize = 600;

/// A bowler, under a heading if they are the first of their lane.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ScoreRow {
    stage: usize,
    bowler: Id,
    heading: Option<String>,
    /// Whether each game has a box. A bye has none.
    games: Vec<bool>,
}

/// The rows whose bowler or team has `search` in its name, or whose lane has that number.
fn rows(plan: &EventPlan, tally: &EventTally, stage: usize, search: &str) -> Vec<ScoreRow> {
    let (format, matches, search) =
        (&plan.stages[stage].format, &tally.stages[stage].matches, name_key(search));
    let count = matches.last().map_or(format.slots(), |last| last.round + 1);
    let mut rows = Vec::new();
    for lane in tally.lanes(plan, stage) {
        let number = lane.number.map(|number| number.to_string());
        let mut heading =
            number.as_ref().filter(|_| matches.is_empty()).map(|number| format!("Lane {number}"));
        let has_name = |id| search.is_empty() || name_key(tally.name(id)).contains(&search);
        for entry in lane.entries {
            let meets = |game| {
                matches
                    .iter()
                    .any(|played| played.round == game && played.number > 0 && played.has(entry))
            };
            let games = Vec::from_iter((0..count).map(|game| matches.is_empty() || meets(game)));
            for &bowler in tally.bowlers_of(entry) {
                if number.as_ref() == Some(&search) || has_name(entry) || has_name(bowler) {
                    rows.push(ScoreRow {
                        stage,
                        bowler,
                        heading: heading.take(),
                        games: games.clone(),
                    });
                }
            }
        }
    }
    rows
}

#[component]
pub fn Scores() -> impl IntoView {
    let event: EventSession = expect_context();
    let is_knock_out = event.memo(|plan, _, stage| plan.stages[stage].format.is_knock_out());
    view! {
        <Show when=move || is_knock_out.get() fallback=ScoreTable>
            <Finals />
        </Show>
    }
}

#[component]
fn ScoreTable() -> impl IntoView {
    let event: EventSession = expect_context();
    let (search, most_boxes) = (RwSignal::new(String::new()), RwSignal::new(BOXES_AT_ONCE));
    let found = event.memo(move |plan, tally, stage| {
        let mut rows = rows(plan, tally, stage, &search.read());
        let games = rows.first().map_or(1, |row| row.games.len());
        let more = rows.split_off(rows.len().min(most_boxes.get() / games)).len();
        (rows, more)
    });
    let inputs = StoredValue::new(HashMap::<(Id, usize), NodeRef<Input>>::new());
    // Scores come in a game at a time, so Enter goes down. Tab goes along a row.
    let go = move |from: Id, game: usize, way: Move| {
        let mut order = Vec::from_iter(found.read().0.iter().map(|row| row.bowler));
        if matches!(way, Move::Up) {
            order.reverse();
        }
        order.into_iter().skip_while(|&bowler| bowler != from).skip(1).any(|bowler| {
            let input = inputs
                .read_value()
                .get(&(bowler, game))
                .and_then(|input| input.try_get_untracked()?);
            input.is_some_and(|input| input.is_connected() && input.focus().is_ok())
        });
    };
    let row = move |ScoreRow { stage, bowler, heading, games }: ScoreRow| {
        let about = Memo::new(move |_| event.read(|plan, tally| about(plan, tally, stage, bowler)));
        let width = format!("--games: {}", games.len());
        let cell = move |(game, has_box): (usize, bool)| {
            let (slot, node_ref) = (Slot { stage, bowler, game }, NodeRef::new());
            inputs.write_value().insert((bowler, game), node_ref);
            let on_move = Callback::new(move |way| go(bowler, game, way));
            view! { <div>{has_box.then(|| view! { <GameBox of=slot game=format!("game {}", game + 1) placeholder=format!("G{}", game + 1) node_ref on_move /> })}</div> }
        };
        view! {
            {heading.map(|heading| view! { <h2>{heading}</h2> })}
            <div class="event-row">
                <p><bdi>{move || about.get().0}</bdi> <small>{move || about.get().1}</small></p>
                <div class="event-boxes" style=width>{games.into_iter().enumerate().map(cell).collect_view()}</div>
            </div>
        }
    };
    let more = Memo::new(move |_| found.read().1);
    view! {
        <div class="screen-only"><TextField label="Find a name or a lane" value=search in_table=true placeholder="Find a name or a lane" /></div>
        <div class="event-scores">
            <For each=move || found.get().0 key=ScoreRow::clone children=row />
        </div>
        <Show when=move || { more.get() > 0 }>
            <button on:click=move |_| *most_boxes.write() *= 2>{move || format!("Show more bowlers ({})", more.get())}</button>
        </Show>
        <Decisions />
        <EndStage />
    }
}

/// A bowler's name, and what stands under it.
fn about(plan: &EventPlan, tally: &EventTally, stage: usize, bowler: Id) -> (String, String) {
    let team = plan.bowler(bowler).and_then(|bowler| bowler.team);
    let handicap = tally.handicap(Slot { stage, bowler, game: usize::MAX });
    let notes = [
        team.map(|team| tally.name(team).into()),
        handicap.map(|pins| format!("Handicap {pins}")),
        plan.has_withdrawn(team.unwrap_or(bowler), stage).then(|| "Withdrew".into()),
    ];
    (tally.name(bowler).into(), Vec::from_iter(notes.into_iter().flatten()).join(" · "))
}
