//! A bowler's questions, each answered by a sentence and its figures.

use super::bowler::Bowler;
use super::charts::{RateChart, ScoreChart};
use super::figures::{Bars, Figure, Tiles, balls_known, games, in_tenths, rates, scores};
use super::questions::{Heading, Question};
use super::source::Source;
use crate::CountedGame;
use crate::engine::statistics::{Career, FORM_GAMES, Form, HeadToHead, Pinfall};
use crate::ui::components::table::Table;
use crate::ui::words;
use leptos::prelude::*;
use std::cmp::{Ordering, Reverse};
use std::sync::Arc;

const BEST_GAMES: usize = 10;
/// A place is also a note, so there may be one for each visit.
const MOST_PLACES: usize = 12;
/// An answer that rests on fewer games than this says so.
const ENOUGH_GAMES: u32 = 6;
const NOTICEABLE_PINS: u32 = 3;
const FIRST_BALLS: [&str; 4] = ["9", "8", "7", "6 or fewer"];

#[component]
pub fn Summary(bowler: Arc<Bowler>) -> impl IntoView {
    let sentence = match bowler.figures.average() {
        Some(average) => format!(" averages {average} over {}.", games(bowler.figures.games)),
        None => " has no game here that counts. Only finished standard games do.".into(),
    };
    view! {
        <section class="summary">
            <p><bdi>{bowler.name.clone()}</bdi> {sentence}</p>
            <p class="quiet">{left_out(&bowler)}</p>
            <Tiles figures=scores(&bowler.figures) />
        </section>
    }
}

fn left_out(bowler: &Bowler) -> String {
    let Career { left_out, undated, .. } = &bowler.career;
    let causes = left_out.iter().map(|(cause, &count)| (count, cause.words()));
    let causes = causes.chain([(*undated, "with no date")]).filter(|&(count, _)| count > 0);
    let told: Vec<String> =
        causes.clone().map(|(count, cause)| format!("{count} {cause}")).collect();
    match causes.map(|(count, _)| count).sum() {
        0 => "No game is left out.".into(),
        all => format!("{} left out: {}.", words::count(all, "game"), told.join(", ")),
    }
}

fn caution(games: u32) -> &'static str {
    if games < ENOUGH_GAMES { " That is too few games to be sure." } else { "" }
}

#[component]
pub fn Comparison(bowler: Arc<Bowler>, rival: Arc<Bowler>, record: HeadToHead) -> impl IntoView {
    let HeadToHead { won, lost, tied } = record;
    let column = |bowler: &Bowler| {
        let (all, form) = (&bowler.figures, bowler.career.form());
        let more = [
            Figure::average("Last 12 games", form.recent),
            Figure::tenths("Cost of missed single pins", all.single_pin_cost_tenths()),
        ];
        scores(all).into_iter().chain(rates(all)).chain(more)
    };
    let mut rows = vec![vec!["Figure".into(), bowler.name.clone(), rival.name.clone()]];
    rows.extend(
        column(&bowler)
            .zip(column(&rival))
            .filter(|(own, other)| !own.is_unknown() || !other.is_unknown())
            .map(|(own, other)| vec![own.name.clone(), own.plain(), other.plain()]),
    );

    let by_average = match (bowler.figures.average(), rival.figures.average()) {
        (None, _) => format!("{} has no game here to compare.", bowler.name),
        (_, None) => format!("{} has no game here to compare.", rival.name),
        (Some(own), Some(other)) => match own.cmp(&other) {
            Ordering::Greater => {
                format!("{} has the better average, {own} to {other}.", bowler.name)
            }
            Ordering::Less => format!("{} has the better average, {other} to {own}.", rival.name),
            Ordering::Equal => format!("Both average {own}."),
        },
    };
    let together = match won + lost + tied {
        0 => "They have no game here that counts for both on one sheet.".into(),
        all => format!("Head to head, {} won {won} of {}, by scratch.", bowler.name, games(all)),
    };
    let record =
        [("stat-won", "Won", won), ("stat-lost", "Lost", lost), ("stat-tied", "Tied", tied)];
    let record =
        record.map(|(test_id, name, count)| Figure::number(name, Some(count)).with_id(test_id));
    view! {
        <section class="comparison">
            <h2>"Who is better, you or me?"</h2>
            <p>{by_average} " " {together}</p>
            <Tiles figures=record.into() />
            <Table name="Side by side" rows />
            <p class="quiet"><bdi>{rival.name.clone()}</bdi> ": " {left_out(&rival)}</p>
        </section>
    }
}

