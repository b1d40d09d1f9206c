//! A season as a table, with a row for each bowler's night.

mod columns;
mod gather;
mod options;
mod read;
mod refusal;
mod regulars;
mod row;
mod write;

pub use refusal::NotASeasonFile;
pub use write::write_season_csv;

use crate::engine::season::{
    Forfeit, Match, MatchRules, Plan, Roster, Score, Season, SeasonError, SeasonId, Setting,
    Settings, Tally, TeamId, Week,
};
use crate::format::import::dates::{Day, Evidence};
use crate::format::import::{DateOrder, Unread};
use crate::{Date, name_key};
use std::cmp::Reverse;
use std::collections::HashMap;

/// The average and handicap that a row has for a place in a lineup.
#[derive(Clone)]
struct Recorded {
    line: usize,
    week: u32,
    team: TeamId,
    place: usize,
    figures: [Option<u32>; 2],
}

/// What was read from a season file. With settings, it makes a [`Season`].
///
/// ```
/// use tenpin::engine::season::{SeasonId, Settings};
/// use tenpin::format::{Pace, at_once, import::Grid, season::SeasonFile};
///
/// let csv = "week,team,opponent,bowler,game 1\n1,Hawks,Owls,Ann,170\n1,Owls,Hawks,Cy,301";
/// let grid = at_once(Grid::of_text(csv, &Pace::default()))?;
/// let file = at_once(SeasonFile::read(&grid, &Pace::default()))?;
/// assert_eq!(file.unread()[0].cause, "A score of 301 is above 300.");
///
/// let season = file.season(SeasonId::new(1), file.settings(Settings::named("Tuesday")), None)?;
/// assert_eq!(season.tally().bowlers(1)[0].average, Some(170));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct SeasonFile {
    roster: Roster,
    /// Whether rows of their own say who is on which team.
    has_roster: bool,
    /// Whether it has a column for forfeits. Files of version 2 leave such a side empty.
    tells_forfeits: bool,
    matches: Vec<(Match, Option<Day>)>,
    week_days: HashMap<u32, Day>,
    settings: Option<Settings>,
    position_weeks: Vec<u32>,
    recorded: Vec<Recorded>,
    unread: Vec<Unread>,
    ignored: Vec<String>,
}

impl SeasonFile {
    /// The rows that were left out, and why.
    pub fn unread(&self) -> &[Unread] {
        &self.unread
    }

    /// The headers of the columns that mean nothing in a season file.
    pub fn ignored(&self) -> &[String] {
        &self.ignored
    }

    /// The teams and bowlers that it names.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// How many scores it has, absences and vacancies included.
    pub fn game_count(&self) -> usize {
        self.scores().count()
    }

    /// How many of them someone bowled.
    pub(crate) fn bowled_count(&self) -> usize {
        self.scores().filter(|score| score.is_bowled()).count()
    }

    /// Whether it brings all of a league's settings, as an export does.
    pub(crate) fn has_settings(&self) -> bool {
        self.settings.is_some()
    }

    /// Whether its dates can be read in two ways, so that someone must say which.
    pub fn asks_date_order(&self) -> bool {
        self.unclear_date().is_some()
    }

    /// The first such date, with the month first and with the day first.
    pub fn unclear_date(&self) -> Option<[Date; 2]> {
        self.days().find_map(Day::both_ways).filter(|_| self.date_order().is_none())
    }

    /// These settings, with what the file says in their place: at least the size of a team, the
    /// games of a night and the number of weeks.
    pub fn settings(&self, typed: Settings) -> Settings {
        let mut settings = Settings { weeks: 1, ..typed };
        (settings.rules.places, settings.rules.games) = (1, 1);
        if let Some(given) = &self.settings {
            let name = if settings.name.is_empty() { given.name.clone() } else { settings.name };
            settings = Settings { name, ..given.clone() };
        }
        let weeks = self
            .matches
            .iter()
            .map(|(played, _)| played.week)
            .chain(self.week_days.keys().copied());
        settings.weeks = weeks.fold(settings.weeks, u32::max);
        for side in self.matches.iter().flat_map(|(played, _)| &played.lineups) {
            for game in 0..MatchRules::MAX_GAMES {
                let scores = side
                    .entries
                    .iter()
                    .filter(|entry| entry.scores[game as usize].is_some())
                    .count();
                settings.rules.places = settings.rules.places.max(scores as u32);
                settings.rules.games =
                    settings.rules.games.max(if scores > 0 { game + 1 } else { 0 });
            }
        }
        if self.settings.is_none() && self.game_count() == 0 {
            settings.rules = typed.rules;
            settings.fit(&self.roster);
        }
        if self.settings.is_none() && self.matches.is_empty() {
            settings.weeks = settings.weeks.max(typed.weeks);
        }
        settings
    }

