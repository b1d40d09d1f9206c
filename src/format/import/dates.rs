//! Dates in their usual spellings.

use crate::Date;

/// Which comes first in a date such as 2/3/2025.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    /// 3 February.
    MonthFirst,
    /// 2 March.
    DayFirst,
}

/// A date as written, under each order. With neither, there was no date.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Day {
    month_first: Option<Date>,
    day_first: Option<Date>,
}

impl Day {
    /// With the month first and with the day first, where those differ.
    pub(crate) fn both_ways(self) -> Option<[Date; 2]> {
        Some([self.month_first?, self.day_first?]).filter(|[one, other]| one != other)
    }

    pub fn date(self, order: Option<DateOrder>) -> Option<Date> {
        match order {
            Some(DateOrder::DayFirst) => self.day_first.or(self.month_first),
            _ => self.month_first.or(self.day_first),
        }
    }
}

/// The orders that a file's dates have ruled out.
#[derive(Default)]
pub struct Evidence {
    against_month_first: bool,
    against_day_first: bool,
}

impl Evidence {
    pub fn note(&mut self, day: Day) {
        self.against_month_first |= day.month_first.is_none() && day.day_first.is_some();
        self.against_day_first |= day.day_first.is_none() && day.month_first.is_some();
    }

    pub fn order(&self) -> Option<DateOrder> {
        match (self.against_month_first, self.against_day_first) {
            (true, false) => Some(DateOrder::DayFirst),
            (false, true) => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }
}

/// English, German, French, Spanish, Dutch and Italian. Three letters or more of a name will do.
const MONTHS: [&str; 12] = [
    "january januar janvier enero januari gennaio",
    "february februar février febrero februari febbraio",
    "march märz mrz mars marzo maart mrt",
    "april avril abril aprile",
    "may mai mayo mei maggio",
    "june juni juin junio giugno",
    "july juli juillet julio luglio",
    "august août agosto augustus",
    "september septembre septiembre settembre",
    "october oktober octobre octubre ottobre",
    "november novembre noviembre",
    "december dezember décembre diciembre dicembre",
];
const LONGEST_DATE: usize = 80;
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
const FILLERS: &str = "date the of at de st nd rd th";

/// Whether a word in small letters is a day of the week, or three letters or more of one.
pub fn is_weekday(word: &str) -> bool {
    word.len() >= 3 && WEEKDAYS.split(' ').any(|name| name.starts_with(word))
}

/// `None` where the text is not shaped like a date at all.
pub fn read(text: &str) -> Option<Result<Day, String>> {
    if text.len() > LONGEST_DATE {
        return None;
    }
    let lower = crate::name_key(text);
    let date = without_time(&lower);
    let (mut numbers, mut month) = (Vec::new(), None);
    for part in super::words::runs(date) {
        let starts = |names: &str| {
            names.split(' ').any(|name| name == part || (part.len() >= 3 && name.starts_with(part)))
        };
        if let Ok(number) = part.parse::<u32>() {
            numbers.push((number, part.len()));
        } else if let Some(index) = MONTHS.into_iter().position(starts).filter(|_| month.is_none())
        {
            month = Some(index as u32 + 1);
        } else if !starts(FILLERS) && !is_weekday(part) {
            return None;
        }
    }
    let on = |year, month, day| Date::new(year, month, day).ok();
    let certain = |date| Day { month_first: date, day_first: date };
    let day = match (month, &numbers[..]) {
        (Some(month), &[(year, 4), (day, 1 | 2)]) => certain(on(year, month, day)),
        (Some(month), &[(day, 1 | 2), (year, 2 | 4)]) => certain(on(full(year), month, day)),
        // "April 171" is a player and her score.
        (Some(_), [(..=31, _) | (_, 4)]) => {
            return Some(Err(format!("The date “{text}” needs a day and a year.")));
        }
        (None, &[(year, 4), (month, 1 | 2), (day, 1 | 2)]) => certain(on(year, month, day)),
        (None, [(_, 2), (_, 2), (_, 2)]) if date.contains('-') => {
            return Some(Err(format!("The date “{text}” needs a year of four digits.")));
        }
        (None, &[(first, 1 | 2), (second, 1 | 2), (year, 2 | 4)]) if has_even_separators(date) => {
            Day {
                month_first: on(full(year), first, second),
                day_first: on(full(year), second, first),
            }
        }
        (None, &[(1..=31, 1 | 2), (1..=31, 1 | 2)]) if is_day_and_month(date) => {
            return Some(Err(format!("The date “{text}” needs a year.")));
        }
        (None, &[(digits, 8)]) => certain(on(digits / 10_000, digits / 100 % 100, digits % 100)),
        (None, &[(serial @ 20_000..70_000, 5)] | &[(serial @ 20_000..70_000, 5), _]) => {
            certain(from_serial(serial))
        }
        _ => return None,
    };
    Some(
        day.date(None)
            .map(|_| day)
            .ok_or_else(|| format!("The date “{text}” is not in the calendar.")),
    )
}

fn without_time(text: &str) -> &str {
    let is_time = |&(at, _): &(usize, &str)| {
        text[..at].ends_with(|c: char| c.is_ascii_digit())
            && text.as_bytes().get(at + 1).is_some_and(u8::is_ascii_digit)
    };
    match text.match_indices(':').find(is_time) {
        Some((at, _)) => {
            text[..at].trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('t')
        }
        None => text,
    }
}

/// Tells 1/14 and 14.1. from a number with a fraction.
fn is_day_and_month(date: &str) -> bool {
    let date = date.trim_start_matches(|c: char| !c.is_ascii_digit());
    ["/", ".."].contains(&date.replace(|c: char| c.is_ascii_digit(), "").as_str())
}

/// Tells 7/9/81 from the frames `7/ 9- 81` and `72 81 63`.
fn has_even_separators(date: &str) -> bool {
    let date = date.trim_matches(|c: char| !c.is_ascii_digit());
    let separators: String = date.chars().filter(|c| !c.is_ascii_digit()).collect();
    ["//", "--", "..", ". . "].contains(&separators.as_str())
        || date.rsplit(' ').next().is_some_and(|year| year.len() == 4 && separators == "  ")
}

/// Two digits are a year from 1970 to 2069.
fn full(year: u32) -> u32 {
    match year {
        0..70 => 2000 + year,
        70..100 => 1900 + year,
        _ => year,
    }
}

/// A spreadsheet's day number, in which 1 January 1901 is 367 and every fourth year is a leap year.
fn from_serial(serial: u32) -> Option<Date> {
    let (cycles, day) = ((serial - 367) / 1461, (serial - 367) % 1461);
    let year = 1901 + 4 * cycles;
    let days = (year..year + 4)
        .flat_map(|year| (0..12 * 31).map(move |n| Date::new(year, n / 31 + 1, n % 31 + 1)));
    days.flatten().nth(day as usize)
}
