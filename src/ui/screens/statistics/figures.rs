//! Figures as tiles and as bars.

use super::bowler::Bowler;
use super::questions::{Heading, Question};
use crate::engine::statistics::Pinfall;
use crate::ui::words;
use crate::{Rate, Statistics};
use leptos::prelude::*;
use std::sync::Arc;

const DASH: &str = "–";

/// One figure in words.
pub struct Figure {
    pub name: String,
    test_id: Option<&'static str>,
    value: String,
    /// It stands before a value of made/attempts.
    percent: Option<String>,
    note: String,
    /// How much of a bar it fills, in hundredths.
    fill: u32,
}

impl Figure {
    fn text(name: &str, value: Option<String>) -> Self {
        let value = value.unwrap_or(DASH.into());
        Self {
            name: name.into(),
            test_id: None,
            value,
            percent: None,
            note: String::new(),
            fill: 0,
        }
    }

    pub fn number(name: &str, number: Option<u32>) -> Self {
        Self::text(name, number.map(|number| number.to_string()))
    }

    pub fn tenths(name: &str, tenths: Option<u32>) -> Self {
        Self::text(name, tenths.map(in_tenths))
    }

    pub fn rate(name: &str, rate: Rate) -> Self {
        let percent = Some(rate.percent().map_or(DASH.into(), |percent| format!("{percent}%")));
        Self {
            percent,
            fill: rate.percent().unwrap_or(0),
            ..Self::text(name, Some(rate.to_string()))
        }
    }

    /// An average with the games that it rests on. A perfect game would fill its bar.
    pub fn average(name: &str, pinfall: Pinfall) -> Self {
        let figure = Self::number(name, pinfall.average());
        Self { fill: pinfall.average().unwrap_or(0) / 3, ..figure.noting(&games(pinfall.games)) }
    }

    pub fn with_id(self, test_id: &'static str) -> Self {
        Self { test_id: Some(test_id), ..self }
    }

    pub fn noting(self, note: &str) -> Self {
        Self { note: note.into(), ..self }
    }

    /// The figure for a table's cell.
    pub fn plain(&self) -> String {
        self.percent
            .as_ref()
            .map_or(self.value.clone(), |percent| format!("{percent} ({})", self.value))
    }

    /// Whether there is only a dash to show.
    pub fn is_unknown(&self) -> bool {
        self.percent.as_ref().unwrap_or(&self.value) == DASH
    }

    fn shown(&self) -> impl IntoView + use<> {
        let percent = self.percent.clone().map(|percent| view! { <b>{percent}</b> " " });
        view! { {percent} <span class:lead=self.percent.is_none() data-testid=self.test_id>{self.value.clone()}</span> }
    }
}

pub fn games(count: u32) -> String {
    if count == 0 { "no games".into() } else { words::count(count as usize, "game") }
}

pub fn in_tenths(tenths: u32) -> String {
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// The figures that every counted game adds to.
pub fn scores(all: &Statistics) -> Vec<Figure> {
    vec![
        Figure::number("Average", all.average())
            .with_id("stat-average")
            .noting("Pins ÷ games, fraction dropped"),
        Figure::number("Games", Some(all.games))
            .with_id("stat-games")
            .noting("Finished standard games"),
        Figure::number("High game", all.high_game)
            .with_id("stat-high-game")
            .noting("The best score"),
        Figure::number("High series", all.high_series)
            .with_id("stat-high-series")
            .noting("The best first three games of a series"),
    ]
}

/// The figures that need a game's balls.
pub fn rates(all: &Statistics) -> Vec<Figure> {
    let rate = |test_id, name, rate, note| Figure::rate(name, rate).with_id(test_id).noting(note);
    let first_ball =
        all.first_ball_hundredths().map(|mean| format!("{}.{:02}", mean / 100, mean % 100));
    vec![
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
        Figure::text("First-ball average", first_ball)
            .with_id("stat-first-ball")
            .noting("Pins ÷ first balls at a rack"),
    ]
}

/// Says which games the rates rest on.
pub fn balls_known(all: &Statistics) -> String {
    match (all.games_with_balls(), all.games - all.games_with_balls()) {
        (0, 0) => "No game counts here.".into(),
        (0, _) => {
            "Only the scores of these games are known. Enter a game ball by ball to see this."
                .into()
        }
        (known, 0) => format!("From {}.", games(known)),
        (known, others) => {
            format!("From {}, leaving out {others} known only by the score.", games(known))
        }
    }
}

#[component]
pub fn Tiles(figures: Vec<Figure>) -> impl IntoView {
    let tile = |figure: Figure| {
        let is_unknown = figure.is_unknown();
        view! {
            <div hidden=is_unknown>
                <dt>{figure.name.clone()}</dt>
                <dd class="figure">{figure.shown()}</dd>
                <dd class="quiet">{figure.note}</dd>
            </div>
        }
    };
    let is_empty = figures.iter().all(Figure::is_unknown);
    view! { <dl class="figures" hidden=is_empty>{figures.into_iter().map(tile).collect_view()}</dl> }
}

#[component]
pub fn Bars(figures: Vec<Figure>) -> impl IntoView {
    let bar = |figure: Figure| {
        view! {
            <div style=format!("--fill: {}%", figure.fill)>
                <dt><bdi>{figure.name.clone()}</bdi></dt>
                <dd>{figure.shown()} " " <span>{figure.note}</span></dd>
            </div>
        }
    };
    view! { <dl class="bars">{figures.into_iter().map(bar).collect_view()}</dl> }
}

#[component]
pub fn Rates(bowler: Arc<Bowler>) -> impl IntoView {
    view! {
        <section>
            <Heading of=Question::Rates />
            <p class="quiet">{balls_known(&bowler.figures)}</p>
            <Tiles figures=rates(&bowler.figures) />
        </section>
    }
}
