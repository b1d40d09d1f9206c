//! A player's games in one series.

use crate::engine::date::Date;
use crate::engine::game::{Game, Scoring};
use crate::engine::series::{LeftOut, Line, PlayerId, Presence, Series, SeriesId, Sheet};

/// A game that counts for statistics: finished, standard, and bowled whole with no no-tap.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CountedGame {
    /// The date of its series.
    pub date: Option<Date>,
    /// Its place among the player's counted games of that series, from 0.
    pub place_in_series: usize,
    /// The scratch score.
    pub score: u32,
    /// The balls; `None` for a game known only by its total.
    pub game: Option<Game>,
    /// The series that it is in.
    pub series: SeriesId,
    /// Its index among the games of that series.
    pub index: usize,
    /// The place or note of its series; may be empty.
    pub place: String,
}

impl Series {
    /// The games of a player that count for statistics, in order.
    pub fn counted_games(&self, player: PlayerId) -> Vec<CountedGame> {
        self.games_of(player).into_iter().flatten().collect()
    }

    /// Every game that a player had a part in, or was absent from.
    pub(super) fn games_of(&self, player: PlayerId) -> Vec<Result<CountedGame, LeftOut>> {
        let (mut games, mut counted) = (Vec::new(), 0);
        for (index, sheet) in self.games.iter().enumerate() {
            let Some(part) = part_of(sheet, player) else { continue };
            games.push(part.map(|line| CountedGame {
                date: self.heading.date,
                place_in_series: counted,
                score: line.score(),
                game: line.total.is_none().then(|| line.game.clone()),
                series: self.id(),
                index,
                place: self.heading.place.clone(),
            }));
            counted += usize::from(part.is_ok());
        }
        games
    }
}

pub(super) fn part_of(sheet: &Sheet, player: PlayerId) -> Option<Result<&Line, LeftOut>> {
    let Some((seat, index)) = sheet.seat(player).zip(sheet.line_of(player)) else {
        let has_bowled = sheet.lines.iter().any(|line| line.bowlers.contains(&Some(player)));
        let cause = if sheet.scoring == Scoring::Baker { LeftOut::Baker } else { LeftOut::Shared };
        return has_bowled.then_some(Err(cause));
    };
    let line = &sheet.lines[index];
    let is_in = line.is_begun() || (sheet.is_played() && seat.presence != Presence::SittingOut);
    is_in.then(|| LeftOut::of(sheet.scoring, seat, line).map_or(Ok(line), Err))
}
