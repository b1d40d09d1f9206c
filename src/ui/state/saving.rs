//! Gets every change onto the disk, one write at a time, and says truly whether it is there.

use super::{Route, app};
use crate::SeriesId;
use crate::browser::database::{self, Entry, Failure, Outcome};
use crate::browser::storage::{self, Note};
use crate::browser::{clock, page, tabs};
use crate::format::{History, Record};
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const RETRY_MS: i32 = 2000;
/// More unsaved changes than this are too many to enter again, and are kept as a second series.
const MOST_CHANGES_TO_NAME: usize = 6;
/// Carries unsaved series over a reload: a line each, with the record and its changes between tabs.
const STASH: Note = Note::OfTab("unsaved");
/// Tells the loader that there may be a game to resume.
const PLAYED: Note = Note::Lasting("played");

/// A record that both the screen and the queue hold, so that a ball copies nothing.
pub type Shared = Rc<RefCell<Record>>;

struct Unsaved {
    record: Shared,
    /// In words, oldest first.
    changes: Vec<String>,
}

#[derive(Default)]
pub struct Saving {
    queue: RefCell<Vec<Unsaved>>,
    is_running: Cell<bool>,
    has_written: Cell<bool>,
    failure: Cell<Option<Failure>>,
    /// Writes that do not go through the queue.
    bulk_writes: Cell<usize>,
    changed: ArcTrigger,
    /// Apart from `changed`, so that a ball does not wake all that waits for a failure.
    failure_changed: ArcTrigger,
}

pub fn entry(record: &Record) -> Entry {
    let (key, text) = (record.series.id().to_string(), record.write());
    Entry { key, text, changed: record.changed, is_unfinished: record.series.is_unfinished() }
}

/// A record may only overwrite a copy that it grew out of.
fn may_replace(history: &History, stored: &str) -> bool {
    Record::read_without_undo(stored).is_ok_and(|stored| history.includes(&stored.history))
}

