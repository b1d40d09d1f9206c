//! All the stored series at once: reading them, adding to them and putting them right.

use super::database::{Entry, Failure, Outcome, Tab};
use super::merge::Additions;
use super::queue::{Store, may_replace};
use super::recent::{NotOpened, or_nothing, put_first};
use crate::format::{History, Library, Pace, Record, Unreadable};
use crate::{BowlingError, Series, SeriesId};
use std::fmt;
use std::sync::Arc;

/// Why a write changed nothing. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotChanged {
    /// Another tab changed one of the series since it was read.
    Overtaken,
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
            Self::Failed(failure) => failure.fmt(f),
        }
    }
}

impl<T: Tab> Store<T> {
    /// Everything, newest first, with this tab's unsaved series in place of their stored copies.
    pub async fn library(&self, pace: &Pace) -> Result<Library, Failure> {
        let (unsaved, leagues) = (self.unsaved(), self.unsaved_leagues());
        let mut library = or_nothing(self.noting(self.read_all(pace).await))?;
        put_first(&mut library, &unsaved);
        leagues.iter().for_each(|league| league.put_into(&mut library.leagues));
        library.sort();
        Ok(library)
    }

    /// Stores all of it or nothing.
    pub async fn add(&self, additions: &Additions, pace: &Pace) -> Result<(), NotChanged> {
        let mut adding = Vec::new();
        for (index, record) in additions.added.iter().enumerate() {
            pace.step(index, additions.added.len()).await;
            adding.push(Entry::from(record));
        }
        adding.extend(additions.leagues.iter().map(Entry::from));
        for Unreadable { key, text } in additions.unreadable.iter().cloned() {
            adding.push(Entry { key, text, changed: 0, is_unfinished: false });
        }
        self.replace(&additions.updated, &additions.replaced, &adding).await
    }

    /// Edits series in one transaction. Returns why each that was left alone refused.
    pub async fn edit(
        &self,
        ids: &[SeriesId],
        edit: &dyn Fn(&mut Series) -> Result<(), BowlingError>,
        pace: &Pace,
    ) -> Result<Vec<BowlingError>, NotChanged> {
        let (mut edited, mut seen, mut refusals) = (Vec::new(), Vec::new(), Vec::new());
        let writer = self.tab.random() as u32;
        for (index, &id) in ids.iter().enumerate() {
            pace.step(index, ids.len()).await;
            let mut record = match self.open(id).await {
                Ok(record) => Arc::unwrap_or_clone(record),
                Err(NotOpened::Failed(failure)) => return Err(failure.into()),
                Err(_) => return Err(NotChanged::Overtaken),
            };
            // Housekeeping counts in a record's history, but does not make it the game in progress.
            if let Err(refusal) = record.edit(writer, edit) {
                refusals.push(refusal);
                continue;
            }
            if self.unsaved_with_id(id).is_some() {
                self.save(Arc::new(record), "an edit".into());
            } else {
                seen.push(record.history.clone());
                edited.push(record);
            }
        }
        if !edited.is_empty() {
            self.replace(&edited, &seen, &[]).await?;
        }
        Ok(refusals)
    }

    /// Deletes a series, saved or not.
    pub async fn delete(&self, id: SeriesId) -> Result<(), NotChanged> {
        self.forget(id);
        let delete = async { self.tab.delete(&id.to_string()).await.map(|()| Outcome::Written) };
        self.writing(delete).await?;
        Ok(())
    }

    /// Each of `records` may overwrite a copy that is no further on than its history in `seen`.
    async fn replace(
        &self,
        records: &[Record],
        seen: &[History],
        adding: &[Entry],
    ) -> Result<(), NotChanged> {
        let entries: Vec<Entry> = records.iter().map(Entry::from).collect();
        let may_replace = |place: usize, stored: &str| may_replace(&seen[place], stored);
        match self.writing(self.tab.write(&entries, &may_replace, adding)).await? {
            Outcome::Written => Ok(()),
            Outcome::Refused(_) => Err(NotChanged::Overtaken),
        }
    }

    async fn read_all(&self, pace: &Pace) -> Result<Library, Failure> {
        let (count, mut library, mut after) = (self.tab.count().await?, Library::default(), None);
        loop {
            let (page, bookmark) = self.tab.page(after).await?;
            for (key, text) in page {
                pace.step(library.records.len() + library.unreadable.len(), count).await;
                library.add_stored(key, text);
            }
            after = bookmark;
            if after.is_none() {
                return Ok(library);
            }
        }
    }
}
