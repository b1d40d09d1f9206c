use std::fmt;

/// Why a whole record, file or link cannot be read. It prints as a sentence that says what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FormatError {
    /// A stored series that does not pass the checks.
    DamagedRecord,
    /// Something written by a later release.
    Newer,
    /// JSON that is no backup.
    NotABackup,
    /// A backup that is cut off or damaged.
    DamagedBackup,
    /// A link that is cut off or altered.
    DamagedLink,
    /// A spreadsheet in its own format.
    Workbook,
    /// A file that is not text.
    NotText,
    /// A score file above [`MAX_BYTES`](super::import::MAX_BYTES).
    TooLarge,
    /// A score file above [`MAX_LINES`](super::import::MAX_LINES) games.
    TooManyGames,
    /// Text with no games in it, or with more unread lines than a score file can have.
    NoGames,
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::DamagedRecord => "This series is damaged and cannot be read.",
            Self::Newer => "This comes from a newer version of Tenpin. Close Tenpin’s tabs and open it again while online.",
            Self::NotABackup => "This file is not a Tenpin backup or a score file.",
            Self::DamagedBackup => "This backup is cut off or damaged, so nothing was read from it.",
            Self::DamagedLink => "This link is cut off or altered. Ask for it again.",
            Self::Workbook => "This is a workbook. Save its sheet as CSV, or copy its cells and paste them here.",
            Self::NotText => "This file is not text. Choose a CSV file, a text file or a Tenpin backup.",
            Self::TooLarge => "This file is larger than 20 MB. Split it into smaller ones.",
            Self::TooManyGames => "This file has more than 50,000 games. Split it into smaller ones.",
            Self::NoGames => "No games were found. Write one a line, such as “Ann: X 7/ 9-”, or use a table with a header.",
        })
    }
}

impl std::error::Error for FormatError {}
