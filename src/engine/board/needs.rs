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

/// `None` for a side with no rival.
pub(crate) fn needs(owner: &Owner, sides: &[Side], is_over: bool) -> Option<Needs> {
    let own = sides.iter().find(|side| side.owner == *owner)?;
    let rivals = || sides.iter().filter(|side| side.owner != *owner);
    let best = rivals().map(|rival| rival.secured).max()?;
    Some(if rivals().all(|rival| own.secured > rival.max) {
        Needs::HasWon
    } else if own.max < best {
        Needs::CannotWin
    } else if is_over {
        Needs::Tied
    } else if own.max == best {
        Needs::CanTie
    } else if own.secured > best {
        Needs::Leads
    } else {
        Needs::Points(best + 1 - own.secured)
    })
}
