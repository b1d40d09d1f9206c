//! All the stored series at once: reading them, adding to them and putting them right.

use super::database::{Batch, Entry, Failure, Index, Outcome, Tab};
use super::merge::Additions;
use super::queue::Store;
use super::recent::{NotOpened, RESUME_WITHIN_MS, or_nothing, put_first};
use super::undo::Undo;
use crate::format::{History, Library, Pace, Record, Unreadable};
use crate::{BowlingError, Series, SeriesId};
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::Arc;

/// How many removed keys are remembered for a tab that may still have one of them open.
const REMOVALS_NOTED: usize = 2000;
const TRIES_FOR_AN_EDIT: usize = 3;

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

impl<T: Tab> Store<T> {
    /// Everything, newest first, with this tab's unsaved series in place of their stored copies.
    pub async fn library(&self, pace: &Pace) -> Result<Library, Failure> {
        self.unstash().await?;
        let (unsaved, leagues) = (self.unsaved(), self.unsaved_leagues());
        let mut library = or_nothing(self.reading(async || self.read_all(pace).await).await)?;
        put_first(&mut library, &unsaved);
        leagues.iter().for_each(|league| league.put_into(&mut library.leagues));
        library.sort();
        Ok(library)
    }

    /// Stores all of it or nothing, and returns what [`Store::undo`] needs to take it back.
    pub async fn add(&self, additions: &Additions, pace: &Pace) -> Result<Undo, NotChanged> {
        if !additions.is_settled() {
            return Err(NotChanged::Unsettled);
        }
        let batch = self.batch_of(additions, pace).await?;
        let updated = additions.updated.iter().map(|record| record.series.id());
        let removed = additions.removed.iter().map(|(id, history)| (*id, history));
        let seen = updated.zip(&additions.replaced).chain(removed).collect();
        let before = self.replace(&batch, &seen, pace).await?;
        Ok(Undo::of(&batch, before))
    }

    /// Edits series in one transaction. Returns why each that was left alone refused.
    pub async fn edit(
        &self,
        ids: &[SeriesId],
        edit: &dyn Fn(&mut Series) -> Result<(), BowlingError>,
        pace: &Pace,
    ) -> Result<Vec<BowlingError>, NotChanged> {
        // A ball from another tab is no reason to give up: the edit holds for the newer copy too.
        for _ in 0..TRIES_FOR_AN_EDIT {
            match self.edit_once(ids, edit, pace).await {
                Err(NotChanged::Overtaken) => {}
                outcome => return outcome,
            }
        }
        Err(NotChanged::Overtaken)
    }

    /// Deletes a series, saved or not. A tab that is scoring it cannot bring it back unasked.
    pub async fn delete(&self, id: SeriesId) -> Result<(), NotChanged> {
        let batch = Batch { removing: vec![id.to_string()], ..Batch::default() };
        self.forget(id);
        self.write_batch(&batch, &|_, _| true, &Pace::default()).await
    }

    /// Writes past the queue, and keeps the note of what is removed on purpose.
    pub(super) async fn write_batch(
        &self,
        batch: &Batch,
        may_change: &dyn Fn(&str, Option<&str>) -> bool,
        pace: &Pace,
    ) -> Result<(), NotChanged> {
        // Noted first, since another tab may write as soon as the transaction is over.
        let earlier = self.tab.removed();
        let adding: HashSet<&str> = batch.adding.iter().map(|entry| entry.key.as_str()).collect();
        let keys = batch.removing.iter().map(String::as_str).chain(earlier.split_whitespace());
        let keys = keys.filter(|key| !adding.contains(key)).take(REMOVALS_NOTED);
        self.tab.note_removed(&keys.flat_map(|key| [key, " "]).collect::<String>());

        let outcome = self.writing(self.tab.write(batch, may_change, pace)).await;
        if outcome == Ok(Outcome::Written) {
            return Ok(());
        }
        self.tab.note_removed(&earlier);
        Err(outcome.map_or_else(NotChanged::Failed, |_| NotChanged::Overtaken))
    }

    async fn batch_of(&self, additions: &Additions, pace: &Pace) -> Result<Batch, Failure> {
        let mut batch = Batch::default();
        let is_scored = additions.added.iter().any(|record| record.changed > 0);
        let latest = if is_scored { self.behind_own_games().await? } else { 0 };
        let count = additions.added.len() + additions.updated.len();
        for (index, record) in additions.added.iter().enumerate() {
            pace.step(index, count).await;
            batch.adding.push(match record.changed > latest {
                true => Entry::from(&Record { changed: latest, ..record.clone() }),
                false => Entry::from(record),
            });
        }
        for (index, record) in additions.updated.iter().enumerate() {
            pace.step(additions.added.len() + index, count).await;
            batch.replacing.push(Entry::from(record));
        }
        batch.adding.extend(additions.leagues.iter().map(Entry::from));
        for Unreadable { key, text } in additions.unreadable.iter().cloned() {
            batch.adding.push(Entry { key, text, changed: 0, is_unfinished: false });
        }
        batch.removing.extend(additions.removed.iter().map(|(id, _)| id.to_string()));
        Ok(batch)
    }

    /// The latest time that a series from elsewhere may have, whatever that device's clock said, so
    /// that it is never taken for the game in progress here.
    async fn behind_own_games(&self) -> Result<u64, Failure> {
        let latest = self.latest(Index::Changed, 1).await?;
        let own = latest.records.first().and_then(|record| record.changed.checked_sub(1));
        Ok(self.tab.now().saturating_sub(RESUME_WITHIN_MS).min(own.unwrap_or(u64::MAX)))
    }

    async fn edit_once(
        &self,
        ids: &[SeriesId],
        edit: &dyn Fn(&mut Series) -> Result<(), BowlingError>,
        pace: &Pace,
    ) -> Result<Vec<BowlingError>, NotChanged> {
        let (mut edited, mut refusals) = (Vec::new(), Vec::new());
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
                edited.push(record);
            }
        }
        if !edited.is_empty() {
            let replacing = edited.iter().map(Entry::from).collect();
            let seen = edited.iter().map(|record| (record.series.id(), &record.history)).collect();
            self.replace(&Batch { replacing, ..Batch::default() }, &seen, pace).await?;
        }
        Ok(refusals)
    }

    /// Changes only series that are no further on than their histories in `seen`, and returns the
    /// texts that they had. This tab's unsaved copy stands for the stored one.
    async fn replace(
        &self,
        batch: &Batch,
        seen: &HashMap<SeriesId, &History>,
        pace: &Pace,
    ) -> Result<HashMap<String, String>, NotChanged> {
        let before = RefCell::new(HashMap::new());
        let may_change = |key: &str, stored: Option<&str>| {
            let Some((&id, seen)) = SeriesId::read(key).and_then(|id| seen.get_key_value(&id))
            else {
                return false;
            };
            let unsaved = self.unsaved_with_id(id).map(|record| record.write());
            let mut copies = unsaved.as_deref().into_iter().chain(stored).peekable();
            let Some(&latest) = copies.peek() else { return false };
            before.borrow_mut().insert(key.to_string(), latest.to_string());
            copies.all(|text| {
                Record::read_without_undo(text).is_ok_and(|own| seen.includes(&own.history))
            })
        };
        self.write_batch(batch, &may_change, pace).await?;
        for unsaved in self.unsaved() {
            let id = unsaved.series.id();
            if seen.get(&id).is_some_and(|seen| seen.includes(&unsaved.history)) {
                self.forget(id);
            }
        }
        Ok(before.into_inner())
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
