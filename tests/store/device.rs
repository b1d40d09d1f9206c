//! A disk in memory, and tabs that share it. Nothing waits for real: a test polls the work itself.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use tenpin::format::{Record, at_once};
use tenpin::store::{Database, Entry, Event, Failure, Index, Outcome, Store, Stored, Tab};
use tenpin::{Command, Series, SeriesId};

#[derive(Default)]
pub struct Disk {
    pub entries: RefCell<BTreeMap<String, Entry>>,
    /// While it is set, every call fails with it.
    pub failure: Cell<Option<Failure>>,
    /// While it is set, no call is answered.
    pub is_stalled: Cell<bool>,
    pub writes: Cell<usize>,
    pub draws: Cell<u64>,
    pub stash: RefCell<String>,
}

impl Disk {
    /// Each stored series' first line, in notation.
    pub fn cards(&self) -> Vec<String> {
        let entries = self.entries.borrow();
        entries.values().map(|entry| card(&Record::read(&entry.text).unwrap())).collect()
    }

    async fn answer(&self) -> Result<(), Failure> {
        let ready =
            |_: &mut Context| if self.is_stalled.get() { Poll::Pending } else { Poll::Ready(()) };
        std::future::poll_fn(ready).await;
        self.failure.get().map_or(Ok(()), Err)
    }
}

pub struct FakeTab(pub Rc<Disk>);

fn stored(entry: &Entry) -> Stored {
    (entry.key.clone(), entry.text.clone())
}

impl Database for FakeTab {
    type Bookmark = String;

    async fn get(&self, key: &str) -> Result<Option<String>, Failure> {
        self.0.answer().await?;
        Ok(self.0.entries.borrow().get(key).map(|entry| entry.text.clone()))
    }

    async fn with_prefix(&self, prefix: &str) -> Result<Vec<Stored>, Failure> {
        self.0.answer().await?;
        let entries = self.0.entries.borrow();
        Ok(entries.values().filter(|entry| entry.key.starts_with(prefix)).map(stored).collect())
    }

    async fn count(&self) -> Result<usize, Failure> {
        self.0.answer().await.map(|()| self.0.entries.borrow().len())
    }

    async fn page(&self, after: Option<String>) -> Result<(Vec<Stored>, Option<String>), Failure> {
        self.0.answer().await?;
        let entries = self.0.entries.borrow();
        let rest = entries.values().filter(|entry| Some(&entry.key) > after.as_ref());
        let page: Vec<Stored> = rest.take(2).map(stored).collect();
        let bookmark = page.last().map(|(key, _)| key.clone());
        Ok((page, bookmark))
    }

    async fn latest(&self, index: Index, most: usize) -> Result<Vec<Stored>, Failure> {
        self.0.answer().await?;
        let mut entries: Vec<Entry> = self.0.entries.borrow().values().cloned().collect();
        entries.retain(|entry| index == Index::Changed || entry.is_unfinished);
        entries.sort_by_key(|entry| entry.changed);
        Ok(entries.iter().rev().take(most).map(stored).collect())
    }

    async fn write(
        &self,
        replacing: &[Entry],
        may_replace: &dyn Fn(usize, &str) -> bool,
        adding: &[Entry],
    ) -> Result<Outcome, Failure> {
        self.0.writes.update(|writes| writes + 1);
        self.0.answer().await?;
        let mut entries = self.0.entries.borrow_mut();
        for (place, entry) in replacing.iter().enumerate() {
            if let Some(old) = entries.get(&entry.key).filter(|old| !may_replace(place, &old.text))
            {
                return Ok(Outcome::Refused(old.text.clone()));
            }
        }
        if adding.iter().any(|entry| entries.contains_key(&entry.key)) {
            return Err(Failure::Unreachable);
        }
        entries
            .extend(replacing.iter().chain(adding).map(|entry| (entry.key.clone(), entry.clone())));
        Ok(Outcome::Written)
    }

    async fn delete(&self, key: &str) -> Result<(), Failure> {
        self.0.answer().await.map(|()| _ = self.0.entries.borrow_mut().remove(key))
    }
}

impl Tab for FakeTab {
    /// Lasts until the next poll.
    async fn sleep(&self, _: u32) {
        let mut has_slept = false;
        let wake = |_: &mut Context| {
            if std::mem::replace(&mut has_slept, true) { Poll::Ready(()) } else { Poll::Pending }
        };
        std::future::poll_fn(wake).await;
    }

    fn random(&self) -> u64 {
        self.0.draws.replace(self.0.draws.get() + 1) + 99
    }

    fn stash(&self, text: &str) -> bool {
        self.0.stash.replace(text.into());
        true
    }

    fn stashed(&self) -> String {
        self.0.stash.borrow().clone()
    }
}

/// A store, with a series open in it and all that it has told.
pub struct Scorer {
    pub store: Store<FakeTab>,
    pub events: Rc<RefCell<Vec<Event>>>,
    record: RefCell<Record>,
    writer: u32,
}

pub const ID: SeriesId = SeriesId(1);

impl Scorer {
    /// Opens the series [`ID`], or starts it for Ann.
    pub fn on(disk: &Rc<Disk>, writer: u32) -> Self {
        let events = Rc::new(RefCell::new(Vec::new()));
        let heard = events.clone();
        let store = Store::new(FakeTab(disk.clone()), move |event| heard.borrow_mut().push(event));
        let opened = at_once(store.open(ID)).map(Arc::unwrap_or_clone);
        let record = RefCell::new(opened.unwrap_or_else(|_| record(ID.0, 0)));
        Self { store, events, record, writer }
    }

    /// Enters marks, and queues each.
    pub fn bowl(&self, marks: &str) -> &Self {
        let mut record = self.record.borrow_mut();
        for mark in marks.chars() {
            let ball = record.series.turn(0).unwrap().rack.read_mark(mark).unwrap();
            record.edit(self.writer, |series| series.apply(0, Command::Bowl(ball))).unwrap();
            self.store.save(Arc::new(record.clone()), mark.into());
        }
        self
    }

    pub fn flush(&self) {
        assert!(is_done(std::pin::pin!(self.store.flush())));
    }

    /// As the page's header says it.
    pub fn state(&self) -> &'static str {
        let told = self.events.borrow().iter().rev().find_map(|event| match event {
            Event::Status(status) => Some(*status),
            _ => None,
        });
        assert_eq!(told, Some(self.store.status()));
        match self.store.status() {
            status if status.failure.is_some() => "Not saved",
            status if status.is_saving => "Saving",
            _ => "Saved",
        }
    }
}

pub fn record(id: u64, changed: u64) -> Record {
    let mut record = Record::new(Series::of(&["Ann"]).unwrap().with_id(SeriesId(id)), id);
    record.changed = changed;
    record
}

pub fn card(record: &Record) -> String {
    record.series.games()[0].lines[0].game.to_string()
}

/// Lets work run as far as it can.
pub fn is_done(work: Pin<&mut impl Future>) -> bool {
    work.poll(&mut Context::from_waker(Waker::noop())).is_ready()
}
