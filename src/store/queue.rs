//! Gets every change onto the disk, one write at a time, and says truly whether it is there.

use super::database::{Entry, Failure, Outcome, Tab};
use crate::SeriesId;
use crate::format::{FormatError, History, Record, StoredLeague};
use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::sync::Arc;

const RETRY_MS: u32 = 2000;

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
    /// Something that the scorer must know, as a sentence.
    Warning(String),
    /// Another tab changed a series too, and this copy stands in place of this tab's.
    Replaced(Arc<Record>),
    /// Another tab has removed a series, or changed a league. It must be read again.
    Overtaken,
    /// Another tab changed a series too, and this tab's copy goes on under a new id.
    KeptBeside {
        /// The id that the other copy keeps.
        from: SeriesId,
        /// The new one.
        to: SeriesId,
    },
}

/// Work that has yet to be done.
pub type Later<'a, V> = Pin<Box<dyn Future<Output = V> + 'a>>;

/// The type of [`Record::read`].
pub type ReadRecord = fn(&str) -> Result<Record, FormatError>;

/// The type of [`Store::write_unusual`].
pub type WriteUnusual<T> = for<'a> fn(&'a Store<T>, Unusual) -> Later<'a, Result<(), Failure>>;

/// Something queued that one compare and swap cannot store.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unusual {
    /// A series, and the stored text that this tab did not expect; `None` where it was removed.
    Refused(SeriesId, Option<String>),
    /// A league.
    League(StoredLeague),
}

/// Fetches the code that a first game does not need. While it gives nothing, a change stays queued
/// and is told as not saved.
pub struct Parts<T> {
    /// Gives [`Record::read`].
    pub reader: fn() -> Later<'static, Option<ReadRecord>>,
    /// Gives [`Store::write_unusual`].
    pub unusual: fn() -> Later<'static, Option<WriteUnusual<T>>>,
}

pub(super) struct Unsaved {
    pub record: Arc<Record>,
    /// In words, oldest first.
    pub changes: Vec<String>,
}

/// One tab's way to the stored series.
pub struct Store<T> {
    pub(super) tab: T,
    pub(super) queue: RefCell<Vec<Unsaved>>,
    /// Unsaved leagues. They wait as text, so that the queue needs none of their code.
    leagues: RefCell<Vec<StoredLeague>>,
    /// The stash's lines for series, until the reader has come.
    unread: RefCell<String>,
    /// The record's text that this tab last read or wrote, and its history.
    last_seen: RefCell<(String, History)>,
    is_flushing: Cell<bool>,
    /// Writes that do not go through the queue.
    other_writes: Cell<usize>,
    failure: Cell<Option<Failure>>,
    pub(super) tell: Box<dyn Fn(Event)>,
    parts: Parts<T>,
    pub(super) reader: Cell<Option<ReadRecord>>,
}

