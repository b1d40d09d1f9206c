//! Which lines count for a bowler's average, in statistics and in a league alike.

use super::{Line, Seat, Sheet};
use crate::engine::game::{Frame, NoTap, Scoring};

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

    pub(crate) fn of(scoring: Scoring, seat: &Seat, line: &Line) -> Option<Self> {
        let frames = line.game.frames();
        let is_no_tap = line.no_taps.iter().any(|noted| noted.unwrap_or(seat.no_tap) != NoTap::Off)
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

impl Sheet {
    /// Whether a line counts for its bowler's average: finished, standard, and all their own.
    pub(crate) fn counts(&self, index: usize) -> bool {
        LeftOut::of(self.scoring, &self.lineup[index], &self.lines[index]).is_none()
    }
}
