//! Walks a table's rows, with all that one row takes from those above it.

use super::by_ball::Gatherer;
use super::cells::Cells;
use super::footer::{Above, has_summary_label};
use super::layout::Layout;
use super::row::{self, SUMMARY};
use super::{Certainty, Table, exported, find};
use crate::format::import::balls::NO_GAME;
use crate::format::import::dates::{self, Day};
use crate::format::import::finder::{self, Copies};
use crate::format::import::game::{Origin, ReadGame};
use crate::format::import::notes;
use crate::format::import::role::{Column, Role};
use crate::format::import::scores::{MAX_LINES, Scores};
use crate::format::import::source::Row;
use crate::format::import::words::{has_only_marks, heads_a_summary, is_summary, number};
use crate::format::{FormatError, Pace};
use crate::{Presence, name_key};
use std::collections::{HashMap, HashSet};

/// Each costs a look at the rows under it.
const MOST_HEADERS: usize = 100;

/// Reads sheets of one layout as one file.
pub async fn read(tables: &[Table], pace: &Pace) -> Result<Scores, FormatError> {
    let (mut scores, mut copies) = (Scores::default(), Copies::default());
    for (sheet, table) in tables.iter().enumerate() {
        let (games, unread) = (scores.games.len(), scores.unread.len());
        let (headers, vacancies) = Default::default();
        Walk { scores: &mut scores, copies: &mut copies, sheet, headers, vacancies }
            .read(table, pace)
            .await?;
        scores.unread[unread..].sort_by_key(|unread| unread.line);
        if tables.len() > 1 {
            let name = &table.grid.name;
            scores.unread[unread..]
                .iter_mut()
                .for_each(|unread| unread.cause += &format!(" (Sheet “{name}”)"));
            for game in &mut scores.games[games..] {
                game.origin.sheet = sheet;
                // With no dates, only the sheet tells one night from another.
                if game.day == Day::default() {
                    game.series.insert_str(0, name);
                }
            }
        }
    }
    Ok(scores)
}

/// The way down one sheet.
struct Walk<'a> {
    scores: &'a mut Scores,
    copies: &'a mut Copies,
    sheet: usize,
    /// The lines of the headers below the first.
    headers: Vec<usize>,
    vacancies: HashMap<(Day, String, String, usize), usize>,
}

impl Walk<'_> {
    async fn read(mut self, table: &Table, pace: &Pace) -> Result<(), FormatError> {
        let (rows, start) = (&table.grid.rows, table.grid.rows.len() - table.rows().len());
        for row in rows[..table.header.unwrap_or(0)].iter().filter(|row| find::has_figures(row)) {
            self.scores.add(row.line, Err("This line stands above the header.".into()))?;
        }
        let (mut part, mut parts) = (Part::of(table.clone()), 0);
        for (index, row) in rows.iter().enumerate().skip(start) {
            pace.step(index, rows.len()).await;
            let previous = &rows[index.saturating_sub(1)];
            if part.table.header().is_some_and(|header| finder::repeats(header, row)) {
                self.headers.push(row.line);
                part.title = Some(previous)
                    .filter(|title| says(title, is_summary) || says(title, heads_a_summary));
                continue;
            }
            let read = part.read(row, previous, self.scores);
            let has_other_words = read.is_err() && part.has_other_words(row);
            let is_header = has_other_words || (read.is_err() && find::is_later_header(row));
            if has_other_words && part.layout.has(Column::PlayerScores) {
                // Another night has other players.
                part.layout.headings = row.cells().map(Into::into).collect();
            } else if is_header && parts < MOST_HEADERS {
                // Joined files bring another header.
                parts += 1;
                self.headers.push(row.line);
                let next = Part::of(part.following(index));
                self.finish(std::mem::replace(&mut part, next), pace).await?;
            } else if part.refusal.is_none() || self.scores.unread.len() < MAX_LINES {
                self.add(row.line, read)?;
            }
        }
        self.finish(part, pace).await
    }

    async fn finish(&mut self, part: Part<'_>, pace: &Pace) -> Result<(), FormatError> {
        let games = &part.gatherer.games;
        let last_start = games.last().map_or(0, |game| game.line);
        for (index, game) in games.iter().enumerate() {
            pace.step(index, games.len()).await;
            self.add(game.line, game.games(&part.layout, last_start))?;
        }
        Ok(())
    }

    fn add(&mut self, line: usize, read: Result<Vec<ReadGame>, String>) -> Result<(), FormatError> {
        let read = read.and_then(|mut games| {
            if !games.is_empty() {
                self.check_not_copy(line, &games)?;
            }
            games.iter_mut().for_each(|game| self.name_vacancy(game));
            Ok(games)
        });
        self.scores.add(line, read).map(drop)
    }

    fn check_not_copy(&mut self, line: usize, games: &[ReadGame]) -> Result<(), String> {
        let said = games.iter().map(|game| {
            let ReadGame { day, place, series, number, line, members, .. } = game;
            let score = (line.score(), members[0].given);
            (name_key(game.owner()), &members[0].team, day, place, series, number, score)
        });
        let header = self.headers[..self.headers.partition_point(|&header| header < line)].last();
        let [header, row] =
            [*header.unwrap_or(&0), line].map(|line| Origin { sheet: self.sheet, line });
        self.copies.check(said.collect::<Vec<_>>(), header, row)
    }

    /// Names are unique in a series, and must be the same when the file is read again.
    fn name_vacancy(&mut self, game: &mut ReadGame) {
        let member = &mut game.members[0];
        if member.presence != Presence::Vacant || !member.name.is_empty() {
            return;
        }
        let team: String = member.team.chars().take(40).collect();
        member.name = if team.is_empty() { "Vacant".into() } else { format!("Vacant ({team})") };
        if let Some(number) = game.number {
            let key = (game.day, game.series.clone(), name_key(&team), number);
            let count = self.vacancies.entry(key).and_modify(|count| *count += 1).or_insert(1);
            if *count > 1 {
                member.name += &format!(" {count}");
            }
        }
    }
}

