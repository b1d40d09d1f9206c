use super::Side;
use crate::engine::series::Owner;
use std::fmt;

/// What a side must still do to win. It prints as a number or as words such as `cannot win`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Needs {
    /// Its score is above every rival's max.
    HasWon,
    /// Its max is below a rival's score.
    CannotWin,
    /// The game is over, and it shares first place.
    Tied,
    /// Its max equals the best rival's score.
    CanTie,
    /// It is ahead, but can be caught.
    Leads,
    /// It must add so many points to pass every rival's present score.
    Points(u32),
}

impl fmt::Display for Needs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::HasWon => "has won",
            Self::CannotWin => "cannot win",
            Self::Tied => "tied",
            Self::CanTie => "can tie",
            Self::Leads => "leads",
            Self::Points(points) => return write!(f, "{points}"),
        })
    }
}

/// It counts given scores whole, since they are certain. `None` for a side with no rival.
pub(super) fn needs(owner: &Owner, sides: &[Side], is_over: bool) -> Option<Needs> {
    Some(Race::of(owner, sides, |side| side.secured)?.needs(is_over))
}

/// See [`LineScore::whole_totals`](super::LineScore::whole_totals).
pub(super) fn whole_totals(owner: &Owner, sides: &[Side], is_over: bool) -> Option<(u32, u32)> {
    let whole = Race::of(owner, sides, |side| side.secured)?;
    let shown = Race::of(owner, sides, |side| side.total)?;
    (whole.needs(is_over) != shown.needs(is_over)).then_some((whole.score, whole.rival_score))
}

/// One side against the best of its rivals.
struct Race {
    score: u32,
    max: u32,
    rival_score: u32,
    rival_max: u32,
}

impl Race {
    fn of(owner: &Owner, sides: &[Side], score: fn(&Side) -> u32) -> Option<Self> {
        let own = sides.iter().find(|side| side.owner == *owner)?;
        let rivals = || sides.iter().filter(|side| side.owner != *owner);
        Some(Self {
            score: score(own),
            max: own.max,
            rival_score: rivals().map(score).max()?,
            rival_max: rivals().map(|rival| rival.max).max()?,
        })
    }

    fn needs(&self, is_over: bool) -> Needs {
        if self.score > self.rival_max {
            Needs::HasWon
        } else if self.max < self.rival_score {
            Needs::CannotWin
        } else if is_over {
            Needs::Tied
        } else if self.max == self.rival_score {
            Needs::CanTie
        } else if self.score > self.rival_score {
            Needs::Leads
        } else {
            Needs::Points(self.rival_score + 1 - self.score)
        }
    }
}
