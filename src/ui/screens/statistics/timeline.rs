//! Where games stand along a chart, from 0 at its left to 1 at its right.

use crate::ui::words;
use crate::{CountedGame, Date};

/// Room for a label on a phone.
const TICK_SPACING: f64 = 0.26;
const MOST_DAYS_BY_DAY: u32 = 90;
const MOST_DAYS_BY_MONTH: u32 = 3 * 365;

pub enum Timeline {
    /// From the start of one day to the end of another.
    Dates(Date, Date),
    /// Evenly in the order bowled, where most games have no date.
    Order,
}

impl Timeline {
    pub fn of<'a>(games: impl Iterator<Item = &'a CountedGame> + Clone) -> Self {
        let dates = games.clone().filter_map(|game| game.date);
        match dates.clone().min().zip(dates.clone().max()) {
            Some((first, last)) if 2 * dates.count() >= games.count() => Self::Dates(first, last),
            _ => Self::Order,
        }
    }

    /// The index and place of each game that has one. A day's games share its width.
    pub fn places(&self, games: &[CountedGame]) -> Vec<(usize, f64)> {
        let spread =
            |count: usize| (0..count).map(move |index| (index as f64 + 0.5) / count as f64);
        if let Self::Order = self {
            return spread(games.len()).enumerate().collect();
        }
        let days = games.chunk_by(|one, next| one.date == next.date);
        let places =
            days.flat_map(|day| spread(day.len()).map(|part| Some(self.place(day[0].date?, part))));
        places.enumerate().filter_map(|(index, place)| Some((index, place?))).collect()
    }

    fn place(&self, date: Date, part_of_day: f64) -> f64 {
        let Self::Dates(first, last) = self else { return 0.0 };
        (f64::from(date.days() - first.days()) + part_of_day)
            / f64::from(last.days() + 1 - first.days())
    }

    /// What the chart runs over, as a sentence.
    pub fn span(&self) -> String {
        match *self {
            Self::Dates(first, last) if first == last => format!("On {}.", words::day(Some(first))),
            Self::Dates(first, last) => {
                format!("From {} to {}.", words::day(Some(first)), words::day(Some(last)))
            }
            Self::Order => "In the order stored, as most games have no date.".into(),
        }
    }

    /// A few labels with their places: days on which games were bowled, or months, or years.
    pub fn ticks(&self, games: &[CountedGame]) -> Vec<(f64, String)> {
        let &Self::Dates(first, last) = self else {
            return vec![(0.0, "Oldest".into()), (1.0, "Latest".into())];
        };
        let (span, years) = (last.days() - first.days(), first.parts().0..=last.parts().0);
        let starts = |months: u32| {
            let starts = years
                .clone()
                .flat_map(|year| (1..=months).flat_map(move |month| Date::new(year, month, 1)));
            starts
                .filter(|date| (first..=last).contains(date))
                .map(|date| (date, 0.0))
                .collect::<Vec<_>>()
        };
        let (dates, label): (_, fn(u32, &str, u32) -> String) = if span <= MOST_DAYS_BY_DAY {
            let days = games.iter().filter_map(|game| Some((game.date?, 0.5)));
            (days.collect(), |_, month, day| format!("{month} {day}"))
        } else if span <= MOST_DAYS_BY_MONTH {
            (starts(12), |year, month, _| format!("{month} {year}"))
        } else {
            (starts(1), |year, _, _| year.to_string())
        };
        let mut ticks: Vec<(f64, String)> = Vec::new();
        for (date, part_of_day) in dates {
            let (place, (year, month, day)) = (self.place(date, part_of_day), date.parts());
            if ticks.last().is_none_or(|last| place - last.0 >= TICK_SPACING) {
                ticks.push((place, label(year, words::month(month), day)));
            }
        }
        ticks
    }
}