/// The rows under one header.
struct Part<'a> {
    table: Table,
    layout: Layout,
    /// Why no row is read.
    refusal: Option<String>,
    /// Whether a date is written only on the first of its rows.
    shares_dates: bool,
    /// The date that holds for a row with none.
    day: Result<Day, String>,
    /// A title among the rows, under which something else than games may be listed.
    title: Option<&'a Row>,
    /// The fewest games in any row so far.
    fewest_games: Option<usize>,
    above: Above,
    /// The name and score of the last game, if it had a column for each frame.
    last_frames: Option<(String, u32)>,
    gatherer: Gatherer<'a>,
}

impl<'a> Part<'a> {
    fn of(table: Table) -> Self {
        let layout = Layout::of(&table);
        let header = table.header().map(|header| format!("The header in line {}", header.line));
        let refusal = match (table.certainty, header) {
            (Certainty::Known | Certainty::Given, _) if table.holds_games() => None,
            (Certainty::Known | Certainty::Given, _) => {
                Some("No column is set to hold scores or frames.".into())
            }
            (_, None) => Some("No header says what the columns are.".into()),
            (Certainty::Summary, Some(header)) => {
                Some(format!("{header} is over totals or averages, not games."))
            }
            (Certainty::Proposed, Some(header)) => {
                Some(format!("{header} leaves open what the columns are."))
            }
        };
        Self {
            shares_dates: shares_dates(&table, &layout),
            day: Ok(day_above(&table).unwrap_or_default()),
            table,
            layout,
            refusal,
            title: None,
            fewest_games: None,
            above: Above::default(),
            last_frames: None,
            gatherer: Gatherer::default(),
        }
    }

    /// The table under a later header. One that drops the names may be the lower half of a header.
    fn following(&self, header: usize) -> Table {
        let mut next = Table::under(&self.table.grid, Some(header));
        let loses_names =
            self.layout.has_role(Role::Player) && !next.roles().contains(&Role::Player);
        if loses_names && self.table.header.is_some_and(|above| above + 1 == header) {
            return self.table.clone();
        } else if loses_names && next.certainty == Certainty::Known {
            next.certainty = Certainty::Proposed;
        }
        next
    }

    /// Whether a row among games is a header in unknown words. "Ben, ill, ill" is none.
    fn has_other_words(&self, row: &Row) -> bool {
        let is_word = |cell: &str| cell.starts_with(char::is_alphabetic) && !has_only_marks(cell);
        let over_games = self.layout.places(Column::holds_games).map(|place| row.cell(place));
        let words: HashSet<&str> = over_games.filter(|cell| is_word(cell)).collect();
        let fewest = if row.cell(0) == self.layout.heading(0) { 1 } else { 2 };
        let has_figures = row.cells().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
        self.fewest_games.is_some() && words.len() >= fewest && !has_figures
    }

