//! Reads of one series or a few. They cost the same however much is stored.

use super::database::{Failure, Index, Tab};
use super::queue::Store;
use crate::SeriesId;
use crate::format::{FormatError, Library, Record};
use std::fmt;
use std::sync::Arc;

const RESUME_WITHIN_MS: u64 = 12 * 60 * 60 * 1000;

/// Why a series cannot be shown. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotOpened {
    /// Nothing is stored under its id.
    Missing,
    /// What is stored is damaged or newer.
    Unreadable(FormatError),
    /// Storage does not work.
    Failed(Failure),
}

impl fmt::Display for NotOpened {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing => {
                f.write_str("This series is not stored in this browser. It may have been deleted.")
            }
            Self::Unreadable(error) => write!(f, "{error} It is left untouched."),
            Self::Failed(failure) => write!(f, "The series cannot be opened: {failure}"),
        }
    }
}

impl<T: Tab> Store<T> {
    /// A series with its undo: this tab's copy while that is unsaved, else the stored one.
    pub async fn open(&self, id: SeriesId) -> Result<Arc<Record>, NotOpened> {
        if let Some(unsaved) = self.unsaved_with_id(id) {
            return Ok(unsaved);
        }
        let stored = self.noting(self.tab.get(&id.to_string()).await);
        // A ball may have been entered during the read.
        if let Some(unsaved) = self.unsaved_with_id(id) {
            return Ok(unsaved);
        }
        let text = stored.map_err(NotOpened::Failed)?.ok_or(NotOpened::Missing)?;
        Record::read(&text).map(Arc::new).map_err(NotOpened::Unreadable)
    }

    /// The last records of an index, after this tab's unsaved ones.
    pub async fn latest(&self, index: Index, most: usize) -> Result<Library, Failure> {
        let unsaved = self.unsaved();
        let mut library = Library::default();
        for (key, text) in or_nothing(self.noting(self.tab.latest(index, most).await))? {
            library.add_stored(key, text);
        }
        put_first(&mut library, &unsaved);
        library.records.retain(|record| index == Index::Changed || record.series.is_unfinished());
        Ok(library)
    }

    /// The series that was scored last, if that was in the twelve hours before `now`.
    pub async fn in_progress(&self, now: u64) -> Result<Option<SeriesId>, NotOpened> {
        let latest = self.latest(Index::Changed, 1).await.map_err(NotOpened::Failed)?;
        if let ([], [kept]) = (&latest.records[..], &latest.unreadable[..]) {
            let error = Record::read(&kept.text).err().unwrap_or(FormatError::DamagedRecord);
            return Err(NotOpened::Unreadable(error));
        }
        let is_fresh = |record: &&Record| now.saturating_sub(record.changed) < RESUME_WITHIN_MS;
        Ok(latest.records.first().filter(is_fresh).map(|record| record.series.id()))
    }
}

/// Where storage is blocked nothing was ever stored. Any other failure hides what was.
pub(super) fn or_nothing<V: Default>(read: Result<V, Failure>) -> Result<V, Failure> {
    match read {
        Err(Failure::Blocked) => Ok(V::default()),
        read => read,
    }
}

/// Puts unsaved records in the place of their stored copies.
pub(super) fn put_first(library: &mut Library, unsaved: &[Arc<Record>]) {
    for record in unsaved {
        library.records.retain(|stored| stored.series.id() != record.series.id());
        library.records.insert(0, Record::clone(record));
    }
}
