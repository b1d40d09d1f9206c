//! All the stored documents at once: reading them, adding to them and putting them right.

use super::database::{Batch, Failure, Index, Item, Tab, WriteOutcome};
use super::document::Document;
use super::merge::Additions;
use super::not_changed::NotChanged;
use super::queue::{Store, includes};
use super::recent::{NotOpened, RESUME_WITHIN_MS, or_nothing};
use super::undo::Undo;
use crate::format::library::WAITING;
use crate::format::{History, Library, Pace, Record, Unreadable};
use crate::{BowlingError, Series, SeriesId};
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// How many removed keys are remembered for a tab that may still have one of them open.
const REMOVALS_NOTED: usize = 2000;
const TRIES_FOR_AN_EDIT: usize = 3;

impl<T: Tab> Store<T> {
    /// Everything, newest first, with this tab's unsaved documents in place of their stored copies.
    pub async fn library(&self, pace: &Pace) -> Result<Library, Failure> {
        let unsaved = self.unsaved();
        let is_stale = |key: &str| unsaved.iter().any(|item| item.key == key);
        let mut library =
            or_nothing(self.reading(async || self.read_all(&is_stale, pace).await).await)?;
        unsaved.into_iter().for_each(|item| library.add_stored(item.key, item.text));
        library.sort();
        Ok(library)
    }

    /// Only what this tab has not been able to save.
    pub fn unsaved_library(&self) -> Library {
        let mut library = Library::default();
        self.unsaved().into_iter().for_each(|item| library.add_stored(item.key, item.text));
        library
    }

    /// Stores all of it or nothing, and returns what [`Store::undo`] needs to take it back.
    pub async fn add(&self, additions: &Additions, pace: &Pace) -> Result<Undo, NotChanged> {
        if !additions.is_settled() {
            return Err(NotChanged::Unsettled);
        }
        let batch = self.batch_of(additions, pace).await?;
        let replaced = additions.replacing().map(|document| (document.key(), document.history()));
        let removed = additions.removed.iter().map(|(key, history)| (key.clone(), history));
        let before = self.replace(&batch, &replaced.chain(removed).collect(), pace).await?;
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

    /// Deletes a document, saved or not, and the copies that wait beside it. A tab that has it open
    /// cannot bring it back unasked.
    pub async fn delete(&self, key: &str) -> Result<(), NotChanged> {
        self.forget(key);
        let copies = self.texts(&format!("{key}{WAITING}")).await?.into_iter().map(|(key, _)| key);
        let batch = Batch { removing: copies.chain([key.into()]).collect(), ..Batch::default() };
        batch.removing.iter().for_each(|key| self.forget(key));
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
        let written = batch.adding.iter().chain(&batch.replacing);
        let adding: HashSet<&str> = written.map(|item| item.key.as_str()).collect();
        let keys = batch.removing.iter().map(String::as_str).chain(earlier.split_whitespace());
        let keys = keys.filter(|key| !adding.contains(key)).take(REMOVALS_NOTED);
        self.tab.note_removed(&keys.flat_map(|key| [key, " "]).collect::<String>());

        let outcome = self.writing(self.tab.write(batch, may_change, pace)).await;
        if outcome == Ok(WriteOutcome::Written) {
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
                true => Record { changed: latest, ..record.clone() }.item(),
                false => record.item(),
            });
        }
        for (index, document) in additions.replacing().enumerate() {
            pace.step(additions.added.len() + index, count).await;
            batch.replacing.push(document.item());
        }
        for Unreadable { key, text } in additions.unreadable.iter().cloned() {
            batch.adding.push(Item::unlisted(key, text));
        }
        batch.removing.extend(additions.removed.iter().map(|(key, _)| key.clone()));
        Ok(batch)
    }

    /// The latest time that a series from elsewhere may have, whatever that device's clock said, so
    /// that it is never taken for the game in progress here.
    async fn behind_own_games(&self) -> Result<u64, Failure> {
        let latest = self.latest(Index::Changed, 1).await?;
        let before_latest = latest.records.first().and_then(|record| record.changed.checked_sub(1));
        Ok(self.tab.now().saturating_sub(RESUME_WITHIN_MS).min(before_latest.unwrap_or(u64::MAX)))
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
            if self.queued(&record.key()).is_some() {
                self.save(Arc::new(record));
            } else {
                edited.push(record);
            }
        }
        if !edited.is_empty() {
            let replacing = edited.iter().map(Record::item).collect();
            let seen = edited.iter().map(|record| (record.key(), &record.history)).collect();
            self.replace(&Batch { replacing, ..Batch::default() }, &seen, pace).await?;
        }
        Ok(refusals)
    }

    /// Changes only what is no further on than its history in `seen`, and returns the texts that it
    /// had. This tab's unsaved copy stands for the stored one.
    async fn replace(
        &self,
        batch: &Batch,
        seen: &HashMap<String, &History>,
        pace: &Pace,
    ) -> Result<HashMap<String, String>, NotChanged> {
        let before = RefCell::new(HashMap::new());
        let may_change = |key: &str, stored: Option<&str>| {
            let unsaved = self.queued(key).map(|document| document.item().text);
            let mut copies = unsaved.as_deref().into_iter().chain(stored).peekable();
            // A series that is replaced must still be there. Any other document may be new.
            let Some(&latest) = copies.peek() else { return SeriesId::read(key).is_none() };
            before.borrow_mut().insert(key.to_string(), latest.to_string());
            seen.get(key).is_some_and(|seen| copies.all(|text| includes(seen, text)))
        };
        self.write_batch(batch, &may_change, pace).await?;
        for Item { key, text, .. } in self.unsaved_where(|key| seen.contains_key(key)) {
            if seen.get(&key).is_some_and(|seen| includes(seen, &text)) {
                self.forget(&key);
            }
        }
        Ok(before.into_inner())
    }

    async fn read_all(
        &self,
        is_stale: &dyn Fn(&str) -> bool,
        pace: &Pace,
    ) -> Result<Library, Failure> {
        let (count, mut library, mut after) = (self.tab.count().await?, Library::default(), None);
        loop {
            let (page, bookmark) = self.tab.page(after).await?;
            for (key, text) in page.into_iter().filter(|(key, _)| !is_stale(key)) {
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
