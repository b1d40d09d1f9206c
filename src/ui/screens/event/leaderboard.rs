//! The leaderboard, in the hand and on a television.

use super::address::Place;
use super::decisions::{Champion, Decisions, EndStage};
use super::finals::Matches;
use super::session::EventSession;
use crate::browser::wake_lock;
use crate::engine::event::{EventPlan, EventTally, HighGame, Standing};
use crate::ui::components::ranking::{Column, RankedRow, Ranking};
use leptos::prelude::*;

/// More rows than this wait for a tap, so that a large event stays quick.
const ROWS_AT_ONCE: usize = 200;
const HIGH_GAMES: usize = 5;

/// A list as a [`Ranking`] takes it.
#[derive(Clone, Default, PartialEq)]
pub struct List {
    pub columns: Vec<Column>,
    pub rows: Vec<RankedRow>,
    cut: Option<usize>,
}

impl List {
    /// `note` is what stands under a name.
    fn of(standings: &[Standing], note: impl Fn(&Standing) -> Option<String>) -> Self {
        let cut = standings.iter().position(|line| line.is_last_in).map(|last| last + 1);
        let is_begun = standings.iter().any(|line| line.games > 0);
        let mut columns = vec![Column::new("Games", "games"), Column::new("Pins", "pins").main()];
        columns.extend(cut.map(|_| Column::new("Cut", "to-cut")));
        let row = |line: &Standing| {
            let to_cut = line.to_cut.map_or(String::new(), |pins| match pins {
                ..0 => format!("−{}", -pins),
                0 => "0".into(),
                _ => format!("+{pins}"),
            });
            let notes = note(line).into_iter().chain(line.is_withdrawn.then(|| "Withdrew".into()));
            RankedRow {
                rank: is_begun.then_some(line.rank),
                name: line.name.clone(),
                note: Vec::from_iter(notes).join(" · "),
                figures: [line.games.to_string(), line.pins.to_string()]
                    .into_iter()
                    .chain(cut.map(|_| to_cut))
                    .collect(),
            }
        };
        Self { columns, rows: standings.iter().map(row).collect(), cut }
    }

    /// Everyone. Whoever went out earlier has the figures of their last stage, which is named.
    pub fn final_list(tally: &EventTally) -> Self {
        Self::of(&tally.final_list(), |line| {
            let last = tally.stages.iter().rposition(|stage| stage.field.contains(&line.id))?;
            (last < tally.current_stage()).then(|| format!("Stage {}", last + 1))
        })
    }

    fn entries(plan: &EventPlan, tally: &EventTally, stage: usize) -> Self {
        let is_final = tally.champion().is_some() || plan.stages[stage].format.is_knock_out();
        match is_final && stage + 1 == plan.stages.len() {
            true => Self::final_list(tally),
            // Until the first score, people look for their lane.
            false => Self::of(&tally.stages[stage].standings, |line| {
                let is_waiting =
                    !tally.stages[stage].is_begun && tally.stages[stage].matches.is_empty();
                plan.lanes.get(&line.id).filter(|_| is_waiting).map(|lane| format!("Lane {lane}"))
            }),
        }
    }

    /// Empty where every entry is one bowler.
    fn bowlers(plan: &EventPlan, tally: &EventTally, stage: usize) -> Self {
        match plan.teams.is_empty() {
            true => Self::default(),
            false => Self::of(&tally.bowlers(stage), |line| {
                Some(tally.name(plan.bowler(line.id)?.team?).into())
            }),
        }
    }

    pub fn high_games(tally: &EventTally) -> Self {
        let games = tally.high_games(HIGH_GAMES);
        let row = |game: &HighGame| RankedRow {
            rank: Some(1 + games.partition_point(|higher| higher.pins > game.pins)),
            name: game.name.clone(),
            figures: vec![game.pins.to_string()],
            ..RankedRow::default()
        };
        Self {
            columns: vec![Column::new("Scratch", "pins").main()],
            rows: games.iter().map(row).collect(),
            cut: None,
        }
    }
}

#[component]
pub fn ListView(
    label: &'static str,
    row_id: &'static str,
    list: Memo<List>,
    #[prop(optional)] is_paged: bool,
    #[prop(optional)] is_whole: bool,
) -> impl IntoView {
    let most = RwSignal::new(if is_paged || is_whole { usize::MAX } else { ROWS_AT_ONCE });
    let count = Memo::new(move |_| list.read().rows.len());
    let rows = Signal::derive(move || {
        list.read().rows.iter().take(most.get()).cloned().collect::<Vec<_>>()
    });
    let (columns, cut) =
        (Memo::new(move |_| list.read().columns.clone()), Memo::new(move |_| list.read().cut));
    view! {
        <Show when=move || { count.get() > 0 }>
            <div class="event-list">
                <Ranking label row_id columns rows cut is_paged />
                <Show when=move || { count.get() > most.get() }>
                    <button on:click=move |_| most.set(usize::MAX)>{move || format!("Show all {}", count.get())}</button>
                </Show>
            </div>
        </Show>
    }
}

#[component]
pub fn Leaderboard() -> impl IntoView {
    let event: EventSession = expect_context();
    let is_empty = event.memo(|plan, _, _| plan.bowlers.is_empty());
    view! {
        <Champion />
        <Decisions />
        <Show when=move || is_empty.get()>
            <p class="quiet">"Nobody is entered yet. Add bowlers under Entries."</p>
        </Show>
        <ListView label="Leaderboard" row_id="event-entry" list=event.memo(List::entries) />
        <ListView label="Bowlers" row_id="event-bowler" list=event.memo(List::bowlers) />
        <ListView label="High games" row_id="high-game" list=event.memo(|_, tally, _| List::high_games(tally)) />
        <EndStage />
    }
}

#[component]
pub fn Television() -> impl IntoView {
    let event: EventSession = expect_context();
    wake_lock::keep_awake(true);
    on_cleanup(|| wake_lock::keep_awake(false));
    let name = event.memo(|plan, _, _| plan.settings.name.clone());
    let about = event.memo(|plan, _, stage| match plan.stages.len() {
        1 => plan.stages[stage].to_string(),
        stages => format!("Stage {} of {stages} · {}", stage + 1, plan.stages[stage]),
    });
    let shows_matches = event.memo(|plan, tally, stage| {
        plan.stages[stage].format.is_knock_out() && tally.champion().is_none()
    });
    let lists = move || {
        let has_teams = event.memo(|plan, _, _| !plan.teams.is_empty());
        view! {
            <div class="event-lists">
                <ListView label="Leaderboard" row_id="event-entry" list=event.memo(List::entries) is_paged=true />
                <div class="event-aside">
                    <Show when=move || has_teams.get()>
                        <ListView label="Bowlers" row_id="event-bowler" list=event.memo(List::bowlers) is_paged=true />
                    </Show>
                    <ListView label="High games" row_id="high-game" list=event.memo(|_, tally, _| List::high_games(tally)) />
                </div>
            </div>
        }
    };
    view! {
        <div class="event-television">
            <div class="row ends">
                <h1><a href=move || event.address_of(Place::default()).href()><bdi>{name}</bdi></a></h1>
                <p>{about}</p>
            </div>
            <Champion />
            <Decisions />
            <Show when=move || shows_matches.get() fallback=lists>
                <Matches is_next_only=true />
            </Show>
        </div>
    }
}
