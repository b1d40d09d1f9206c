//! The Statistics screen.

use super::chart::chart;
use super::fields::{choices, field, read_date, typed};
use super::reactive::{all, dynamic, keyed, nothing, watch, when};
use super::state::app;
use super::widgets::{button, disclosure, div, element, static_text, status, value};
use crate::browser::page;
use crate::ui::view::View;
use crate::{BowlingError, CountedGame, Rate, SeriesId, Statistics, name_key};
use leptos::prelude::*;

const RANGES: &[&str] = &["All games", "Last 12 games", "Between dates"];
const LAST_GAMES: usize = 12;
const WHAT_COUNTS: &str = "Only finished standard games count: no absences, no-tap, current-frame, Baker or late starts. \
    A game known only by its score counts for games, average and highs.";

pub fn screen() -> View {
    app().shelf.keep_loaded();
    let [player, from, to] = [""; 3].map(typed);
    let range = typed(RANGES[0]);
    watch(move || {
        let (names, chosen) = (app().shelf.names(), name_key(&player.get_untracked()));
        let name = names.iter().find(|name| name_key(name) == chosen).or(names.first());
        if let Some(name) = name.filter(|&name| *name != player.get_untracked()) {
            player.set(name.clone());
        }
    });
    let figures = move || {
        let mut games = app().shelf.library().unwrap_or_default().counted_games(&player.get());
        match RANGES.iter().position(|known| *known == range.get()) {
            Some(1) => drop(games.drain(..games.len().saturating_sub(LAST_GAMES))),
            Some(2) => {
                let [from, to] = [from, to].map(|day| read_date(&day.get()).ok().flatten());
                games.retain(|game| {
                    game.date.is_some() && from <= game.date && (to.is_none() || game.date <= to)
                });
            }
            _ => {}
        }
        all(vec![figures(&games), chart(&games)])
    };
    let body = move |state| match state {
        0 => nothing(),
        1 => static_text("p", "", "No games yet. Bowl one, or bring some in under Games."),
        _ => all(vec![
            div(
                "grid",
                vec![
                    field("Player").select(|| app().shelf.names(), player),
                    field("Range").select(choices(RANGES), range),
                    when(
                        move || range.get() == RANGES[2],
                        move || all(vec![field("From").date(from), field("To").date(to)]),
                    ),
                ],
            ),
            dynamic(figures),
            static_text("p", "quiet", WHAT_COUNTS),
            rename(player),
        ]),
    };
    let state =
        || app().shelf.library().map_or(0, |library| 1 + usize::from(!library.records.is_empty()));
    div("page", vec![static_text("h1", "", "Statistics"), keyed(state, body), status()])
}

fn figures(games: &[CountedGame]) -> View {
    let all = Statistics::of(games);
    let figure = |test_id, name: &str, shown: Option<String>, beside: String, definition: &str| {
        div(
            "",
            vec![
                static_text("dt", "", name),
                element(
                    "dd",
                    "figure",
                    vec![
                        value(test_id, &shown.unwrap_or("–".into())),
                        static_text("span", "", &beside),
                    ],
                ),
                static_text("dd", "quiet", definition),
            ],
        )
    };
    let number = |test_id, name, number: Option<u32>, definition| {
        figure(test_id, name, number.map(|n| n.to_string()), String::new(), definition)
    };
    let rate = |test_id, name, rate: Rate, definition| {
        figure(
            test_id,
            name,
            Some(rate.to_string()),
            rate.percent().map_or(" –".into(), |percent| format!(" {percent}%")),
            definition,
        )
    };
    let first_ball = all
        .first_ball_hundredths()
        .map(|hundredths| format!("{}.{:02}", hundredths / 100, hundredths % 100));
    element(
        "dl",
        "figures",
        vec![
            number("stat-average", "Average", all.average(), "Pins ÷ games, fraction dropped"),
            number("stat-games", "Games", Some(all.games), "Finished standard games"),
            number("stat-high-game", "High game", all.high_game, "The best score"),
            number(
                "stat-high-series",
                "High series",
                all.high_series,
                "The best sum of a series’ first three finished games",
            ),
            rate(
                "stat-strikes",
                "Strikes",
                all.strikes,
                "Of first balls at a rack, the tenth’s extra racks too",
            ),
            rate("stat-spares", "Spares", all.spares, "Of second balls at a rack"),
            rate(
                "stat-single-pin",
                "Single-pin spares",
                all.single_pins,
                "Spares after a first ball of 9",
            ),
            rate(
                "stat-splits",
                "Splits converted",
                all.splits,
                "Spares after a ball marked as a split",
            ),
            rate("stat-open", "Open frames", all.open_frames, "Frames with no strike or spare"),
            rate("stat-clean", "Clean games", all.clean_games, "Games with no open frame"),
            figure(
                "stat-first-ball",
                "First-ball average",
                first_ball,
                String::new(),
                "Pins ÷ first balls at a rack",
            ),
        ],
    )
}

fn rename(player: RwSignal<String>) -> View {
    let new_name = typed("");
    watch(move || {
        player.track();
        new_name.set(String::new());
    });
    let rename = move || {
        let (from, typed) = (player.get(), new_name.get().trim().to_string());
        let namesake = app()
            .shelf
            .names()
            .into_iter()
            .find(|name| name_key(name) == name_key(&typed) && *name != from);
        let to = namesake.clone().unwrap_or(typed);
        if namesake.is_some()
            && !page::confirm(&format!(
                "Merge {from} into {to}? Their games cannot be told apart afterwards."
            ))
        {
            return;
        }
        let library = app().shelf.library().unwrap_or_default();
        let series = library.records.iter().map(|record| &record.series);
        let ids: Vec<SeriesId> = series
            .filter(|series| series.heading().player_named(&from).is_some())
            .map(|series| series.id())
            .collect();
        page::spawn(async move {
            let Some(refusals) = app().shelf.edit(&ids, &|series| series.respell(&from, &to)).await
            else {
                return;
            };
            if refusals.len() < ids.len() {
                player.try_set(to.clone());

                app()
                    .notices
                    .say(&format!("{from} is now {to} in {} series.", ids.len() - refusals.len()));
            }
            match refusals.first() {
                Some(BowlingError::DuplicateName(_)) => {
                    app().notices.refuse(&format!(
                        "{from} and {to} bowl in one game in {} series, where both names stay.",
                        refusals.len()
                    ));
                }
                Some(refusal) => app().notices.refuse(&refusal.to_string()),
                None => {}
            }
        });
    };
    disclosure(
        "Rename or merge this player",
        vec![
            static_text(
                "p",
                "quiet",
                "The name changes in every game. Give another player’s name to merge two spellings.",
            ),
            div(
                "row ends",
                vec![field("New name").text(new_name), button("Rename", rename).view()],
            ),
        ],
    )
}
