//! The Statistics screen.

mod chart;
mod rename;

use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{SelectField, TextField, choices, read_date};
use crate::ui::components::notice::StatusLine;
use crate::ui::state::Shelf;
use crate::{Rate, Statistics, name_key};
use chart::Chart;
use leptos::prelude::*;
use rename::Rename;

const RANGES: &[&str] = &["All games", "Last 12 games", "Between dates"];
const LAST_GAMES: usize = 12;

#[component]
pub fn StatisticsScreen() -> impl IntoView {
    let shelf = Shelf::load();
    provide_context(shelf);
    let has_games = Memo::new(move |_| shelf.library().map(|library| !library.records.is_empty()));
    view! {
        <div class="page">
            <style>{include_str!("../../../../style/statistics.css")}</style>
            <h1>"Statistics"</h1>
            <Show when=move || has_games.get() == Some(false)>
                <p>"No games yet. Bowl one, or bring some in under Games."</p>
            </Show>
            <Show when=move || has_games.get() == Some(true)>
                <PlayerStatistics />
            </Show>
            <StatusLine />
        </div>
    }
}

#[component]
fn PlayerStatistics() -> impl IntoView {
    let shelf: Shelf = expect_context();
    let [chosen, range, from, to] =
        ["", RANGES[0], "", ""].map(|text| RwSignal::new(text.to_string()));
    let player = Bound::new(
        move || {
            let (names, key) = (shelf.names.read(), name_key(&chosen.read()));
            names
                .iter()
                .find(|name| name_key(name) == key)
                .or(names.first())
                .cloned()
                .unwrap_or_default()
        },
        move |name| chosen.set(name),
    );
    let games = Memo::new(move |_| {
        let mut games = shelf.library().unwrap_or_default().counted_games(&player.get());
        if range.get() == RANGES[1] {
            games.drain(..games.len().saturating_sub(LAST_GAMES));
        } else if range.get() == RANGES[2] {
            let [from, to] = [from, to].map(|day| read_date(&day.get()).ok().flatten());
            games.retain(|game| {
                game.date.is_some() && from <= game.date && (to.is_none() || game.date <= to)
            });
        }
        games
    });
    view! {
        <div class="grid">
            <SelectField label="Player" options=shelf.names value=player />
            <SelectField label="Range" options=choices(RANGES) value=range />
            <Show when=move || range.get() == RANGES[2]>
                <TextField label="From" kind="date" value=from />
                <TextField label="To" kind="date" value=to />
            </Show>
        </div>
        {move || view! { <Figures all=Statistics::of(&games.read()) /> <Chart games=games.get() /> }}
        <p class="quiet">
            "Only finished standard games count: no absences, no-tap, current-frame, Baker or late starts. "
            "A game known only by its score counts for games, average and highs."
        </p>
        <Rename player />
    }
}

#[component]
fn Figures(all: Statistics) -> impl IntoView {
    let number = |number: Option<u32>| {
        (number.map_or("–".into(), |number| number.to_string()), String::new())
    };
    let rate = |rate: Rate| {
        (rate.to_string(), rate.percent().map_or(" –".into(), |percent| format!(" {percent}%")))
    };
    let first_ball = all
        .first_ball_hundredths()
        .map_or("–".into(), |mean| format!("{}.{:02}", mean / 100, mean % 100));
    let figures = [
        ("stat-average", "Average", number(all.average()), "Pins ÷ games, fraction dropped"),
        ("stat-games", "Games", number(Some(all.games)), "Finished standard games"),
        ("stat-high-game", "High game", number(all.high_game), "The best score"),
        (
            "stat-high-series",
            "High series",
            number(all.high_series),
            "The best sum of a series’ first three finished games",
        ),
        (
            "stat-strikes",
            "Strikes",
            rate(all.strikes),
            "Of first balls at a rack, the tenth’s extra racks too",
        ),
        ("stat-spares", "Spares", rate(all.spares), "Of second balls at a rack"),
        (
            "stat-single-pin",
            "Single-pin spares",
            rate(all.single_pins),
            "Spares after a first ball of 9",
        ),
        (
            "stat-splits",
            "Splits converted",
            rate(all.splits),
            "Spares after a ball marked as a split",
        ),
        ("stat-open", "Open frames", rate(all.open_frames), "Frames with no strike or spare"),
        ("stat-clean", "Clean games", rate(all.clean_games), "Games with no open frame"),
        (
            "stat-first-ball",
            "First-ball average",
            (first_ball, String::new()),
            "Pins ÷ first balls at a rack",
        ),
    ];
    let figures = figures.into_iter().map(|(test_id, name, (value, beside), definition)| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd class="figure"><bdi data-testid=test_id>{value}</bdi> <span>{beside}</span></dd>
                <dd class="quiet">{definition}</dd>
            </div>
        }
    });
    view! { <dl class="figures">{figures.collect_view()}</dl> }
}
