//! Gets every change onto the disk, one write at a time, and says truly whether it is there.

use super::database::{Failure, Item, Tab, WriteOutcome};
use super::document::{Document, Unopened};
use crate::SeriesId;
use crate::format::{History, Record};
use std::cell::{Cell, RefCell};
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
pub enum Notification {
    /// The status may have changed.
    Status(Status),
    /// Something is on disk that other tabs should read.
    Written,
    /// Something that the scorer must know, as a sentence.
    Warning(String),
    /// What this tab shows may no longer be what is stored, and must be read again.
    Stale,
}

/// A write that met another tab's changes. It stays queued until [`Store::reconcile`] has run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refused {
    pub(super) key: String,
    /// The other tab's text.
    pub(super) stored: String,
}

/// One tab's way to the stored documents.
pub struct Store<T> {
    pub(super) tab: T,
    /// The latest copy of each document that is not on disk yet.
    queue: RefCell<Vec<Arc<dyn Document>>>,
    is_flushing: Cell<bool>,
    /// Writes that do not go through the queue.
    other_writes: Cell<usize>,
    failure: Cell<Option<Failure>>,
    pub(super) tell: Box<dyn Fn(Notification)>,
}

impl<T: Tab> Store<T> {
    /// A store that has queued whatever [`Store::stash`] kept before a reload.
    pub fn new(tab: T, tell: impl Fn(Notification) + 'static) -> Self {
        let store = Self {
            queue: RefCell::new(tab.stashed().lines().filter_map(unstashed).collect()),
            tab,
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

    /// Queues a document that has just changed. [`Store::flush`] writes it.
    pub fn save(&self, document: Arc<dyn Document>) {
        self.take(&document.key());
        self.queue.borrow_mut().push(document);
        self.tell_status();
    }

    /// Queues a document under a key that may have been deleted.
    pub fn save_anew(&self, document: Arc<dyn Document>) {
        self.tab.note_removed(&self.tab.removed().replace(&format!("{} ", document.key()), ""));
        self.save(document);
    }

    /// Writes until nothing is queued, and tries again for as long as storage fails. Where another
    /// call is doing so, it returns at once. After a refusal, reconcile and flush again.
    pub async fn flush(&self) -> Result<(), Refused> {
        if self.is_flushing.replace(true) {
            return Ok(());
        }
        let mut outcome = Ok(());
        while let Some(first) = self.first().filter(|_| outcome.is_ok()) {
            match self.write(first).await {
                Ok(Some(refused)) => outcome = Err(refused),
                Ok(None) => self.note(None),
                Err(failure) => self.wait_after(failure).await,
            }
        }
        self.is_flushing.set(false);
        outcome
    }

    /// Tells of a refusal that cannot be reconciled yet, and waits before the next try.
    pub async fn put_off(&self, refused: Refused) {
        // The others may go first meanwhile.
        self.take(&refused.key).into_iter().for_each(|document| self.save(document));
        self.wait_after(Failure::NotMerged).await;
    }

    /// Keeps what is unsaved over a reload, and returns whether that worked.
    pub fn stash(&self) -> bool {
        let line = |Item { key, text, .. }| format!("{key}\t{text}\n");
        self.tab.stash(&self.unsaved().into_iter().map(line).collect::<String>())
    }

    /// What is not on disk yet, oldest first.
    pub(super) fn unsaved(&self) -> Vec<Item> {
        self.unsaved_where(|_| true)
    }

    /// Those whose key is wanted. A large league takes long to write out.
    pub(super) fn unsaved_where(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Item> {
        let queue = self.queue.borrow();
        queue
            .iter()
            .filter(|document| is_wanted(&document.key()))
            .map(|document| document.item())
            .collect()
    }

    /// The series that was queued last.
    pub(super) fn last_unsaved_series(&self) -> Option<SeriesId> {
        self.queue.borrow().iter().rev().find_map(|document| SeriesId::read(&document.key()))
    }

    pub(super) fn queued(&self, key: &str) -> Option<Arc<dyn Document>> {
        self.queue.borrow().iter().find(|document| document.key() == key).cloned()
    }

    pub(super) fn take(&self, key: &str) -> Option<Arc<dyn Document>> {
        self.queue.borrow_mut().extract_if(.., |document| document.key() == key).next()
    }

    /// Takes a document out of the queue for good.
    pub(super) fn forget(&self, key: &str) {
        if self.take(key).is_some() {
            self.stash();
            self.note(self.failure.get().filter(|_| !self.is_empty()));
        }
    }

    /// Whether a document is missing because someone removed it, and not because storage was cleared.
    pub(super) fn was_removed(&self, key: &str) -> bool {
        self.tab.removed().contains(&format!("{key} "))
    }

    /// Reads, with one more try on a new connection, and notes how it went. While something is
    /// unsaved, only a write can end a failure.
    pub(super) async fn reading<V>(
        &self,
        read: impl AsyncFn() -> Result<V, Failure>,
    ) -> Result<V, Failure> {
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
        write: impl Future<Output = Result<WriteOutcome, Failure>>,
    ) -> Result<WriteOutcome, Failure> {
        self.other_writes.update(|writes| writes + 1);
        self.tell_status();
        let outcome = write.await;
        self.other_writes.update(|writes| writes - 1);
        if outcome.is_ok() && self.is_empty() {
            self.failure.set(None);
        }
        self.tell_status();
        if outcome == Ok(WriteOutcome::Written) {
            (self.tell)(Notification::Written);
        }
        outcome
    }

    pub(super) fn warn(&self, sentence: &str) {
        (self.tell)(Notification::Warning(sentence.into()));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.queue.borrow().is_empty()
    }

    fn first(&self) -> Option<Arc<dyn Document>> {
        self.queue.borrow().first().cloned()
    }

    fn note(&self, failure: Option<Failure>) {
        self.failure.set(failure);
        self.tell_status();
        if failure.is_some() || self.is_empty() {
            self.stash();
        }
    }

    async fn wait_after(&self, failure: Failure) {
        self.note(Some(failure));
        self.tab.sleep(RETRY_MS).await;
    }

    fn tell_status(&self) {
        (self.tell)(Notification::Status(self.status()));
    }

    async fn write(&self, document: Arc<dyn Document>) -> Result<Option<Refused>, Failure> {
        let (item, is_first) = (document.item(), Cell::new(false));
        // A document may only overwrite a copy that it grew out of.
        let may_replace = |stored: Option<&str>| {
            is_first.set(stored.is_none());
            stored.map_or_else(
                || !self.was_removed(&item.key),
                |text| includes(document.history(), text),
            )
        };
        match self.tab.put(&item, &may_replace).await? {
            WriteOutcome::Written => {
                // Meanwhile it may have changed again, and then stays queued.
                self.queue.borrow_mut().retain(|queued| !Arc::ptr_eq(queued, &document));
                (self.tell)(Notification::Written);
                if is_first.get() && !document.history().is_start() {
                    // Storage may have been cleared, with more in it than this.
                    (self.tell)(Notification::Stale);
                }
            }
            WriteOutcome::Refused(Some(stored)) => {
                return Ok(Some(Refused { key: item.key, stored }));
            }
            // A deletion always stands, so that it has one outcome however it is timed.
            WriteOutcome::Refused(None) => {
                self.take(&item.key);
                self.warn("Another tab has deleted this, so the last change was not saved.");
                (self.tell)(Notification::Stale);
            }
        }
        Ok(None)
    }
}

/// Whether a history has all the changes of a stored text.
pub(super) fn includes(history: &History, text: &str) -> bool {
    History::of_stored(text).is_some_and(|stored| history.includes(&stored))
}

/// A line of the stash is a key and a text. For a series, version 2 wrote the text first.
fn unstashed(line: &str) -> Option<Arc<dyn Document>> {
    let (key, text) = line.split_once('\t')?;
    let series = if SeriesId::read(key).is_some() { text } else { key };
    if let Ok(record) = Record::read(series) {
        return Some(Arc::new(record));
    }
    let item = Item::unlisted(key.into(), text.into());
    Some(Arc::new(Unopened { item, history: History::of_stored(text)? }))
}
