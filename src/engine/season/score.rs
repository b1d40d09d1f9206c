use super::{Points, SeasonError};
use crate::engine::limits::Figure;
use std::{fmt, str::FromStr};

/// What stands in one box of a league's score sheet. It prints and parses as a secretary types it.
///
/// ```
/// use tenpin::engine::season::Score;
///
/// assert_eq!("a130".parse(), Ok(Score::Absent(Some(130))));
/// assert!("301".parse::<Score>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// `187`: a whole game, which counts for the bowler's average.
    Pins(u32),
    /// `i73`: a game that counts for the team alone.
    Incomplete(u32),
    /// `a`, or `a130` with the score typed over.
    Absent(Option<u32>),
    /// `v`, or `v130` with the score typed over.
    Vacant(Option<u32>),
}

impl Score {
    /// Reads a box, which may be empty.
    pub fn read(text: &str) -> Result<Option<Self>, SeasonError> {
        if text.trim().is_empty() { Ok(None) } else { text.parse().map(Some) }
    }

    /// Whether someone bowled it.
    pub fn is_bowled(self) -> bool {
        matches!(self, Self::Pins(_) | Self::Incomplete(_))
    }

    /// The pins, where they count for the bowler's average.
    pub fn counted(self) -> Option<u32> {
        if let Self::Pins(pins) = self { Some(pins) } else { None }
    }

    /// The number that was typed, if any.
    pub fn number(self) -> Option<u32> {
        match self {
            Self::Pins(pins) | Self::Incomplete(pins) => Some(pins),
            Self::Absent(given) | Self::Vacant(given) => given,
        }
    }
}

impl FromStr for Score {
    type Err = SeasonError;

    fn from_str(text: &str) -> Result<Self, SeasonError> {
        let text = text.trim();
        let unread = || SeasonError::NotAScore(text.chars().take(20).collect());
        let digits = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let word = text[..text.len() - digits.len()].to_ascii_lowercase();
        let number =
            Figure::Score.read(digits).map_err(|_| match digits.trim().parse::<u64>() {
                Ok(pins) => SeasonError::AbovePerfect(pins.to_string()),
                Err(_) => unread(),
            })?;
        match (word.as_str(), number) {
            ("", Some(pins)) => Ok(Self::Pins(pins)),
            ("i", Some(pins)) => Ok(Self::Incomplete(pins)),
            ("a" | "abs" | "absent", given) => Ok(Self::Absent(given)),
            ("v" | "vac" | "vacant" | "vacancy", given) => Ok(Self::Vacant(given)),
            _ => Err(unread()),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Pins(_) => "",
            Self::Incomplete(_) => "i",
            Self::Absent(_) => "a",
            Self::Vacant(_) => "v",
        })?;
        self.number().map_or(Ok(()), |number| write!(f, "{number}"))
    }
}

impl FromStr for Points {
    type Err = SeasonError;

    fn from_str(text: &str) -> Result<Self, SeasonError> {
        Self::read(text)
            .ok_or_else(|| SeasonError::NotPoints(text.trim().chars().take(20).collect()))
    }
}
