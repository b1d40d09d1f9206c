//! Walks a table's rows, with all that one row takes from those above it.

use super::by_ball::Gatherer;
use super::cells::Cells;
use super::footer::{Above, has_summary_label};
use super::headers::player_in;
use super::layout::Layout;
use super::row::{self, NO_GAME, SUMMARY};
use super::{Certainty, Column, Role, Table, exported, find};
use crate::format::import::dates::{self, Day};
use crate::format::import::source::Spacing;
use crate::format::import::words::number;
use crate::format::import::{MAX_LINES, Row, notes};
use crate::format::import::{ReadGame, Scores};
use crate::format::{FormatError, Pace};
use crate::{Presence, name_key};
use std::collections::HashMap;

/// Each costs a look at the rows under it.
const MOST_HEADERS: usize = 100;

impl Table {
    pub(in crate::format::import) async fn read(&self, pace: &Pace) -> Result<Scores, FormatError> {
        let mut scores = Scores::default();
        let (rows, start) = (&self.grid.rows, self.grid.rows.len() - self.rows().len());
        let mut part = Part::of(self.clone());
        for row in &rows[..self.header.unwrap_or(0)] {
            if part.would_read(row) {
                scores.add(row.line, Err("This line stands above the header.".into()))?;
            }
        }
        let mut headers = 0;
        for (index, row) in rows.iter().enumerate().skip(start) {
            pace.step(index, rows.len()).await;
            if part.table.header().is_some_and(|header| is_same(header, row)) {
                continue;
            }
            let read = part.read(row, &mut scores);
            let is_header = read.is_err() && find::is_later_header(row);
            if read.is_err() && part.has_other_players(row) {
                part.layout.headings = row.cells().map(Into::into).collect();
            } else if is_header && headers < MOST_HEADERS {
                // Joined files bring another header.
                headers += 1;
                let next = Part::of(part.following(index));
                std::mem::replace(&mut part, next).finish(&mut scores, pace).await?;
            } else if part.refusal.is_none() || scores.unread.len() < MAX_LINES {
                scores.add(row.line, read)?;
            }
        }
        part.finish(&mut scores, pace).await?;
        scores.unread.sort_by_key(|unread| unread.line);
        Ok(scores)
    }
}

fn is_same(header: &Row, row: &Row) -> bool {
    header.width() == row.width()
        && header.cells().zip(row.cells()).all(|(one, other)| one.eq_ignore_ascii_case(other))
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
    above: Above,
    /// The score of the last game that had balls.
    last_score: Option<u32>,
    vacancies: HashMap<(Day, String, String, usize), usize>,
    gatherer: Gatherer<'a>,
}

impl<'a> Part<'a> {
    fn of(table: Table) -> Self {
        let layout = Layout::of(&table);
        let header = table.header().map(|header| format!("The header in line {}", header.line));
        let refusal = match (table.certainty, header) {
            (Certainty::Known | Certainty::Given, _) => None,
            (Certainty::Summary, None) => Some("These are totals or averages, not games.".into()),
            (Certainty::Summary, Some(it)) => {
                Some(format!("{it} is over totals or averages, not games."))
            }
            (Certainty::Proposed, None) => Some("No header says what the columns are.".into()),
            (Certainty::Proposed, Some(it)) => {
                Some(format!("{it} leaves open what the columns are."))
            }
        };
        Self {
            shares_dates: shares_dates(&table, &layout),
            day: Ok(day_above(&table).unwrap_or_default()),
            table,
            layout,
            refusal,
            above: Above::default(),
            last_score: None,
            vacancies: HashMap::new(),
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

    /// Whether a row is the header again, over another night's players.
    fn has_other_players(&self, row: &Row) -> bool {
        self.layout.has(Column::PlayerScores)
            && (row.cell(0) == self.layout.heading(0)
                || self.layout.place(Column::PlayerScores) == Some(0))
            && row.filled().count() > 1
            && row.filled().all(|cell| cell.contains(char::is_alphabetic))
            && !row.cells().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()))
    }

    fn would_read(&self, row: &Row) -> bool {
        let cells = Cells::of(&self.layout, row);
        self.table.header().is_some_and(|header| header.width() == row.width())
            && cells.day().is_ok()
            && row::games(&self.layout, &cells, Day::default()).is_ok_and(|games| !games.is_empty())
    }

