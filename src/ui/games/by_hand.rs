//! Typing in a game that is known only by its score.

use crate::browser::{clock, page};
use crate::format::{Additions, Record};
use crate::ui::fields::{field, read_date, typed};
use crate::ui::reactive::{all, fixed, when};
use crate::ui::state::app;
use crate::ui::view::View;
use crate::ui::widgets::{button, div, toggle};
use crate::ui::words;
use crate::{BowlingError, Command, Entrant, Figure, League, Scoring, Series, SeriesId};
use leptos::prelude::*;

pub fn form() -> View {
    let is_open = RwSignal::new(false);
    let (name, date, scores) = (
        typed(""),
        typed(&words::today().map(|day| day.to_string()).unwrap_or_default()),
        typed(""),
    );
    let add = move || match series(&name.get(), &date.get(), &scores.get()) {
        Ok(series) => {
            let typed = scores.get();
            // Emptied at once, so that a double tap cannot add the games twice.
            scores.set(String::new());
            page::spawn(async move {
                let games = words::count(series.games().len(), "game");
                match app()
                    .shelf
                    .add(&Additions {
                        added: vec![Record::new(series, clock::now())],
                        ..Additions::default()
                    })
                    .await
                {
                    true => app().notices.say(&format!("Added {games}.")),
                    false => _ = scores.try_set(typed),
                }
            });
        }
        Err(refusal) => app().notices.refuse(&refusal.to_string()),
    };
    let fields = move || {
        div(
            "panel grid",
            vec![
                field("Bowler").text(name),
                field("Date bowled").date(date),
                field("Scores").placeholder(fixed("150 171 163")).text(scores),
                button("Add scores", add).class("primary").view(),
            ],
        )
    };
    all(vec![
        div("row", vec![toggle("Type in scores", is_open)]),
        when(move || is_open.get(), fields),
    ])
}

fn series(name: &str, date: &str, scores: &str) -> Result<Series, BowlingError> {
    let stored = app().shelf.names();
    let name = stored
        .iter()
        .find(|stored| crate::name_key(stored) == crate::name_key(name))
        .map_or(name, String::as_str);
    let mut series = Series::new(
        SeriesId(page::random()),
        read_date(date)?,
        Scoring::Standard,
        League::default(),
        &[Entrant::named(name)],
    )?;
    for (game, score) in crate::engine::game::notation::words(scores).enumerate() {
        if game > 0 {
            series.apply(game - 1, Command::NextGame)?;
        }
        series.apply(game, Command::SetTotal { line: 0, total: Figure::Score.read(score)? })?;
    }
    if series.is_unfinished() {
        Err(BowlingError::OutOfRange(Figure::Score))
    } else {
        Ok(series.without_undo())
    }
}
