use super::database::Failure;
use std::fmt;

/// Why a write changed nothing. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotChanged {
    /// Another tab changed one of the series since it was read.
    Overtaken,
    /// A conflict has no choice yet.
    Unsettled,
    /// What was to be undone has been changed since.
    ChangedSince,
    /// Storage does not work.
    Failed(Failure),
}

impl From<Failure> for NotChanged {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl fmt::Display for NotChanged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Nothing was changed: ")?;
        match self {
            Self::Overtaken => f.write_str("another tab changed these games meanwhile. Try again."),
            Self::Unsettled => f.write_str("choose first where the copies disagree."),
            Self::ChangedSince => {
                f.write_str("these games have been changed since, and that would be lost.")
            }
            Self::Failed(failure) => failure.fmt(f),
        }
    }
}
