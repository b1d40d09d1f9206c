//! What the picture of a game shows.

use super::summary::{Summary, Table};
use crate::LineScore;
use crate::ui::components::picture::{Picture, PictureCard, PictureTable};
use crate::ui::state::Session;
use crate::ui::words;
use leptos::prelude::*;

/// The shown game, or the one before it where that has no ball yet.
pub fn picture_of(session: Session) -> Picture {
    let boards = session.boards.get();
    let mut so_far = boards.iter().take(session.game.get() + 1);
    let game = so_far.rposition(|board| board.is_played).unwrap_or(0);
    let Some(board) = boards.get(game) else { return Picture::default() };
    let Summary { remarks, players, teams } = Summary::of(session, game);

    let occasion = session.with(|series, _| words::occasion(series.heading()));
    let name = format!("Game {}", game + 1);
    let (title, headline) = match board.turn {
        Some(_) => (occasion, format!("{name} so far")),
        None if boards.len() == 1 => (occasion, words::result(board)),
        None => (format!("{occasion} · {name}"), words::result(board)),
    };
    let table = |(heading, Table { columns, rows }): (&str, Table)| {
        (rows.len() > 1).then(|| PictureTable { heading: heading.into(), columns, rows })
    };
    let card = |line: &LineScore| {
        let game = line.line.game.clone();
        game.latest_frame().map(|_| PictureCard { name: line.name.clone(), game })
    };
    Picture {
        title,
        headline,
        lines: remarks.into_iter().map(|(_, text)| text).collect(),
        tables: [("Teams", teams), ("Standings", players)].into_iter().filter_map(table).collect(),
        cards: board.standings.iter().filter_map(|&index| card(&board.lines[index])).collect(),
    }
}