fn pins(count: u32) -> String {
    words::count(count as usize, "pin")
}

#[component]
pub fn Progress(bowler: Arc<Bowler>, rival: Option<Arc<Bowler>>) -> impl IntoView {
    let Form { recent, earlier } = bowler.career.form();
    let sentence = match recent.average().zip(earlier.average()) {
        None => format!(
            "It takes more than {FORM_GAMES} games to tell, and this range has {}.",
            games(recent.games)
        ),
        Some((now, then)) => {
            let change = match now.cmp(&then) {
                Ordering::Greater => format!("{} up on", pins(now - then)),
                Ordering::Less => format!("{} down on", pins(then - now)),
                Ordering::Equal => "level with".into(),
            };
            format!(
                "The last {FORM_GAMES} games average {now}, {change} the {} before.{}",
                games(earlier.games),
                caution(earlier.games)
            )
        }
    };
    let form = vec![
        Figure::average("Lately", recent).with_id("stat-recent"),
        Figure::average("Before that", earlier).with_id("stat-earlier"),
    ];
    view! {
        <section>
            <Heading of=Question::Progress />
            <p>{sentence}</p>
            <Tiles figures=form />
            <ScoreChart bowler=bowler.clone() rival />
            <RateChart bowler />
        </section>
    }
}

#[component]
pub fn Practice(bowler: Arc<Bowler>) -> impl IntoView {
    let all = &bowler.figures;
    let spares = || FIRST_BALLS.into_iter().zip(all.spares_by_first_ball);
    let cost = all.single_pin_cost_tenths();
    let sentence = cost.map(|cost| {
        let worst = spares().min_by_key(|(_, rate)| Reverse(rate.missed()));
        let Some((first, rate)) = worst.filter(|(_, rate)| rate.missed() > 0) else {
            return "No spare was missed.".into();
        };
        let single_pins = match all.single_pins.missed() {
            0 => "No single pin was missed.".into(),
            _ => format!("Missed single pins cost {} pins a game.", in_tenths(cost)),
        };
        format!(
            "The most spares are missed after a first ball of {first} ({} of {}). {single_pins}",
            rate.missed(),
            rate.attempts
        )
    });
    let bars = cost.map(|_| {
        let bars =
            spares().map(|(first, rate)| Figure::rate(&format!("Spares after {first}"), rate));
        view! { <Bars figures=bars.collect() /> }
    });
    let cost = Figure::tenths("Cost of missed single pins", cost).with_id("stat-single-pin-cost");
    view! {
        <section>
            <Heading of=Question::Practice />
            {sentence.map(|sentence: String| view! { <p>{sentence}</p> })}
            <p class="quiet">{balls_known(all)}</p>
            {bars}
            <Tiles figures=vec![cost.noting("Pins a game, had they all been made")] />
        </section>
    }
}

#[component]
pub fn ByGame(bowler: Arc<Bowler>) -> impl IntoView {
    let numbers = bowler.career.by_game();
    let bar = |(number, &all): (usize, &Pinfall)| {
        Figure::average(&format!("Game {number}"), all).with_id("game-average")
    };
    view! {
        <section>
            <Heading of=Question::ByGame />
            <p>{cold_or_tired(&numbers)}</p>
            <Bars figures=(1..).zip(&numbers).map(bar).collect() />
        </section>
    }
}

