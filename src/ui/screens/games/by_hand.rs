//! Typing in a game that is known only by its score.

use crate::browser::{clock, page};
use crate::engine::game::notation;
use crate::format::Record;
use crate::store::Additions;
use crate::ui::components::buttons::Toggle;
use crate::ui::components::fields::{TextField, read_date};
use crate::ui::state::{Notices, Shelf};
use crate::ui::words;
use crate::{BowlingError, Command, Entrant, Figure, League, Scoring, Series, SeriesId, name_key};
use leptos::prelude::*;
use leptos::task::spawn_local;

#[component]
pub fn ScoresForm() -> impl IntoView {
    let (shelf, notices): (Shelf, Notices) = (expect_context(), expect_context());
    let is_open = RwSignal::new(false);
    let today = words::today().map(|day| day.to_string()).unwrap_or_default();
    let [name, date, scores] = [String::new(), today, String::new()].map(RwSignal::new);
    let add = move |_| {
        let key = name_key(&name.get());
        let stored = shelf.names.get().into_iter().find(|stored| name_key(stored) == key);
        let series = series(&stored.unwrap_or(name.get()), &date.get(), &scores.get());
        let Some(series) = notices.or_refuse(series) else { return };
        // Emptied at once, so that a double tap cannot add the games twice.
        let typed = std::mem::take(&mut *scores.write());
        spawn_local(async move {
            let games = words::count(series.games().len(), "game");
            let added = vec![Record::new(series, clock::now())];
            match shelf.add(&Additions { added, ..Additions::default() }).await.is_some() {
                true => notices.say(&format!("Added {games}.")),
                false => scores.set(typed),
            }
        });
    };
    view! {
        <div class="row">
            <Toggle label="Type in scores" is_open />
        </div>
        <Show when=move || is_open.get()>
            <div class="panel grid">
                <TextField label="Bowler" value=name />
                <TextField label="Date bowled" kind="date" value=date />
                <TextField label="Scores" placeholder="150 171 163" value=scores />
                <button class="primary" on:click=add>"Add scores"</button>
            </div>
        </Show>
    }
}

fn series(name: &str, date: &str, scores: &str) -> Result<Series, BowlingError> {
    let mut series = Series::new(
        SeriesId(page::random()),
        read_date(date)?,
        Scoring::Standard,
        League::default(),
        &[Entrant::named(name)],
    )?;
    for (game, score) in notation::words(scores).enumerate() {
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
