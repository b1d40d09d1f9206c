//! Days of the calendar.

use super::error::BowlingError;
use std::{fmt, str::FromStr};

/// A day of the calendar, with no time and no zone. It prints and parses as `2025-03-14`.
///
/// ```
/// use tenpin::Date;
///
/// assert_eq!("2024-02-29".parse(), Date::new(2024, 2, 29));
/// assert!(Date::new(2025, 2, 29).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    /// A real day in a year of four digits.
    pub fn new(year: u32, month: u32, day: u32) -> Result<Self, BowlingError> {
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        let is_real = (1000..=9999).contains(&year) && (1..=days).contains(&day);
        is_real.then_some(Self { year, month, day }).ok_or(BowlingError::NoSuchDate)
    }

    /// The year, month and day.
    pub fn parts(self) -> (u32, u32, u32) {
        (self.year, self.month, self.day)
    }

    /// A count of days, so that one date less another is the days between them.
    pub fn days(self) -> u32 {
        // Years are counted from March, which puts a leap day last.
        let (year, month) = (self.year - u32::from(self.month < 3), (self.month + 9) % 12);
        year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + self.day
    }

    /// The date as the digits `yyyymmdd`.
    pub fn number(self) -> u32 {
        self.year * 10_000 + self.month * 100 + self.day
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = BowlingError;

    fn from_str(text: &str) -> Result<Self, BowlingError> {
        let mut parts = text.splitn(3, '-');
        let mut part =
            || parts.next().and_then(|part| part.parse().ok()).ok_or(BowlingError::NoSuchDate);
        Self::new(part()?, part()?, part()?)
    }
}