/// Goes by the first three games, since few series have more.
fn cold_or_tired(numbers: &[Pinfall]) -> String {
    let bowled = (1..=3).zip(numbers).filter(|(_, all)| all.games > 0);
    let averages: Vec<(u32, u32)> =
        bowled.clone().filter_map(|(number, all)| Some((number, all.average()?))).collect();
    let [first, .., last] = averages[..] else {
        return "It takes series of two games or more to tell.".into();
    };
    let best = averages.iter().fold(first, |best, &game| if game.1 > best.1 { game } else { best });
    let below = |(number, average): (u32, u32)| {
        let gap = best.1 - average;
        (gap >= NOTICEABLE_PINS).then(|| format!("game {number} averages {}", pins(gap)))
    };
    let verdict = match (below(first), below(last)) {
        (Some(cold), Some(tired)) => format!("Both: {cold} and {tired} below game {}.", best.0),
        (Some(cold), None) => format!("A cold start: {cold} below game {}.", best.0),
        (None, Some(tired)) => format!("Tiring: {tired} below game {}.", best.0),
        (None, None) => {
            format!("Neither: games {} and {} are about as good as any.", first.0, last.0)
        }
    };
    verdict + caution(bowled.map(|(_, all)| all.games).min().unwrap_or(0))
}

#[component]
pub fn ByPlace(bowler: Arc<Bowler>) -> impl IntoView {
    let places = bowler.career.by_place();
    let best = places
        .first()
        .map(|&(place, all)| (place.to_string(), all.average().unwrap_or(0), all.games));
    let sentence = match best {
        None => view! { "No game here has a place. Give a series its place under Games." }.into_any(),
        Some((place, ..)) if places.len() == 1 => {
            view! { "It takes a second place to tell. So far there is only " <bdi>{place}</bdi> "." }.into_any()
        }
        Some((place, average, count)) => {
            view! { "At " <bdi>{place}</bdi> {format!(", with {average} over {}.{}", games(count), caution(count))} }.into_any()
        }
    };
    let mut notes = Vec::new();
    if places.len() > MOST_PLACES {
        notes.push(format!("These are the best {MOST_PLACES} of {} places.", places.len()));
    }
    let nowhere = bowler.figures.games - places.iter().map(|(_, all)| all.games).sum::<u32>();
    if nowhere > 0 && !places.is_empty() {
        notes.push(format!("Left out: {} with no place.", games(nowhere)));
    }
    let bars: Vec<Figure> =
        places.iter().take(MOST_PLACES).map(|&(place, all)| Figure::average(place, all)).collect();
    view! {
        <section>
            <Heading of=Question::ByPlace />
            <p>{sentence}</p>
            {(!bars.is_empty()).then(|| view! { <Bars figures=bars /> })}
            {(!notes.is_empty()).then(|| view! { <p class="quiet">{notes.join(" ")}</p> })}
        </section>
    }
}

#[component]
pub fn Bests(bowler: Arc<Bowler>) -> impl IntoView {
    let source: Source = expect_context();
    let entry = move |game: &CountedGame, total: u32, detail: String, test_id: &'static str| {
        view! {
            <li>
                <a class="entry" href=source.fragment(game) data-testid=test_id>
                    <b data-testid="total">{total}</b> " "
                    <span><bdi>{words::at(&words::day(game.date), &game.place)}</bdi> " " <small>{detail}</small></span>
                </a>
            </li>
        }
    };
    let best_games = bowler.career.best_games(BEST_GAMES);
    let best_series = bowler.career.best_series();
    let sentence = best_games
        .first()
        .map(|best| format!("The best of {} is {}.", games(bowler.figures.games), best.score));
    let game_entries = best_games
        .iter()
        .map(|game| entry(game, game.score, format!("Game {}", game.index + 1), "best-game"));
    let series_entries = best_series.iter().map(|best| {
        let scores: Vec<String> = best.games.iter().map(|game| game.score.to_string()).collect();
        entry(
            &best.games[0],
            best.pins,
            format!("Series of {}: {}", scores.len(), scores.join(", ")),
            "best-series",
        )
    });
    let series = (!best_series.is_empty()).then(|| {
        view! {
            <h3>"The best series of each length"</h3>
            <ul class="entries bests">{series_entries.collect_view()}</ul>
        }
    });
    view! {
        <section>
            <Heading of=Question::Bests />
            <p>{sentence}</p>
            <ol class="entries bests">{game_entries.collect_view()}</ol>
            {series}
        </section>
    }
}
