//! Gets every change onto the disk, one write at a time, and says truly whether it is there.

use super::database::{Entry, Failure, Outcome, Tab};
use crate::SeriesId;
use crate::format::{History, Record, StoredLeague};
use std::cell::{Cell, RefCell};
use std::sync::Arc;

const RETRY_MS: u32 = 2000;
/// More unsaved changes than this are too many to enter again, and are kept as a second series.
const MOST_CHANGES_TO_NAME: usize = 6;

/// Where saving stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// Whether something is on its way to the disk.
    pub is_saving: bool,
    /// Why storage does not work.
    pub failure: Option<Failure>,
}

impl Status {
    /// Whether closing the page would lose something.
    pub fn is_at_risk(self) -> bool {
        self.is_saving && self.failure.is_some()
    }
}

/// What the store tells whoever made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The status may have changed.
    Status(Status),
    /// Something is on disk that other tabs should read.
    Written,
    /// Another tab changed a series first.
    GaveWay {
        /// Its copy, which stands.
        stored: Arc<Record>,
        /// This tab's changes that it lacks, in words.
        lost: Vec<String>,
    },
    /// Another tab changed a league too. This tab's copy is kept beside it, to be taken in.
    LeagueOvertaken,
    /// Another tab changed a series too, and this tab's copy goes on under a new id.
    KeptBeside {
        /// The id that the other copy keeps.
        from: SeriesId,
        /// The new one.
        to: SeriesId,
    },
}

struct Unsaved {
    record: Arc<Record>,
    /// In words, oldest first.
    changes: Vec<String>,
}

/// One tab's way to the stored series.
pub struct Store<T> {
    pub(super) tab: T,
    queue: RefCell<Vec<Unsaved>>,
    /// Unsaved leagues. They wait as text, so that the queue needs none of their code.
    leagues: RefCell<Vec<StoredLeague>>,
    is_flushing: Cell<bool>,
    /// Writes that do not go through the queue.
    other_writes: Cell<usize>,
    failure: Cell<Option<Failure>>,
    tell: Box<dyn Fn(Event)>,
}

/// A record may only overwrite a copy that it grew out of.
pub(super) fn may_replace(history: &History, stored: &str) -> bool {
    Record::read_without_undo(stored).is_ok_and(|stored| history.includes(&stored.history))
}

impl<T: Tab> Store<T> {
    /// A store that has queued whatever [`Store::stash`] kept before a reload.
    pub fn new(tab: T, tell: impl Fn(Event) + 'static) -> Self {
        let stashed = tab.stashed();
        let unsaved = |line: &str| {
            let mut parts = line.split('\t');
            let record = Arc::new(Record::read(parts.next()?).ok()?);
            Some(Unsaved { record, changes: parts.map(String::from).collect() })
        };
        let league = |line: &str| {
            let (key, text) =
                line.split_once('\t').filter(|_| line.starts_with(StoredLeague::PREFIX))?;
            Some(StoredLeague { key: key.into(), text: text.into() })
        };
        let store = Self {
            tab,
            queue: RefCell::new(stashed.lines().filter_map(unsaved).collect()),
            leagues: RefCell::new(stashed.lines().filter_map(league).collect()),
            is_flushing: Cell::new(false),
            other_writes: Cell::new(0),
            failure: Cell::new(None),
            tell: Box::new(tell),
        };
        store.tell_status();
        store
    }

    /// Where saving stands.
    pub fn status(&self) -> Status {
        let is_saving = !self.is_empty() || self.other_writes.get() > 0;
        Status { is_saving, failure: self.failure.get() }
    }

    /// Queues a record with its latest change in words. [`Store::flush`] writes it.
    pub fn save(&self, record: Arc<Record>, change: String) {
        let mut unsaved = self.take(record.series.id()).map_or(Vec::new(), |old| old.changes);
        unsaved.push(change);
        self.queue.borrow_mut().push(Unsaved { record, changes: unsaved });
        self.tell_status();
    }

    /// Writes until nothing is queued, and tries again for as long as that fails. Where another call
    /// is doing so, it returns at once.
    pub async fn flush(&self) {
        if self.is_flushing.replace(true) {
            return;
        }
        while let Some(written) = self.write_first().await {
            let failure = written.err();
            self.failure.set(failure);
            self.tell_status();
            if failure.is_some() || self.is_empty() {
                self.stash();
            }
            if failure.is_some() {
                self.tab.sleep(RETRY_MS).await;
                // What could not be written may have been deleted meanwhile.
                _ = self.noting(Ok(()));
            }
        }
        self.is_flushing.set(false);
    }

    /// Keeps what is unsaved over a reload, and returns whether that worked. A series is a line, with
    /// its record and its changes between tabs, and so is a league, with its key and its text.
    pub fn stash(&self) -> bool {
        let line = |unsaved: &Unsaved| {
            format!("{}\t{}\n", unsaved.record.write(), unsaved.changes.join("\t"))
        };
        let mut lines: String = self.queue.borrow().iter().map(line).collect();
        for StoredLeague { key, text } in &*self.leagues.borrow() {
            lines += &format!("{key}\t{text}\n");
        }
        self.tab.stash(&lines)
    }

