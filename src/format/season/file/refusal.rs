use crate::engine::season::MatchRules;
use std::fmt;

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
