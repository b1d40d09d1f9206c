use super::{Bowler, Pinfall, Settings};

/// Where a bowler's average for a night comes from. The first of these that exists is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The secretary typed it for that night.
    Typed,
    /// The entering average still holds.
    Entering,
    /// These games of earlier weeks.
    Earlier(Pinfall),
    /// The scorer gave it on the match's sheet.
    Sheet,
    /// These games of that night, so it is provisional until the night ends.
    Tonight(Pinfall),
    /// The place is vacant, and has the vacancy score for an average.
    Vacancy,
}

/// An average for one night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Average {
    /// Pins a game.
    pub pins: u32,
    /// How it came about.
    pub source: Source,
}

impl Average {
    pub(super) fn of(pins: Option<u32>, source: Source) -> Option<Self> {
        pins.map(|pins| Self { pins, source })
    }

    /// The average that a bowler brings to a night, after these earlier games.
    pub(super) fn brought(settings: &Settings, bowler: &Bowler, earlier: Pinfall) -> Option<Self> {
        let entering = bowler.entering_average.filter(|_| earlier.games < settings.holds_for);
        Self::of(entering, Source::Entering)
            .or(Self::of(earlier.average(), Source::Earlier(earlier)))
    }
}
