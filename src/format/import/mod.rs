//! One reader for score files, pasted text, links and backups. It reads alone only what is certain:
//! what it cannot read it lists, and what it cannot tell it asks.
//!
//! A source becomes a [`Grid`], each column gets a [`Role`], the rows give games, and each game goes
//! through the engine's checks. What the games do to those that are stored is decided in
//! [`store::import`](crate::store::import).
//!
//! ```
//! use tenpin::format::import::Import;
//! use tenpin::format::{Pace, at_once};
//!
//! let text = "Ann: X 7/ 9- X -8 8/ -6 X X X81\nBen: 301\nCy: 100 110 210";
//! let import = at_once(Import::read(text.as_bytes(), &Pace::default()))?;
//! assert_eq!(import.unread()[0].line, 2);
//! assert_eq!(import.unclear_lines()[0].readings, ["Cy: 100, 110, 210", "Cy: 100, 110"]);
//! # Ok::<(), tenpin::format::FormatError>(())
//! ```

mod answers;
pub(super) mod balls;
mod builder;
pub(crate) mod dates;
mod file_game;
pub(super) mod finder;
mod game;
mod headers;
mod notes;
mod record;
mod role;
mod score_cell;
mod score_list;
mod scores;
mod sheets;
mod source;
mod table;
pub(super) mod unread;
pub(super) mod words;

pub use answers::{Answers, UnclearLine};
pub(crate) use builder::SeriesBuilder;
pub use dates::DateOrder;
pub(crate) use file_game::{FileGame, Part};
pub(crate) use game::{Origin, ReadGame};
pub(crate) use record::ImportRecord;
pub use role::Role;
pub use scores::MAX_LINES;
pub(crate) use scores::Scores;
pub use sheets::Sheets;
pub use source::{
    Grid, MAX_BYTES, MAX_CELLS, MAX_ROWS, MAX_UNPACKED_BYTES, Row, decode, is_workbook, plain_text,
    read_workbook,
};
pub use table::{Certainty, Table};
pub use unread::Unread;

use super::{FormatError, Library, Pace, read_backup, read_links};
use crate::{Date, name_key};
use std::collections::HashSet;
use std::sync::Arc;

/// So many lines tell a table from notes.
const FIRST_LINES: usize = 300;

/// What a file holds.
pub struct Import {
    pub(crate) content: Content,
    /// One for each sheet that is read, all of one layout.
    tables: Vec<Table>,
    is_backup: bool,
}

pub(crate) enum Content {
    /// A backup, or the one series of a link.
    Copies(Library),
    Scores(Scores),
}

impl Import {
    /// Refuses a file by its size and first bytes, before the rest is loaded.
    pub fn check_start(start: &[u8], size: u64) -> Result<(), FormatError> {
        source::check_start(start, size)
    }

    /// Reads text in any usual encoding, or the likeliest [`Sheets`] of a workbook.
    pub async fn read(bytes: &[u8], pace: &Pace) -> Result<Self, FormatError> {
        Self::check_start(&bytes[..bytes.len().min(1024)], bytes.len() as u64)?;
        if !is_workbook(bytes) {
            return Self::of_text(&decode(bytes)?, pace).await;
        }
        let choices = Sheets::choices(read_workbook(bytes, pace).await?);
        let likeliest = choices.iter().find(|sheets| sheets.is_likeliest);
        Self::of_sheets(likeliest.ok_or(FormatError::NoGames)?, pace).await
    }

    /// Reads text that [`decode`] or [`plain_text`] gave.
    pub async fn of_text(text: &str, pace: &Pace) -> Result<Self, FormatError> {
        let copies = |library| Self {
            content: Content::Copies(library),
            tables: Vec::new(),
            is_backup: false,
        };
        if source::is_json_object(text) {
            return Ok(Self { is_backup: true, ..copies(read_backup(text, pace).await?) });
        } else if text.len() > 3 * MAX_BYTES {
            // No encoding grows more than threefold.
            return Err(FormatError::TooLarge);
        }
        source::refuse_other_programs(text)?;
        let top_length = text.split_inclusive('\n').take(FIRST_LINES).map(str::len).sum();
        let top = Arc::new(Grid::of_text(&text[..top_length], &Pace::default()).await?);
        if Table::of(&top).is_some() {
            Self::of_grid(&Arc::new(Grid::of_text(text, pace).await?), pace).await
        } else if let Some(linked) = read_links(text) {
            Ok(copies(linked?))
        } else {
            let scores = notes::read((1..).zip(text.lines()), text.lines().count(), pace).await?;
            Self::of_scores(scores, Vec::new())
        }
    }

    /// Reads one sheet.
    pub async fn of_grid(grid: &Arc<Grid>, pace: &Pace) -> Result<Self, FormatError> {
        if let Some(table) = Table::of(grid) {
            return Self::of_tables(vec![table], pace).await;
        }
        let line = |row: &Row| (row.line, row.filled().collect::<Vec<_>>().join("\t"));
        Self::of_scores(
            notes::read(grid.rows.iter().map(line), grid.rows.len(), pace).await?,
            Vec::new(),
        )
    }

