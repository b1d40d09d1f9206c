use super::Id;
use crate::engine::series::SeriesId;
use std::ops::Range;

/// One side of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// This entry.
    Entry(Id),
    /// Whoever wins the match with this number.
    WinnerOf(usize),
    /// Whoever has this place, from 1, before the position round.
    Placed(usize),
    /// Nobody.
    Bye,
}

impl Side {
    /// The entry, once it is known.
    pub fn entry(self) -> Option<Id> {
        if let Self::Entry(id) = self { Some(id) } else { None }
    }
}

/// How a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchOutcome {
    /// It is not finished, or is a bye.
    Open,
    /// Both have the same pins.
    Tied,
    /// This entry won: by pins, in a roll-off, or because the other withdrew.
    Won(Id),
}

/// A match, or a bye.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    /// Its round, from 0.
    pub round: usize,
    /// Its number in the stage, from 1; 0 for a bye. In a round robin it is the round's.
    pub number: usize,
    /// Who meets.
    pub sides: [Side; 2],
    /// The games of the stage that it takes.
    pub games: Range<usize>,
    /// Each side's pins with handicap, once it has a score.
    pub pins: [Option<u32>; 2],
    /// How it stands.
    pub outcome: MatchOutcome,
    /// The id of its sheet, once both sides are known.
    pub sheet: Option<SeriesId>,
}

impl Match {
    /// Whether an entry is in it.
    pub fn has(&self, entry: Id) -> bool {
        self.sides.contains(&Side::Entry(entry))
    }

    /// Whether it has any score.
    pub fn is_begun(&self) -> bool {
        self.pins != [None; 2]
    }

    pub(super) fn winner(&self) -> Side {
        match (self.sides, self.outcome) {
            ([side, Side::Bye] | [Side::Bye, side], _) => side,
            (_, MatchOutcome::Won(id)) => Side::Entry(id),
            _ => Side::WinnerOf(self.number),
        }
    }
}

/// The sides of a round in their order, and where each came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Draw {
    pub sides: Vec<Side>,
    pub order: Vec<u32>,
}
