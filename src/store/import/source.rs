//! The fingerprint that an imported line keeps of what its file said.

use crate::format::Pace;
use crate::format::fingerprint;
use crate::format::import::ReadGame;
use crate::format::unicode::decomposed;
use crate::{Date, Line, name_key};

pub(super) fn balls(line: &Line) -> String {
    line.total.map_or_else(|| line.game.to_string(), |total| format!("={total}"))
}

/// Stored with every imported line, so it must never change.
pub(super) fn of(owner: &str, date: Option<Date>, line: &Line) -> u64 {
    let (date, scoring) = (date.map_or(0, Date::number), line.game.scoring().name());
    fingerprint(&format!("{}\n{date}\n{scoring}\n{}", name_key(owner), balls(line)))
}

/// What a line would have if the file had it in a game's place. Version 1 took names as they came,
/// so an accent may have stood apart from its letter.
pub(super) fn all_of(game: &ReadGame, line: &Line) -> [Option<u64>; 2] {
    [Some(of(game.owner(), game.date, line)), decomposed_of(game, line)]
}

pub(super) fn decomposed_of(game: &ReadGame, line: &Line) -> Option<u64> {
    (!game.owner().is_ascii()).then(|| of(&decomposed(game.owner()), game.date, line))
}

pub(super) async fn mark(games: &mut [ReadGame], pace: &Pace) {
    let count = games.len();
    for (index, game) in games.iter_mut().enumerate() {
        pace.step(index, count).await;
        game.line.source = Some(of(game.owner(), game.date, &game.line));
    }
}
