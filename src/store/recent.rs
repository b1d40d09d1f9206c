//! Reads of one document or a few. They cost the same however much is stored.

use super::database::{Failure, Index, Item, Stored, Tab};
use super::document::Document;
use super::queue::Store;
use crate::SeriesId;
use crate::format::library::WAITING;
use crate::format::season::{SeasonRecord, SharedLeague};
use crate::format::{FormatError, History, Library, Record, Unreadable};
use std::fmt;
use std::sync::Arc;

const HOUR_MS: u64 = 60 * 60 * 1000;
pub(super) const RESUME_WITHIN_MS: u64 = 12 * HOUR_MS;

/// Why a series or a league cannot be shown. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotOpened {
    /// Nothing is stored under the id of this kind of document.
    Missing(&'static str),
    /// What is stored is damaged or newer.
    Unreadable(FormatError),
    /// Storage does not work.
    Failed(Failure),
}

impl fmt::Display for NotOpened {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing(kind) => {
                write!(f, "This {kind} is not stored in this browser. It may have been deleted.")
            }
            Self::Unreadable(error) => write!(f, "{error} It is left untouched."),
            Self::Failed(failure) => write!(f, "This cannot be opened: {failure}"),
        }
    }
}

impl From<Failure> for NotOpened {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl From<FormatError> for NotOpened {
    fn from(error: FormatError) -> Self {
        Self::Unreadable(error)
    }
}

impl<T: Tab> Store<T> {
    /// A series with its undo: this tab's copy while that is unsaved, else the stored one.
    pub async fn open(&self, id: SeriesId) -> Result<Arc<Record>, NotOpened> {
        let text = self.text(&id.to_string()).await?.ok_or(NotOpened::Missing("series"))?;
        Ok(Arc::new(Record::read(&text)?))
    }

    /// What a sheet that shows `shown` should show now.
    pub async fn catch_up(&self, shown: Arc<Record>) -> Result<Arc<Record>, NotOpened> {
        match self.text(&shown.key()).await? {
            Some(text) if History::of_stored(&text).as_ref() == Some(&shown.history) => Ok(shown),
            Some(text) => Ok(Arc::new(Record::read(&text)?)),
            None if self.store_again(shown.clone()) => Ok(shown),
            None => Err(NotOpened::Missing("series")),
        }
    }

    /// Whether a copy of the document with this key waits for a choice.
    pub async fn has_waiting_copy(&self, key: &str) -> bool {
        self.texts(&format!("{key}{WAITING}")).await.is_ok_and(|copies| !copies.is_empty())
    }

    /// Whether a league is stored, or a bowler's copy of one.
    pub(crate) async fn has_league(&self) -> bool {
        let has = async |prefix| self.texts(prefix).await.is_ok_and(|texts| !texts.is_empty());
        has(SeasonRecord::PREFIX).await || has(SharedLeague::PREFIX).await
    }

    /// Whether anything is stored, or on its way. Where storage fails there is nothing to offer.
    pub(crate) async fn has_any(&self) -> bool {
        let latest = self.latest_texts(Index::Changed, 1).await;
        !self.is_empty() || latest.is_ok_and(|latest| !latest.is_empty())
    }

    /// The last series of an index, after this tab's unsaved ones.
    pub async fn latest(&self, index: Index, most: usize) -> Result<Library, Failure> {
        let mut library = Library::default();
        let is_series = |key: &str| SeriesId::read(key).is_some();
        for (key, text) in self.with_unsaved(self.latest_texts(index, most).await?, is_series) {
            if is_series(&key) && !library.add_series(&key, &text) {
                library.unreadable.push(Unreadable { key, text });
            }
        }
        library.records.retain(|record| index == Index::Changed || record.series.is_unfinished());
        Ok(library)
    }

    /// The series that was scored last, if that was in the twelve hours before `now`.
    pub async fn in_progress(&self, now: u64) -> Result<Option<SeriesId>, NotOpened> {
        let stored = self.latest_texts(Index::Changed, 1).await;
        if let Some(unsaved) = self.last_unsaved_series() {
            return Ok(Some(unsaved));
        }
        // Another document is last only where no series was ever scored.
        let is_series = |(key, _): &Stored| SeriesId::read(key).is_some();
        let Some((_, text)) = stored?.pop().filter(is_series) else { return Ok(None) };
        let record = Record::read_without_undo(&text)?;
        Ok((now.saturating_sub(record.changed) < RESUME_WITHIN_MS).then(|| record.series.id()))
    }

    /// Queues an open document that is missing, unless someone removed it. Returns whether it did.
    pub(super) fn store_again(&self, document: Arc<dyn Document>) -> bool {
        let was_cleared = !self.was_removed(&document.key());
        if was_cleared {
            self.warn("This browser’s storage was cleared. What is open here is stored again.");
            self.save(document);
        }
        was_cleared
    }

    /// The text under a key. This tab's unsaved copy stands for the stored one.
    pub(super) async fn text(&self, key: &str) -> Result<Option<String>, Failure> {
        let unsaved = || self.queued(key).map(|document| document.item().text);
        if let Some(text) = unsaved() {
            return Ok(Some(text));
        }
        let stored = self.reading(async || self.tab.get(key).await).await;
        // A ball may have been entered during the read.
        unsaved().map_or(stored, |text| Ok(Some(text)))
    }

    /// The same for all keys that start so.
    pub(super) async fn texts(&self, prefix: &str) -> Result<Vec<Stored>, Failure> {
        let stored = or_nothing(self.reading(async || self.tab.with_prefix(prefix).await).await)?;
        Ok(self.with_unsaved(stored, |key| key.starts_with(prefix)))
    }

    /// Puts this tab's wanted unsaved texts first, the latest of them before the others, and leaves their
    /// stored copies out.
    fn with_unsaved(
        &self,
        mut stored: Vec<Stored>,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Vec<Stored> {
        for Item { key, text, .. } in self.unsaved_where(is_wanted) {
            stored.retain(|(old, _)| *old != key);
            stored.insert(0, (key, text));
        }
        stored
    }

    async fn latest_texts(&self, index: Index, most: usize) -> Result<Vec<Stored>, Failure> {
        // What a wrong clock has put in the future would be the latest for years.
        let until = if index == Index::Changed { self.tab.now() + HOUR_MS } else { u64::MAX };
        or_nothing(self.reading(async || self.tab.latest(index, until, most).await).await)
    }
}

/// Where storage is blocked nothing was ever stored. Any other failure hides what was.
pub(super) fn or_nothing<V: Default>(read: Result<V, Failure>) -> Result<V, Failure> {
    match read {
        Err(Failure::Blocked) => Ok(V::default()),
        read => read,
    }
}