    /// The season. Weeks that the settings have beyond the file's get their matches drawn.
    pub fn season(
        &self,
        id: SeasonId,
        settings: Settings,
        order: Option<DateOrder>,
    ) -> Result<Season, SeasonError> {
        Setting::Weeks.check(Some(settings.weeks))?;
        let order = self.date_order().or(order);
        let dated = |(played, day): &(Match, Option<Day>)| Match {
            date: day.and_then(|day| day.date(order)),
            ..played.clone()
        };
        let mut matches: Vec<Match> = self.matches.iter().map(dated).collect();
        matches.sort_by_key(|played| played.week);
        let week = |number: u32| Week {
            date: match self.week_days.get(&number) {
                Some(day) => day.date(order),
                None => usual_date(matches.iter().filter(|played| played.week == number)),
            },
            is_position: self.position_weeks.contains(&number),
        };
        let weeks: Vec<Week> = (1..=settings.weeks).map(week).collect();
        for played in &mut matches {
            let week =
                weeks.get(played.week as usize - 1).ok_or(SeasonError::NoSuchWeek(played.week))?;
            played.date.take_if(|date| Some(*date) == week.date);
        }
        let mut roster = self.roster.clone();
        if !self.has_roster {
            let regulars = regulars::regulars(&matches, settings.rules.places as usize);
            for bowler in &mut roster.bowlers {
                bowler.team = regulars.get(&name_key(&bowler.name)).copied();
            }
        }
        let last = matches.last().map_or(0, |played| played.week);
        let given = self.settings.as_ref().map_or(last, |settings| settings.weeks.max(last));
        if !self.tells_forfeits {
            matches.iter_mut().for_each(Match::assume_forfeit);
        }
        let has_empty_sides = matches
            .iter()
            .flat_map(|played| &played.lineups)
            .any(|side| side.forfeit == Some(Forfeit::Assumed));
        let season = Season::continuing(id, Plan { settings, roster, weeks, matches }, given + 1)?;
        // A file has no sheets, so it is clear at once which of them are forfeits.
        if has_empty_sides {
            Season::from_parts(id, season.as_typed(), Vec::new())
        } else {
            Ok(season)
        }
    }

    /// Each row whose `average` or `handicap` is not what the season's rules give.
    pub fn differences(&self, tally: &Tally) -> Vec<Unread> {
        let differences = |row: &Recorded| {
            let night = tally.recap(row.week, row.team)?.team(row.team)?.nights.get(row.place)?;
            let derived = [night.average.map(|average| average.pins), night.handicap];
            let name = Some(night.entry.bowler.as_str())
                .filter(|name| !name.is_empty())
                .unwrap_or("The vacancy");
            let figures =
                ["average", "handicap"].into_iter().zip(row.figures.into_iter().zip(derived));
            let sentences: Vec<String> = figures
                .filter_map(|(what, (recorded, derived))| {
                    let recorded = recorded.filter(|&recorded| Some(recorded) != derived)?;
                    let derived = derived.map_or("none".into(), |derived| derived.to_string());
                    Some(format!("{name}’s {what} in week {} is {recorded} in the file, and {derived} by the rules.", row.week))
                })
                .collect();
            (!sentences.is_empty()).then(|| Unread { line: row.line, cause: sentences.join(" ") })
        };
        self.recorded.iter().filter_map(differences).collect()
    }

    fn scores(&self) -> impl Iterator<Item = Score> {
        let lineups = self.matches.iter().flat_map(|(played, _)| &played.lineups);
        lineups.flat_map(|side| &side.entries).flat_map(|entry| entry.scores).flatten()
    }

    fn days(&self) -> impl Iterator<Item = Day> {
        self.matches.iter().filter_map(|(_, day)| *day).chain(self.week_days.values().copied())
    }

    fn date_order(&self) -> Option<DateOrder> {
        let mut evidence = Evidence::default();
        self.days().for_each(|day| evidence.note(day));
        evidence.order()
    }
}

/// The day on which most of a week's matches are bowled; of two, the earlier.
fn usual_date<'a>(matches: impl Iterator<Item = &'a Match>) -> Option<Date> {
    let dates: Vec<Date> = matches.filter_map(|played| played.date).collect();
    let count = |date: &Date| dates.iter().filter(|&other| other == date).count();
    dates.iter().copied().max_by_key(|date| (count(date), Reverse(*date)))
}