    /// Reads one of a workbook's [choices](Sheets::choices).
    pub async fn of_sheets(sheets: &Sheets, pace: &Pace) -> Result<Self, FormatError> {
        match &sheets.grids[..] {
            [grid] => Self::of_grid(grid, pace).await,
            grids => Self::of_tables(grids.iter().filter_map(Table::of).collect(), pace).await,
        }
    }

    async fn of_tables(tables: Vec<Table>, pace: &Pace) -> Result<Self, FormatError> {
        Self::of_scores(table::walk::read(&tables, pace).await?, tables)
    }

    fn of_scores(scores: Scores, tables: Vec<Table>) -> Result<Self, FormatError> {
        if scores.is_void() {
            return Err(FormatError::NoGames);
        }
        Ok(Self { content: Content::Scores(scores), tables, is_backup: false })
    }

    /// What the file holds, if it is a backup.
    pub fn backup(&self) -> Option<&Library> {
        match &self.content {
            Content::Copies(library) if self.is_backup => Some(library),
            _ => None,
        }
    }

    /// The table with its columns' roles; `None` for notes, a link or a backup.
    pub fn table(&self) -> Option<&Table> {
        self.tables.first()
    }

    /// The same table, read with a role for each column. It asks for no columns.
    ///
    /// ```
    /// use tenpin::format::import::{Import, Role};
    /// use tenpin::format::{Pace, at_once};
    ///
    /// let pace = Pace::default();
    /// let import = at_once(Import::read(b"Date,Wren,Otto\n2025-06-17,134,98", &pace))?;
    /// let proposal = import.table().unwrap().roles();
    /// assert!(import.asks_columns());
    /// assert_eq!(proposal, [Role::Date, Role::PlayerScores, Role::PlayerScores]);
    /// assert!(at_once(import.with_roles(&proposal, &pace))?.unread().is_empty());
    /// # Ok::<(), tenpin::format::FormatError>(())
    /// ```
    pub async fn with_roles(&self, roles: &[Role], pace: &Pace) -> Result<Self, FormatError> {
        Self::of_tables(self.tables.iter().map(|table| table.with_roles(roles)).collect(), pace)
            .await
    }

    /// The lines that were not read, with the cause of each.
    pub fn unread(&self) -> &[Unread] {
        self.scores().map_or(&[], |scores| &scores.unread)
    }

    /// The lines of notes that give no game until [`Answers::readings`] says how to read them.
    pub fn unclear_lines(&self) -> &[UnclearLine] {
        self.scores().map_or(&[], |scores| &scores.unclear)
    }

    /// Whether the table's roles are only a proposal. It has no games until [`Import::with_roles`].
    pub fn asks_columns(&self) -> bool {
        self.table().is_some_and(|table| table.certainty() == Certainty::Proposed)
    }

    /// Whether some games have no name.
    pub fn asks_whose(&self) -> bool {
        self.games().iter().any(|game| game.members[0].name.is_empty())
    }

    /// Whether some dates can be read two ways, and no other date settles it.
    pub fn asks_date_order(&self) -> bool {
        self.unclear_date().is_some()
    }

    /// The first such date, with the month first and with the day first.
    pub fn unclear_date(&self) -> Option<[Date; 2]> {
        let scores = self.scores().filter(|scores| scores.dates.order().is_none())?;
        scores.games.iter().find_map(|game| game.day.both_ways())
    }

    /// Whether these answers are all that the file needs.
    pub fn is_answered(&self, answers: &Answers) -> bool {
        !self.asks_columns()
            && (!self.asks_whose() || answers.name().is_some())
            && (!self.asks_date_order() || answers.date_order.is_some())
            && self
                .unclear_lines()
                .iter()
                .all(|unclear| answers.readings.contains_key(&unclear.line))
    }

    /// The names in notes that are none of `players`. Any word before a score may be such a name, so
    /// a person should see them, and put the false ones in [`Answers::turned_down`].
    pub fn new_names(&self, players: &[String], answers: &Answers) -> Vec<String> {
        let mut known: HashSet<String> = players.iter().map(|name| name_key(name)).collect();
        let notes = self.scores().filter(|_| self.tables.is_empty());
        let names =
            notes.into_iter().flat_map(|scores| scores.chosen(answers)).map(ReadGame::owner);
        names
            .filter(|name| !name.is_empty() && known.insert(name_key(name)))
            .map(Into::into)
            .collect()
    }

    /// The first line with a date after `today`, and that date. It is most likely a slip.
    pub fn future_date(&self, today: Date, answers: &Answers) -> Option<(usize, Date)> {
        let scores = self.scores()?;
        let order = scores.dates.order().or(answers.date_order);
        let settled =
            scores.chosen(answers).filter(|game| order.is_some() || game.day.both_ways().is_none());
        let mut dates = settled.filter_map(|game| Some((game.origin.line, game.day.date(order)?)));
        dates.find(|&(_, date)| date > today)
    }

    fn games(&self) -> &[ReadGame] {
        self.scores().map_or(&[], |scores| &scores.games)
    }

    fn scores(&self) -> Option<&Scores> {
        match &self.content {
            Content::Scores(scores) => Some(scores),
            Content::Copies(_) => None,
        }
    }
}
