//! The points that a league's matches give.

use std::{fmt, iter::Sum, ops::Add, ops::Sub};

/// League points. A game can be worth half a point and a tie splits that, so they come in quarters.
/// They print and parse as `7`, `7.5` or `7.25`. Only an adjustment makes them negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    pub(crate) quarters: i32,
}

impl Points {
    /// None at all.
    pub const ZERO: Self = Self::whole(0);

    /// So many whole points.
    pub const fn whole(points: u16) -> Self {
        Self { quarters: points as i32 * 4 }
    }

    pub(crate) fn half(self) -> Self {
        Self { quarters: self.quarters / 2 }
    }

    /// Reads points as people write them, also as `38,5`, `38½` or `38 1/2`.
    pub(crate) fn read(text: &str) -> Option<Self> {
        const FRACTIONS: [[&str; 4]; 3] =
            [["¼", " 1/4", ".25", ",25"], ["½", " 1/2", ".5", ",5"], ["¾", " 3/4", ".75", ",75"]];
        let text = text.trim();
        let (sign, text) = match text.strip_prefix(['-', '−']) {
            Some(rest) => (-1, rest),
            None => (1, text.strip_prefix('+').unwrap_or(text)),
        };
        let text = match text.split_once(['.', ',']) {
            // `1,250` may well be more than a thousand.
            Some((_, decimals)) if decimals.len() > 2 => return None,
            Some(_) => text.trim_end_matches('0').trim_end_matches(['.', ',']),
            None => text,
        };
        let split = |(forms, quarters): (&[&str; 4], i32)| {
            Some((forms.iter().find_map(|form| text.strip_suffix(form))?.trim_end(), quarters))
        };
        let (whole, quarters) = FRACTIONS.iter().zip(1..).find_map(split).unwrap_or((text, 0));
        let whole = if whole.is_empty() && quarters > 0 { 0 } else { whole.parse().ok()? };
        Some(Self { quarters: sign * (Self::whole(whole).quarters + quarters) })
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { quarters: self.quarters + other.quarters }
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { quarters: self.quarters - other.quarters }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.quarters < 0 { "-" } else { "" }, self.quarters.unsigned_abs());
        write!(f, "{sign}{}{}", size / 4, ["", ".25", ".5", ".75"][size as usize % 4])
    }
}
