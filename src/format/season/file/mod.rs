//! A season as a table, with a row for each bowler's night.

mod columns;
mod gather;
mod options;
mod regulars;
mod row;
mod write;

pub use write::write_season_csv;

use crate::engine::season::{
    Match, MatchRules, Plan, Roster, Score, Season, SeasonError, SeasonId, Setting, Settings,
    Tally, TeamId, Week,
};
use crate::format::Pace;
use crate::format::import::dates::{Day, Evidence};
use crate::format::import::{DateOrder, Grid, Unread};
use crate::{Date, name_key};
use columns::{Column, Columns};
use row::Cells;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;

/// More rows than the largest season has.
const MAX_ROWS: usize = 70_000;

/// Why a table gives no season at all. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotASeasonFile {
    /// Its header lacks these columns.
    Lacks(Vec<String>),
    /// Its header has this column twice.
    Twice(String),
    /// It has columns for more games than a night can have.
    TooManyGames,
    /// It has more rows than any season.
    TooLong,
}

impl fmt::Display for NotASeasonFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lacks(columns) => write!(
                f,
                "A season file needs the columns week, team, opponent, bowler and game 1. This one lacks {}.",
                columns.join(", ")
            ),
            Self::Twice(column) => {
                write!(f, "This file has two columns for “{column}”. Take one out.")
            }
            Self::TooManyGames => {
                write!(f, "A night can have at most {} games.", MatchRules::MAX_GAMES)
            }
            Self::TooLong => {
                f.write_str("This file has more than 70,000 rows, which no season has.")
            }
        }
    }
}

impl std::error::Error for NotASeasonFile {}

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
    matches: Vec<(Match, Option<Day>)>,
    week_days: HashMap<u32, Day>,
    settings: Option<Settings>,
    position_weeks: Vec<u32>,
    recorded: Vec<Recorded>,
    unread: Vec<Unread>,
    ignored: Vec<String>,
}

impl SeasonFile {
    /// Whether a table has a season file's header.
    pub fn is_one(grid: &Grid) -> bool {
        Columns::find(grid).is_ok()
    }

    /// Reads every row that it can, and lists the others.
    pub async fn read(grid: &Grid, pace: &Pace) -> Result<Self, NotASeasonFile> {
        let columns = Columns::find(grid)?;
        if grid.rows.len() > MAX_ROWS {
            return Err(NotASeasonFile::TooLong);
        }
        let (mut file, mut rows) =
            (Self { ignored: columns.ignored.clone(), ..Self::default() }, Vec::new());
        for (index, row) in grid.rows.iter().enumerate().skip(columns.row + 1) {
            pace.step(index, grid.rows.len()).await;
            let mut note = |cause: row::Cause| {
                file.unread.push(Unread { line: row.line, cause: cause.to_string() })
            };
            match (Cells { columns: &columns, row }).read() {
                Ok(said) => rows.push((row.line, said)),
                Err(cause) => note(cause),
            }
            let cell = columns.cell(row, Column::Settings);
            if !cell.is_empty() && !columns.is_header(row) {
                match options::read(cell) {
                    Ok((settings, weeks)) => {
                        (file.settings, file.position_weeks) = (Some(settings), weeks)
                    }
                    Err(cause) => note(cause),
                }
            }
        }
        file.gather(&rows);
        file.unread.sort_by_key(|unread| unread.line);
        Ok(file)
    }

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
    pub fn bowled_count(&self) -> usize {
        self.scores().filter(|score| score.is_bowled()).count()
    }

    /// Whether it brings all of a league's settings, as an export does.
    pub fn has_settings(&self) -> bool {
        self.settings.is_some()
    }

    /// Whether its dates can be read in two ways, so that someone must say which.
    pub fn asks_date_order(&self) -> bool {
        self.date_order().is_none() && self.days().any(Day::is_unclear)
    }

    /// These settings, with what the file says in their place: at least the size of a team, the
    /// games of a night and the number of weeks.
    pub fn settings(&self, typed: Settings) -> Settings {
        let mut settings = Settings { weeks: 1, ..typed };
        (settings.rules.places, settings.rules.games) = (1, 1);
        if let Some(own) = &self.settings {
            settings = Settings { name: settings.name, ..own.clone() };
        }
        let weeks =
            self.matches.iter().map(|(game, _)| game.week).chain(self.week_days.keys().copied());
        settings.weeks = weeks.fold(settings.weeks, u32::max);
        for side in self.matches.iter().flat_map(|(game, _)| &game.lineups) {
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
        let dated = |(game, day): &(Match, Option<Day>)| Match {
            date: day.and_then(|day| day.date(order)),
            ..game.clone()
        };
        let mut matches: Vec<Match> = self.matches.iter().map(dated).collect();
        matches.sort_by_key(|game| game.week);
        let week = |number: u32| Week {
            date: match self.week_days.get(&number) {
                Some(day) => day.date(order),
                None => usual_date(matches.iter().filter(|game| game.week == number)),
            },
            is_position: self.position_weeks.contains(&number),
        };
        let weeks: Vec<Week> = (1..=settings.weeks).map(week).collect();
        for game in &mut matches {
            let week =
                weeks.get(game.week as usize - 1).ok_or(SeasonError::NoSuchWeek(game.week))?;
            game.date.take_if(|date| Some(*date) == week.date);
        }
        let mut roster = self.roster.clone();
        if !self.has_roster {
            let regulars = regulars::regulars(&matches, settings.rules.places as usize);
            for bowler in &mut roster.bowlers {
                bowler.team = regulars.get(&name_key(&bowler.name)).copied();
            }
        }
        let last = matches.last().map_or(0, |game| game.week);
        let given = self.settings.as_ref().map_or(last, |own| own.weeks.max(last));
        Season::continuing(id, Plan { settings, roster, weeks, matches }, given + 1)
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
                .filter_map(|(what, (own, derived))| {
                    let own = own.filter(|&own| Some(own) != derived)?;
                    let derived = derived.map_or("none".into(), |derived| derived.to_string());
                    Some(format!("{name}’s {what} in week {} is {own} in the file, and {derived} by the rules.", row.week))
                })
                .collect();
            (!sentences.is_empty()).then(|| Unread { line: row.line, cause: sentences.join(" ") })
        };
        self.recorded.iter().filter_map(differences).collect()
    }

    fn scores(&self) -> impl Iterator<Item = Score> {
        let lineups = self.matches.iter().flat_map(|(game, _)| &game.lineups);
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
    let dates: Vec<Date> = matches.filter_map(|game| game.date).collect();
    let count = |date: &Date| dates.iter().filter(|&other| other == date).count();
    dates.iter().copied().max_by_key(|date| (count(date), Reverse(*date)))
}
