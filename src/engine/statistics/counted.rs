//! Which games count for statistics, and why the others do not.

use crate::engine::date::Date;
use crate::engine::game::{Frame, Game, NoTap, Scoring};
use crate::engine::series::{Line, PlayerId, Presence, Seat, Series, SeriesId, Sheet};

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

/// Why a player's game is in no statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum LeftOut {
    /// They were absent, or a vacancy.
    Absent,
    /// It was not bowled to its end.
    Unfinished,
    /// It was bowled with no-tap.
    NoTap,
    /// It had current-frame scoring.
    CurrentFrame,
    /// It was a Baker game.
    Baker,
    /// It has skipped frames.
    JoinedLate,
    /// A substitute bowled part of it.
    Shared,
}

impl LeftOut {
    /// The cause, in words that follow a number of games.
    pub fn words(self) -> &'static str {
        match self {
            Self::Absent => "absent",
            Self::Unfinished => "unfinished",
            Self::NoTap => "no-tap",
            Self::CurrentFrame => "current-frame",
            Self::Baker => "Baker",
            Self::JoinedLate => "with skipped frames",
            Self::Shared => "shared with a substitute",
        }
    }

    fn of(scoring: Scoring, seat: &Seat, line: &Line) -> Option<Self> {
        let frames = line.game.frames();
        let is_no_tap = line.no_taps.iter().any(|own| own.unwrap_or(seat.no_tap) != NoTap::Off)
            || frames.iter().flat_map(Frame::throws).any(|throw| throw.ball().is_no_tap_strike());
        let is_shared = line.bowlers.iter().flatten().any(|&bowler| bowler != seat.player);
        Some(match scoring {
            Scoring::Baker => Self::Baker,
            Scoring::CurrentFrame => Self::CurrentFrame,
            Scoring::Standard if seat.presence.is_missing() && !line.is_begun() => Self::Absent,
            Scoring::Standard if is_shared => Self::Shared,
            Scoring::Standard if seat.presence.is_missing() || !line.is_finished() => {
                Self::Unfinished
            }
            Scoring::Standard if is_no_tap => Self::NoTap,
            Scoring::Standard if frames.iter().any(Frame::is_skipped) => Self::JoinedLate,
            Scoring::Standard => return None,
        })
    }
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

fn part_of(sheet: &Sheet, player: PlayerId) -> Option<Result<&Line, LeftOut>> {
    let Some((seat, index)) = sheet.seat(player).zip(sheet.line_of(player)) else {
        let has_bowled = sheet.lines.iter().any(|line| line.bowlers.contains(&Some(player)));
        let cause = if sheet.scoring == Scoring::Baker { LeftOut::Baker } else { LeftOut::Shared };
        return has_bowled.then_some(Err(cause));
    };
    let line = &sheet.lines[index];
    let is_in = line.is_begun() || (sheet.is_played() && seat.presence != Presence::SittingOut);
    is_in.then(|| LeftOut::of(sheet.scoring, seat, line).map_or(Ok(line), Err))
}