impl<T: Tab> Store<T> {
    /// A store that has queued whatever [`Store::stash`] kept before a reload.
    pub fn with_parts(tab: T, tell: impl Fn(Event) + 'static, parts: Parts<T>) -> Self {
        let (mut leagues, mut unread) = (Vec::new(), String::new());
        for line in tab.stashed().lines() {
            match line.split_once('\t').filter(|_| line.starts_with(StoredLeague::PREFIX)) {
                Some((key, text)) => {
                    leagues.push(StoredLeague { key: key.into(), text: text.into() })
                }
                None => unread.extend([line, "\n"]),
            }
        }
        let store = Self {
            tab,
            queue: RefCell::default(),
            leagues: RefCell::new(leagues),
            unread: RefCell::new(unread),
            last_seen: RefCell::default(),
            is_flushing: Cell::new(false),
            other_writes: Cell::new(0),
            failure: Cell::new(None),
            tell: Box::new(tell),
            parts,
            reader: Cell::new(None),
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

    /// Queues a record under an id that may have been deleted.
    pub fn save_anew(&self, record: Arc<Record>, change: String) {
        self.tab.note_removed(&self.tab.removed().replace(&format!("{} ", record.series.id()), ""));
        self.save(record, change);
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
        let mut lines = self.unread.borrow().clone();
        lines.extend(self.queue.borrow().iter().map(line));
        for StoredLeague { key, text } in &*self.leagues.borrow() {
            lines += &format!("{key}\t{text}\n");
        }
        self.tab.stash(&lines)
    }

    /// Queues the series that were stashed.
    pub(super) async fn unstash(&self) -> Result<(), Failure> {
        if self.unread.borrow().is_empty() {
            return Ok(());
        }
        let read = self.load_reader().await?;
        for line in self.unread.take().lines() {
            let mut parts = line.split('\t');
            if let Some(Ok(record)) = parts.next().map(read) {
                let changes = parts.map(String::from).collect();
                self.queue.borrow_mut().push(Unsaved { record: Arc::new(record), changes });
            }
        }
        self.tell_status();
        Ok(())
    }

    pub(super) async fn load_reader(&self) -> Result<ReadRecord, Failure> {
        let read = (self.parts.reader)().await.ok_or(Failure::NotLoaded)?;
        self.reader.set(Some(read));
        Ok(read)
    }

    /// Notes a stored record's text, so that a copy that grows out of it can replace it unread.
    pub(super) fn see(&self, text: String, history: &History) {
        self.last_seen.replace((text, history.clone()));
    }

    /// Whether a stored text is known to be the copy with this history.
    pub(super) fn is_last_seen(&self, stored: &str, history: &History) -> bool {
        let (text, seen) = &*self.last_seen.borrow();
        text == stored && seen == history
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
        self.tell_status();
    }

    /// Whether a series is missing because someone removed it, and not because storage was cleared.
    pub(super) fn was_removed(&self, id: SeriesId) -> bool {
        self.tab.removed().contains(&format!("{id} "))
    }

    /// Reads, with one more try on a new connection, and notes how it went. While something is
    /// unsaved, only a write can end a failure.
    pub(super) async fn reading<V>(
        &self,
        read: impl AsyncFn() -> Result<V, Failure>,
    ) -> Result<V, Failure> {
        self.unstash().await?;
        let mut tries_left = 1;
        let read = loop {
            match read().await {
                Err(Failure::Unreachable) if tries_left > 0 => tries_left -= 1,
                read => break read,
            }
        };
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
        if outcome.is_ok() && self.is_empty() {
            self.failure.set(None);
        }
        self.tell_status();
        if outcome == Ok(Outcome::Written) {
            (self.tell)(Event::Written);
        }
        outcome
    }

    fn is_empty(&self) -> bool {
        self.queue.borrow().is_empty()
            && self.leagues.borrow().is_empty()
            && self.unread.borrow().is_empty()
    }

    /// Writes the oldest series, or else a league. `None` where nothing is queued.
    async fn write_first(&self) -> Option<Result<(), Failure>> {
        if let Err(failure) = self.unstash().await {
            return Some(Err(failure));
        }
        if let Some((record, changes)) = self.first() {
            return Some(self.write(record, changes).await);
        }
        let league = self.leagues.borrow().first()?.clone();
        Some(self.hand_on(Unusual::League(league)).await)
    }

    async fn hand_on(&self, write: Unusual) -> Result<(), Failure> {
        (self.parts.unusual)().await.ok_or(Failure::NotLoaded)?(self, write).await
    }

    fn tell_status(&self) {
        (self.tell)(Event::Status(self.status()));
    }

    /// The oldest unsaved record, and how many changes it holds.
    fn first(&self) -> Option<(Arc<Record>, usize)> {
        self.queue.borrow().first().map(|unsaved| (unsaved.record.clone(), unsaved.changes.len()))
    }

    pub(super) fn take(&self, id: SeriesId) -> Option<Unsaved> {
        let mut queue = self.queue.borrow_mut();
        let place = queue.iter().position(|unsaved| unsaved.record.series.id() == id)?;
        Some(queue.remove(place))
    }

    async fn write(&self, record: Arc<Record>, changes: usize) -> Result<(), Failure> {
        let (id, entry) = (record.series.id(), Entry::from(&*record));
        // A record may only overwrite a copy that it grew out of.
        let may_replace = |stored: Option<&str>| match stored {
            Some(stored) => {
                let (text, seen) = &*self.last_seen.borrow();
                text == stored && record.history.includes(seen)
            }
            None => !self.was_removed(id),
        };
        if let Outcome::Refused(stored) = self.tab.put(&entry, &may_replace).await? {
            return self.hand_on(Unusual::Refused(id, stored)).await;
        }
        self.see(entry.text, &record.history);
        // Meanwhile the series may have changed again, or been deleted.
        if let Some(mut unsaved) = self.take(id).filter(|now| !Arc::ptr_eq(&now.record, &record)) {
            unsaved.changes.drain(..changes.min(unsaved.changes.len()));
            self.queue.borrow_mut().push(unsaved);
        }
        (self.tell)(Event::Written);
        Ok(())
    }
}