    fn read(
        &mut self,
        row: &'a Row,
        previous: &Row,
        scores: &mut Scores,
    ) -> Result<Vec<ReadGame>, String> {
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        }
        let needed = self.layout.places(|column| !column.is_derived());
        finder::check_row(&self.table.grid, self.table.header(), row, needed)?;
        if let Some(day) = lone_date(row) {
            self.hold(row, &day);
            self.title = None;
            scores.dates.note(day?);
            return Ok(Vec::new());
        }
        let cells = Cells::of(&self.layout, row);
        let is_set_apart = row.line > previous.line + 1 && !cells.any(Column::holds_games);
        if is_set_apart || says(row, heads_a_summary) {
            self.title = Some(row);
        }
        let has_balls = cells.any(|column| column.role() == Role::Frames);
        if !self.layout.is_export() && !has_balls && has_summary_label(&self.layout, row) {
            return Err(SUMMARY.into());
        }
        let own_day = cells.day().transpose();
        if let Some(day) = own_day.as_ref().filter(|_| self.shares_dates) {
            self.hold(row, day);
        }
        let day = own_day.unwrap_or_else(|| self.day.clone())?;
        scores.dates.note(day);
        if self.layout.is_export() {
            return Ok(vec![exported::game(&cells, day)?]);
        } else if self.layout.has_rows_of_balls() {
            return self.gatherer.add(&self.layout, row.line, cells, day).map(|()| Vec::new());
        }
        let mut games = row::games(&self.layout, &cells, day)?;
        games.append(&mut row::games_by_player(&self.layout, row, &cells, day)?);
        let first = games.first().ok_or(NO_GAME)?;
        if let Some(total) = first.line.total {
            self.check_not_summary(row, &games, total)?;
        }
        let has_frames = first.line.total.is_none() && self.layout.has(Column::Frame(0));
        self.last_frames = has_frames.then(|| (first.owner().into(), first.line.score()));
        self.fewest_games = Some(games.len().min(self.fewest_games.unwrap_or(usize::MAX)));
        self.above.note(&self.layout, row);
        Ok(games)
    }

    /// Games under a bad date must not take the one before it.
    fn hold(&mut self, row: &Row, day: &Result<Day, String>) {
        self.day =
            day.clone().map_err(|_| format!("The date in line {} could not be read.", row.line));
    }

    fn check_not_summary(&self, row: &Row, games: &[ReadGame], total: u32) -> Result<(), String> {
        // On paper the running totals stand under the balls.
        let is_running = |(name, score): &(String, u32)| {
            *score == total && ["", name].contains(&games[0].owner())
        };
        if self.last_frames.as_ref().is_some_and(is_running) {
            return Err("These are the running totals of the game above.".into());
        }
        let is_odd = |title: &Row| {
            games.len() == 1 && (self.fewest_games > Some(1) || says(title, heads_a_summary))
        };
        match self.title.filter(|title| says(title, is_summary) || is_odd(title)) {
            Some(title) => Err(format!(
                "The title in line {} may be over something else than games.",
                title.line
            )),
            None => self.above.check(&self.layout, row, self.shares_dates),
        }
    }
}

/// Whether a row has one cell, of some kind.
fn says(row: &Row, is_kind: fn(&str) -> bool) -> bool {
    row.filled().count() == 1 && row.filled().all(is_kind)
}

/// A date on a row of its own, perhaps in a title, which holds for the rows below.
fn lone_date(row: &Row) -> Option<Result<Day, String>> {
    let mut cells = row.filled();
    let cell = cells.next().filter(|cell| cells.next().is_none() && number(cell).is_none())?;
    dates::read(cell).or_else(|| notes::date_of_heading(cell))
}

/// A date above the header may be the day of printing, unless the later ones stand alone too.
fn day_above(table: &Table) -> Option<Day> {
    let above = &table.grid.rows[..table.header?];
    let day = above.last().and_then(lone_date)?.ok()?;
    table.rows().iter().take(1000).any(|row| lone_date(row).is_some()).then_some(day)
}

/// Whether no date is written twice running, and undated rows follow them: as where merged cells
/// were saved as CSV.
fn shares_dates(table: &Table, layout: &Layout) -> bool {
    let Some(place) = layout.place(Column::Date).filter(|_| !layout.is_export()) else {
        return false;
    };
    let rows = table
        .rows()
        .iter()
        .take(200)
        .filter(|row| row.filled().count() > 1 || row.cell(place).is_empty());
    let dates: Vec<&str> = rows.map(|row| row.cell(place)).collect();
    let pairs = || dates.windows(2).filter(|pair| !pair[0].is_empty());
    let followed = pairs().filter(|pair| pair[1].is_empty()).count();
    dates.first().is_some_and(|first| !first.is_empty())
        && (followed > 1 || (followed == 1 && pairs().count() == 1))
        && pairs().all(|pair| pair[0] != pair[1])
}
