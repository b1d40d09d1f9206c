//! One reader for score files, pasted text, links and backups. It reads alone only what is certain:
//! what it cannot read it lists, and what it cannot tell it asks.
//!
//! A source becomes a [`Grid`], each column gets a [`Role`], the rows give games, and each game goes
//! through the engine's checks. What the games do to those that are stored is decided in
//! [`store::import`](crate::store::import).
//!
//! ```
//! use tenpin::format::import::{Answers, Import};
//! use tenpin::format::{Library, Pace, at_once};
//!
//! let text = "Ann: X 7/ 9- X -8 8/ -6 X X X81\nBen: 56";
//! let import = at_once(Import::read(text.as_bytes(), &Pace::default()))?;
//! assert_eq!(import.unread()[0].line, 2);
//!
//! let (stored, answers) = (Library::default(), Answers::default());
//! let additions = at_once(import.additions(&stored, &answers, 0, &Pace::default()));
//! assert_eq!(additions.added[0].series.games()[0].lines[0].score(), 167);
//! # Ok::<(), tenpin::format::FormatError>(())
//! ```

mod balls;
mod builder;
pub(crate) mod dates;
mod game;
mod notes;
mod scores;
mod source;
mod table;
pub(super) mod words;

pub(crate) use builder::SeriesBuilder;
pub use dates::DateOrder;
pub(crate) use game::ReadGame;
pub(crate) use scores::Scores;
pub use scores::Unread;
pub use source::{
    Grid, MAX_CELLS, MAX_ROWS, MAX_UNPACKED_BYTES, Row, decode, is_workbook, plain_text,
    read_workbook,
};
pub use table::{Certainty, Role, Table};

use super::{FormatError, Library, Pace, composed, read_backup, read_links};
use std::sync::Arc;

/// The most bytes in a score file. A backup has no limit.
pub const MAX_BYTES: usize = 20 << 20;
/// The most games in a score file, and the most unread lines.
pub const MAX_LINES: usize = 50_000;
/// So many lines tell a table from notes.
const FIRST_LINES: usize = 300;

/// What a person says where a file does not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answers {
    /// Whose the games with no name are.
    pub whose: String,
    /// How to read a date such as 2/3/2025.
    pub date_order: Option<DateOrder>,
}

/// What a file holds.
pub struct Import {
    pub(crate) content: Content,
    table: Option<Table>,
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

    /// Reads text in any usual encoding, or the [likeliest sheet](Self::likeliest_sheet) of a workbook.
    pub async fn read(bytes: &[u8], pace: &Pace) -> Result<Self, FormatError> {
        Self::check_start(&bytes[..bytes.len().min(1024)], bytes.len() as u64)?;
        if !is_workbook(bytes) {
            return Self::of_text(&decode(bytes)?, pace).await;
        }
        let sheets: Vec<_> = read_workbook(bytes, pace).await?.into_iter().map(Arc::new).collect();
        Self::of_grid(&sheets[Self::likeliest_sheet(&sheets)], pace).await
    }

    /// Reads text that [`decode`] or [`plain_text`] gave.
    pub async fn of_text(text: &str, pace: &Pace) -> Result<Self, FormatError> {
        let copies = |library| Self { content: Content::Copies(library), table: None };
        if source::is_json_object(text) {
            return Ok(copies(read_backup(text, pace).await?));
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
            Self::of_notes(notes::read((1..).zip(text.lines()), text.lines().count(), pace).await?)
        }
    }

    /// Reads one sheet.
    pub async fn of_grid(grid: &Arc<Grid>, pace: &Pace) -> Result<Self, FormatError> {
        if let Some(table) = Table::of(grid) {
            return Self::of_table(table, pace).await;
        }
        let line = |row: &Row| (row.line, row.filled().collect::<Vec<_>>().join("\t"));
        Self::of_notes(notes::read(grid.rows.iter().map(line), grid.rows.len(), pace).await?)
    }

    /// The index of the first sheet that most plainly holds games.
    pub fn likeliest_sheet(sheets: &[Arc<Grid>]) -> usize {
        let doubt = |&index: &usize| match Table::of(&sheets[index]).map(|it| it.certainty()) {
            Some(Certainty::Known | Certainty::Given) => 0,
            Some(Certainty::Proposed) => 1,
            None => 2,
            Some(Certainty::Summary) => 3,
        };
        (0..sheets.len()).min_by_key(doubt).unwrap_or(0)
    }

    fn of_notes(scores: Scores) -> Result<Self, FormatError> {
        if scores.is_void() {
            return Err(FormatError::NoGames);
        }
        Ok(Self { content: Content::Scores(scores), table: None })
    }

    async fn of_table(table: Table, pace: &Pace) -> Result<Self, FormatError> {
        let scores = table.read(pace).await?;
        Ok(Self { table: Some(table), ..Self::of_notes(scores)? })
    }

    /// The table with its columns' roles; `None` for notes, a link or a backup.
    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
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
        let table = self.table.as_ref().ok_or(FormatError::NoGames)?;
        Self::of_table(table.with_roles(roles), pace).await
    }

    /// The lines that were not read, with the cause of each.
    pub fn unread(&self) -> &[Unread] {
        self.scores().map_or(&[], |scores| &scores.unread)
    }

    /// Whether the table's roles are only a proposal. It has no games until [`Import::with_roles`].
    pub fn asks_columns(&self) -> bool {
        self.table().is_some_and(|table| table.certainty() == Certainty::Proposed)
    }

    /// Whether some games have no name.
    pub fn asks_whose(&self) -> bool {
        self.scores()
            .is_some_and(|scores| scores.games.iter().any(|game| game.members[0].name.is_empty()))
    }

    /// Whether some dates can be read two ways, and no other date settles it.
    pub fn asks_date_order(&self) -> bool {
        self.scores().is_some_and(|scores| {
            scores.dates.order().is_none() && scores.games.iter().any(|game| game.day.is_unclear())
        })
    }

    /// Whether these answers are all that the file needs.
    pub fn is_answered(&self, answers: &Answers) -> bool {
        !self.asks_columns()
            && (!self.asks_whose() || answers.name().is_some())
            && (!self.asks_date_order() || answers.date_order.is_some())
    }

    fn scores(&self) -> Option<&Scores> {
        match &self.content {
            Content::Scores(scores) => Some(scores),
            Content::Copies(_) => None,
        }
    }
}

impl Answers {
    fn name(&self) -> Option<String> {
        let entrant = crate::Entrant::named(&composed(&self.whose));
        entrant.check().ok().map(|()| entrant.name)
    }
}