impl Saving {
    pub fn state(&self) -> &'static str {
        self.changed.track();
        match self.failure() {
            Some(_) => "Not saved",
            None if self.queue.borrow().is_empty() && self.bulk_writes.get() == 0 => "Saved",
            None => "Saving",
        }
    }

    pub fn failure(&self) -> Option<Failure> {
        self.failure_changed.track();
        self.failure.get()
    }

    fn set_failure(&self, failure: Option<Failure>) {
        if self.failure.replace(failure) != failure {
            self.failure_changed.notify();
        }
    }

    /// Whether closing the page would lose something.
    pub fn is_at_risk(&self) -> bool {
        self.failure().inspect(|_| self.changed.track()).is_some()
            && !self.queue.borrow().is_empty()
    }

    pub fn unsaved(&self) -> Vec<Shared> {
        self.queue.borrow().iter().map(|unsaved| unsaved.record.clone()).collect()
    }

    pub fn unsaved_with_id(&self, id: SeriesId) -> Option<Shared> {
        self.unsaved().into_iter().find(|record| record.borrow().series.id() == id)
    }

    /// Queues a record that has just changed.
    pub fn save(&'static self, record: &Shared, change: String) {
        let mut queue = self.queue.borrow_mut();
        match queue.iter_mut().find(|unsaved| Rc::ptr_eq(&unsaved.record, record)) {
            Some(unsaved) => unsaved.changes.push(change),
            None => queue.push(Unsaved { record: record.clone(), changes: vec![change] }),
        }
        self.changed.notify();
        if !self.is_running.replace(true) {
            page::spawn(self.run());
        }
    }

    pub fn forget(&self, id: SeriesId) {
        self.queue.borrow_mut().retain(|unsaved| unsaved.record.borrow().series.id() != id);
        self.changed.notify();
        self.stash();
    }

    /// Notes how a read went. While something is unsaved, only a write can end a failure.
    pub fn noting<T>(&self, result: Result<T, Failure>) -> Option<T> {
        if self.queue.borrow().is_empty() {
            self.set_failure(result.as_ref().err().copied());
        }
        result.ok()
    }

    /// Writes many records at once, as [`database::write`] does. Each of `replacing` may overwrite a
    /// copy that is no further on than its history in `seen`.
    pub async fn write_bulk(
        &self,
        replacing: &[Record],
        seen: &[History],
        adding: &[Entry],
    ) -> Result<Outcome, Failure> {
        self.bulk_writes.update(|writes| writes + 1);
        self.changed.notify();
        let entries: Vec<Entry> = replacing.iter().map(entry).collect();
        let outcome =
            database::write(&entries, &|place, stored| may_replace(&seen[place], stored), adding)
                .await;
        self.bulk_writes.update(|writes| writes - 1);
        self.changed.notify();
        if matches!(outcome, Ok(Outcome::Written)) {
            self.note_written();
        }
        outcome
    }

    /// Returns whether what is unsaved would outlast a reload.
    pub fn stash(&self) -> bool {
        let line = |unsaved: &Unsaved| {
            format!("{}\t{}\n", unsaved.record.borrow().write(), unsaved.changes.join("\t"))
        };
        STASH.set(&self.queue.borrow().iter().map(line).collect::<String>())
    }

    pub(super) fn recover(&'static self) {
        for line in STASH.get().unwrap_or_default().split('\n') {
            let mut parts = line.split('\t');
            if let Some(Ok(record)) = parts.next().map(Record::read) {
                let record = Rc::new(RefCell::new(record));
                parts.for_each(|change| self.save(&record, change.into()));
            }
        }
    }

    async fn run(&'static self) {
        clock::after_paint().await;
        while let Some(record) = self.unsaved().into_iter().next() {
            let result = self.write(&record).await;
            self.set_failure(result.err());
            self.changed.notify();
            if result.is_err() || self.queue.borrow().is_empty() {
                self.stash();
            }
            if result.is_err() {
                clock::sleep(RETRY_MS).await;
            }
        }
        self.is_running.set(false);
    }

    async fn write(&self, record: &Shared) -> Result<(), Failure> {
        let (entry, history) = (entry(&record.borrow()), record.borrow().history.clone());
        let written = self.queue.borrow().first().map_or(0, |unsaved| unsaved.changes.len());
        let outcome =
            database::write(&[entry], &|_, stored| may_replace(&history, stored), &[]).await?;

        let place =
            self.queue.borrow().iter().position(|unsaved| Rc::ptr_eq(&unsaved.record, record));
        let Some(mut unsaved) = place.map(|place| self.queue.borrow_mut().remove(place)) else {
            return Ok(());
        };
        match outcome {
            Outcome::Written => {
                unsaved.changes.drain(..written);
                self.note_written();
            }
            Outcome::Refused(stored) => self.give_way(&mut unsaved, &stored),
        }
        if !unsaved.changes.is_empty() {
            self.queue.borrow_mut().push(unsaved);
        }
        Ok(())
    }

    fn note_written(&self) {
        tabs::announce_change();
        if !self.has_written.replace(true) {
            PLAYED.set("yes");
            storage::ask_to_persist();
        }
    }

    /// Settles a conflict with the stored copy. The unsaved changes are never replayed on it, since
    /// another bowler may be up by now.
    fn give_way(&self, unsaved: &mut Unsaved, stored: &str) {
        let (id, history) =
            (unsaved.record.borrow().series.id(), unsaved.record.borrow().history.clone());
        let stored = Record::read(stored).ok();
        let has_ours = stored.as_ref().is_some_and(|stored| stored.history.includes(&history));
        if let Some(stored) =
            stored.filter(|_| has_ours || unsaved.changes.len() <= MOST_CHANGES_TO_NAME)
        {
            let lost = std::mem::take(&mut unsaved.changes).join(", ");
            if !has_ours {
                app().notices.warn(&format!("Another tab changed this series first. Its sheet is shown, and this was not saved: {lost}."));
            }
            return app().session.adopt(stored);
        }
        let is_shown = app().session.id() == Some(id);
        let new_id = SeriesId(page::random());
        let series = unsaved.record.borrow().series.clone().with_id(new_id);
        unsaved.record.borrow_mut().series = series;
        app().notices.warn("The stored copy of this series has changed too, so this sheet is kept beside it. Both are under Games.");
        if is_shown {
            app().router.replace(Route::Series(new_id, None));
        }
    }
}
