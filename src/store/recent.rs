//! Reads of one series or a few. They cost the same however much is stored.

use super::database::{Failure, Index, Stored, Tab};
use super::queue::{Event, Store};
use crate::SeriesId;
use crate::format::{FormatError, Library, Record, StoredLeague};
use std::fmt;
use std::sync::Arc;

const HOUR_MS: u64 = 60 * 60 * 1000;
pub(super) const RESUME_WITHIN_MS: u64 = 12 * HOUR_MS;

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

impl From<Failure> for NotOpened {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl<T: Tab> Store<T> {
    /// A series with its undo: this tab's copy while that is unsaved, else the stored one.
    pub async fn open(&self, id: SeriesId) -> Result<Arc<Record>, NotOpened> {
        self.newest(id, None).await
    }

    /// What a sheet that shows `shown` should show now. One that went with the site's storage, and
    /// not because someone removed it, is queued again.
    pub async fn catch_up(&self, shown: Arc<Record>) -> Result<Arc<Record>, NotOpened> {
        let id = shown.series.id();
        match self.newest(id, Some(&shown)).await {
            Err(NotOpened::Missing) if !self.was_removed(id) => {
                let sentence =
                    "This browser’s storage was cleared. The open series is stored again.";
                (self.tell)(Event::Warning(sentence.into()));
                self.save(shown.clone(), "the series".into());
                Ok(shown)
            }
            opened => opened,
        }
    }

    /// Whether any series is stored, or on its way. Where storage fails there is none to offer.
    pub async fn has_any(&self) -> bool {
        let latest = self.latest_texts(Index::Changed, 1).await;
        !self.queue.borrow().is_empty() || latest.is_ok_and(|latest| !latest.is_empty())
    }

    /// The last records of an index, after this tab's unsaved ones.
    pub async fn latest(&self, index: Index, most: usize) -> Result<Library, Failure> {
        let mut library = Library::default();
        for (key, text) in self.latest_texts(index, most).await? {
            library.add_stored(key, text);
        }
        put_first(&mut library, &self.unsaved());
        library.records.retain(|record| index == Index::Changed || record.series.is_unfinished());
        Ok(library)
    }

    /// The series that was scored last, if that was in the twelve hours before `now`.
    pub async fn in_progress(&self, now: u64) -> Result<Option<SeriesId>, NotOpened> {
        let stored = self.latest_texts(Index::Changed, 1).await;
        if let Some(unsaved) = self.queue.borrow().last() {
            return Ok(Some(unsaved.record.series.id()));
        }
        // A league is last only where no series was ever scored.
        let is_series = |(key, _): &Stored| !key.starts_with(StoredLeague::PREFIX);
        let Some((_, text)) = stored?.pop().filter(is_series) else { return Ok(None) };
        let record = self.load_reader().await?(&text).map_err(NotOpened::Unreadable)?;
        Ok((now.saturating_sub(record.changed) < RESUME_WITHIN_MS).then(|| record.series.id()))
    }

    async fn latest_texts(&self, index: Index, most: usize) -> Result<Vec<Stored>, Failure> {
        // What a wrong clock has put in the future would be the latest for years.
        let until = if index == Index::Changed { self.tab.now() + HOUR_MS } else { u64::MAX };
        or_nothing(self.reading(async || self.tab.latest(index, until, most).await).await)
    }

    async fn newest(
        &self,
        id: SeriesId,
        shown: Option<&Arc<Record>>,
    ) -> Result<Arc<Record>, NotOpened> {
        if let Some(unsaved) = self.unsaved_with_id(id) {
            return Ok(unsaved);
        }
        loop {
            let stored = self.reading(async || self.tab.get(&id.to_string()).await).await;
            // A ball may have been entered during the read.
            if let Some(unsaved) = self.unsaved_with_id(id) {
                return Ok(unsaved);
            }
            let text = stored?.ok_or(NotOpened::Missing)?;
            if let Some(shown) = shown.filter(|shown| self.is_last_seen(&text, &shown.history)) {
                return Ok(shown.clone());
            }
            // Whole frames may be bowled while the reader loads, so the text is then read again.
            let Some(read) = self.reader.get() else {
                self.load_reader().await?;
                continue;
            };
            let record = read(&text).map_err(NotOpened::Unreadable)?;
            self.see(text, &record.history);
            return Ok(Arc::new(record));
        }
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