    /// The records that are not on disk yet.
    pub fn unsaved(&self) -> Vec<Arc<Record>> {
        self.queue.borrow().iter().map(|unsaved| unsaved.record.clone()).collect()
    }

    /// The leagues that are not on disk yet.
    pub fn unsaved_leagues(&self) -> Vec<StoredLeague> {
        self.leagues.borrow().clone()
    }

    pub(super) fn save_text(&self, league: StoredLeague) {
        league.put_into(&mut self.leagues.borrow_mut());
        self.tell_status();
    }

    pub(super) fn forget_league(&self, is_it: impl Fn(&StoredLeague) -> bool) {
        self.leagues.borrow_mut().retain(|league| !is_it(league));
        self.stash();
    }

    pub(super) fn unsaved_with_id(&self, id: SeriesId) -> Option<Arc<Record>> {
        self.unsaved().into_iter().find(|record| record.series.id() == id)
    }

    pub(super) fn forget(&self, id: SeriesId) {
        self.take(id);
        self.stash();
    }

    /// Notes how a read went. While something is unsaved, only a write can end a failure.
    pub(super) fn noting<V>(&self, read: Result<V, Failure>) -> Result<V, Failure> {
        if self.is_empty() {
            self.failure.set(read.as_ref().err().copied());
            self.tell_status();
        }
        read
    }

    /// Counts a write that passes the queue by in the status.
    pub(super) async fn writing(
        &self,
        write: impl Future<Output = Result<Outcome, Failure>>,
    ) -> Result<Outcome, Failure> {
        self.other_writes.update(|writes| writes + 1);
        self.tell_status();
        let outcome = write.await;
        self.other_writes.update(|writes| writes - 1);
        self.tell_status();
        if outcome == Ok(Outcome::Written) {
            (self.tell)(Event::Written);
        }
        outcome
    }

    fn is_empty(&self) -> bool {
        self.queue.borrow().is_empty() && self.leagues.borrow().is_empty()
    }

    /// Writes the oldest series, or else a league. `None` where nothing is queued.
    async fn write_first(&self) -> Option<Result<(), Failure>> {
        if let Some((record, changes)) = self.first() {
            return Some(self.write(record, changes).await);
        }
        let league = self.leagues.borrow().first()?.clone();
        Some(self.write_league(league).await)
    }

    async fn write_league(&self, league: StoredLeague) -> Result<(), Failure> {
        let history = StoredLeague::history(&league.text).unwrap_or_default();
        let may_replace = |_, stored: &str| StoredLeague::is_within(stored, &history);
        if self.tab.write(&[Entry::from(&league)], &may_replace, &[]).await? != Outcome::Written {
            self.tab.write(&[Entry::from(&league.beside())], &may_replace, &[]).await?;
            (self.tell)(Event::LeagueOvertaken);
        }
        // Meanwhile the league may have changed again.
        self.leagues.borrow_mut().retain(|unsaved| *unsaved != league);
        (self.tell)(Event::Written);
        Ok(())
    }

    fn tell_status(&self) {
        (self.tell)(Event::Status(self.status()));
    }

    /// The oldest unsaved record, and how many changes it holds.
    fn first(&self) -> Option<(Arc<Record>, usize)> {
        self.queue.borrow().first().map(|unsaved| (unsaved.record.clone(), unsaved.changes.len()))
    }

    fn take(&self, id: SeriesId) -> Option<Unsaved> {
        let mut queue = self.queue.borrow_mut();
        let place = queue.iter().position(|unsaved| unsaved.record.series.id() == id)?;
        Some(queue.remove(place))
    }

    async fn write(&self, record: Arc<Record>, changes: usize) -> Result<(), Failure> {
        let may_replace = |_, stored: &str| may_replace(&record.history, stored);
        let outcome = self.tab.write(&[Entry::from(&*record)], &may_replace, &[]).await?;

        // Meanwhile the series may have changed again, or been deleted.
        let Some(mut unsaved) = self.take(record.series.id()) else { return Ok(()) };
        match outcome {
            Outcome::Written => {
                unsaved.changes.drain(..changes.min(unsaved.changes.len()));
                if !Arc::ptr_eq(&unsaved.record, &record) {
                    self.queue.borrow_mut().push(unsaved);
                }
                (self.tell)(Event::Written);
            }
            Outcome::Refused(stored) => self.give_way(unsaved, &stored),
        }
        Ok(())
    }

    /// Settles a conflict with the stored copy. The unsaved changes are never replayed on it, since
    /// another bowler may be up by now.
    fn give_way(&self, mut unsaved: Unsaved, stored: &str) {
        let event = match Record::read(stored).map(Arc::new) {
            Ok(stored) if stored.history.includes(&unsaved.record.history) => {
                Event::GaveWay { stored, lost: Vec::new() }
            }
            Ok(stored) if unsaved.changes.len() <= MOST_CHANGES_TO_NAME => {
                Event::GaveWay { stored, lost: unsaved.changes }
            }
            _ => {
                let (from, to) = (unsaved.record.series.id(), SeriesId(self.tab.random()));
                let record = Arc::make_mut(&mut unsaved.record);
                record.series = record.series.clone().with_id(to);
                self.queue.borrow_mut().push(unsaved);
                Event::KeptBeside { from, to }
            }
        };
        (self.tell)(event);
    }
}
