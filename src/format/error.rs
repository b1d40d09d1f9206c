use std::fmt;

/// Why a whole record, file or link cannot be read. It prints as a sentence that says what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FormatError {
    /// A stored series that does not pass the checks.
    DamagedRecord,
    /// A stored league that does not pass the checks.
    DamagedLeague,
    /// A stored event that does not pass the checks.
    DamagedEvent,
    /// Something written by a later release.
    Newer,
    /// JSON that is no backup.
    NotABackup,
    /// A backup that is cut off or damaged.
    DamagedBackup,
    /// A link that is cut off or altered.
    DamagedLink,
    /// A workbook that is damaged, locked or of a kind that is not read.
    Workbook,
    /// A file that is not text.
    NotText,
    /// A score file above [`MAX_BYTES`](super::import::MAX_BYTES).
    TooLarge,
    /// A score file above [`MAX_LINES`](super::import::MAX_LINES) games.
    TooManyGames,
    /// Text with no games in it.
    NoGames,
    /// A table above [`MAX_ROWS`](super::import::MAX_ROWS).
    TooManyRows,
    /// More than [`MAX_LINES`](super::import::MAX_LINES) unread lines, and the first of them.
    TooManyUnread(super::import::unread::Unread),
    /// A workbook above [`MAX_UNPACKED_BYTES`](super::import::MAX_UNPACKED_BYTES) or
    /// [`MAX_CELLS`](super::import::MAX_CELLS).
    WorkbookTooLarge,
    /// Another program's data, in the named language.
    OtherProgram(&'static str),
}

const READS: &str =
    "Tenpin reads workbooks, CSV files, notes with a game a line, and its own backups.";

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::DamagedRecord => "This series is damaged and cannot be read.",
            Self::DamagedEvent => "This event is damaged and cannot be read.",
            Self::DamagedLeague => "This league is damaged and cannot be read.",
            Self::Newer => "This comes from a newer version of Tenpin. Close Tenpin’s tabs and open it again while online.",
            Self::NotABackup => return write!(f, "This looks like another program’s JSON, and is not a Tenpin backup. {READS}"),
            Self::OtherProgram(kind) => return write!(f, "This looks like another program’s {kind}. {READS}"),
            Self::DamagedBackup => "This backup is cut off or damaged, so nothing was read from it.",
            Self::DamagedLink => "This link is cut off or altered. Ask for it again.",
            Self::Workbook => "This workbook is damaged, has a password, or is not .xlsx, .xls or .ods. Save its sheet as CSV, or copy its cells and paste them here.",
            Self::WorkbookTooLarge => "This workbook is too large: it unpacks to more than 100 MB, or has more than 5 million cells. Save the sheet with the games as CSV.",
            Self::NotText => "This file is not text, or its encoding cannot be told. Choose a workbook, a Tenpin backup, or a CSV or text file saved as UTF-8.",
            Self::TooLarge => "This file is larger than 20 MB. Split it into smaller ones.",
            Self::TooManyGames => "This file has more than 50,000 games. Split it into smaller ones.",
            Self::TooManyRows => "This file has too many lines: more than 50,000 games would take. Split it into smaller ones.",
            Self::TooManyUnread(first) => return write!(f, "More than 50,000 lines could not be read, so nothing was. Line {}: {}", first.line, first.cause),
            Self::NoGames => "No games were found. Write one a line, such as “Ann: X 7/ 9-”, or use a table with a header.",
        })
    }
}

impl std::error::Error for FormatError {}