    fn read(&mut self, row: &'a Row, scores: &mut Scores) -> Result<Vec<ReadGame>, String> {
        self.check_shape(row)?;
        if let Some(day) = lone_date(row) {
            self.day = day
                .clone()
                .map_err(|_| format!("The date in line {} could not be read.", row.line));
            scores.dates.note(day?);
            return Ok(Vec::new());
        }
        let cells = Cells::of(&self.layout, row);
        let has_balls = cells.any(|column| column.role() == Role::Frames);
        if !self.layout.is_export() && !has_balls && has_summary_label(&self.layout, row) {
            return Err(SUMMARY.into());
        }
        let day = self.day(row, &cells)?;
        scores.dates.note(day);
        self.layout.dated_games.iter().for_each(|&(_, day)| scores.dates.note(day));
        if self.layout.is_export() {
            return Ok(vec![exported::game(&cells, day)?]);
        }
        if self.layout.has_rows_of_balls() {
            return self.gatherer.add(&self.layout, row.line, cells, day).map(|()| Vec::new());
        }
        let mut games = self.games(row, &cells, day)?;
        let first = games.first().ok_or(NO_GAME)?;
        if first.line.total.is_some() {
            self.check_not_summary(row, first, &cells)?;
        }
        self.last_score = Some(first.line.score()).filter(|_| first.line.total.is_none());
        self.above.note(&self.layout, row);
        games.iter_mut().for_each(|game| self.name_vacancy(game));
        Ok(games)
    }

    fn check_shape(&self, row: &Row) -> Result<(), String> {
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        }
        let header = self.table.header().filter(|_| row.filled().count() > 1);
        Err(match (self.table.grid.spacing, header) {
            _ if row.has_open_quote => "A quotation mark is opened and not closed.",
            (Spacing::LinedUp, Some(header)) if row.width() != header.width() => {
                "The line has more or fewer cells than the header."
            }
            (Spacing::Tight | Spacing::AfterCommas, Some(header))
                if row.width() > header.span() =>
            {
                "The line has more cells than the header."
            }
            _ => return Ok(()),
        }
        .into())
    }

    fn day(&mut self, row: &Row, cells: &Cells) -> Result<Day, String> {
        let own = cells.day().transpose();
        if let Some(own) = own.as_ref().filter(|_| self.shares_dates) {
            self.day = own
                .clone()
                .map_err(|_| format!("The date in line {} could not be read.", row.line));
        }
        own.unwrap_or_else(|| self.day.clone())
    }

    /// A column for each player is read as a row for each.
    fn games(&self, row: &Row, cells: &Cells, day: Day) -> Result<Vec<ReadGame>, String> {
        let mut games = row::games(&self.layout, cells, day)?;
        for &(_, place) in self.layout.columns.iter().filter(|it| it.0 == Column::PlayerScores) {
            let mut own = cells.clone();
            own.0.retain(|(column, _)| {
                matches!(column.role(), Role::Place | Role::Team | Role::GameNumber)
                    || matches!(column, Column::Series | Column::Scoring)
            });
            own.0.extend([
                (Column::Player, player_in(self.layout.heading(place))),
                (Column::Score, row.cell(place)),
            ]);
            games.append(&mut row::games(&Layout::of_one_score(), &own, day)?);
        }
        Ok(games)
    }

    fn check_not_summary(&self, row: &Row, game: &ReadGame, cells: &Cells) -> Result<(), String> {
        // On paper the running totals stand under the balls.
        let is_running = cells.any(|column| matches!(column, Column::Frame(_)));
        if is_running && self.last_score == game.line.total && game.members[0].name.is_empty() {
            return Err("These are the running totals of the game above.".into());
        }
        self.above
            .footer(&self.layout, row, self.shares_dates)
            .map_or(Ok(()), |cause| Err(cause.into()))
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

    async fn finish(self, scores: &mut Scores, pace: &Pace) -> Result<(), FormatError> {
        let last_start = self.gatherer.games.last().map_or(0, |game| game.line);
        for (index, game) in self.gatherer.games.iter().enumerate() {
            pace.step(index, self.gatherer.games.len()).await;
            scores.add(game.line, game.games(&self.layout, last_start))?;
        }
        Ok(())
    }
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

/// Whether no date is written twice running, and undated rows follow them: as with merged cells.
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
