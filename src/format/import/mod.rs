//! One reader for score files, pasted text and backups. It never guesses: what it cannot read it
//! lists, and what it cannot tell it asks.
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
mod columns;
pub(super) mod dates;
mod group;
mod grow;
mod known;
mod notes;
mod row;
mod scores;
mod source;
mod table;
pub(super) mod words;

pub use dates::DateOrder;
pub use scores::Unread;
pub use source::{
    Grid, MAX_CELLS, MAX_ROWS, MAX_UNPACKED_BYTES, Row, decode, is_workbook, plain_text,
    read_workbook,
};

use super::{Additions, FormatError, Library, Pace, read_backup};
use scores::Scores;

/// The most bytes in a score file. A backup has no limit.
pub const MAX_BYTES: usize = 20 << 20;
/// The most games in a score file, and the most unread lines.
pub const MAX_LINES: usize = 50_000;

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
pub struct Import(Content);

enum Content {
    Backup(Library),
    Scores(Scores),
}

impl Import {
    /// Refuses a file by its size and first bytes, before the rest is loaded.
    pub fn check_start(start: &[u8], size: u64) -> Result<(), FormatError> {
        source::check_start(start, size)
    }

    /// Reads a file in any usual encoding.
    pub async fn read(bytes: &[u8], pace: &Pace) -> Result<Self, FormatError> {
        Self::check_start(&bytes[..bytes.len().min(1024)], bytes.len() as u64)?;
        if is_workbook(bytes) {
            return Err(FormatError::Workbook);
        }
        let text = decode(bytes)?;
        source::refuse_other_programs(&text)?;
        if source::is_json_object(&text) {
            return Ok(Self(Content::Backup(read_backup(&text, pace).await?)));
        }
        let mut scores = Scores::default();
        match table::find_header(&text) {
            Some(header) => table::read(&text, header, &mut scores, pace).await?,
            None => notes::read(&text, &mut scores, pace).await?,
        }
        if scores.games.is_empty() && scores.unread.is_empty() {
            return Err(FormatError::NoGames);
        }
        Ok(Self(Content::Scores(scores)))
    }

    /// The lines that were not read, with the cause of each.
    pub fn unread(&self) -> &[Unread] {
        self.scores().map_or(&[], |scores| &scores.unread)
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
        (!self.asks_whose() || answers.name().is_some())
            && (!self.asks_date_order() || answers.date_order.is_some())
    }

    /// What the file adds to a library at the time `now`. Until [`Import::is_answered`], this is
    /// good for a preview alone.
    pub async fn additions(
        &self,
        library: &Library,
        answers: &Answers,
        now: u64,
        pace: &Pace,
    ) -> Additions {
        match &self.0 {
            Content::Backup(backup) => library.merge(backup, pace).await,
            Content::Scores(scores) => {
                let mut games = scores.answered(library, answers, pace).await;
                known::mark(&mut games, library, pace).await;
                let known_games = games.iter().filter(|game| game.is_known).count();
                let new_games = games.len() - known_games;
                let mut additions = Additions { new_games, known_games, ..Additions::default() };
                if new_games > 0 && !library.records.is_empty() {
                    grow::stored_series(&mut games, library, &mut additions, now, pace).await;
                }
                games.retain(|game| !game.is_known);
                additions.added = group::into_series(&games, library, now, pace).await;
                let sheets = additions.added.iter().flat_map(|record| record.series.games());
                let uncounted = sheets.map(|sheet| sheet.lines.len() - sheet.game_count());
                additions.new_games -= uncounted.sum::<usize>();
                additions
            }
        }
    }

    fn scores(&self) -> Option<&Scores> {
        match &self.0 {
            Content::Scores(scores) => Some(scores),
            Content::Backup(_) => None,
        }
    }
}

impl Answers {
    fn name(&self) -> Option<String> {
        let entrant = crate::Entrant::named(&self.whose);
        entrant.check().ok().map(|()| entrant.name)
    }
}
