//! A disk in memory, and tabs that share it. Nothing waits for real: a test polls the work itself.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use tenpin::format::{Pace, Record, at_once};
use tenpin::store::{
    Batch, Choice, Choices, Database, Failure, Index, Item, Notification, Store, Stored, Tab,
    WriteOutcome,
};
use tenpin::{Command, Series, SeriesId};

#[derive(Default)]
pub struct Disk {
    pub items: RefCell<BTreeMap<String, Item>>,
    /// While it is set, every call fails with it.
    pub failure: Cell<Option<Failure>>,
    /// While it is set, no call is answered.
    pub is_stalled: Cell<bool>,
    /// So many calls fail as a lost connection does.
    pub drops: Cell<usize>,
    pub writes: Cell<usize>,
    pub draws: Cell<u64>,
    pub stash: RefCell<String>,
    pub removed: RefCell<String>,
}

impl Disk {
    /// Each stored series' first line, in notation.
    pub fn cards(&self) -> Vec<String> {
        let items = self.items.borrow();
        items.values().map(|item| card(&Record::read(&item.text).unwrap())).collect()
    }

    async fn answer(&self) -> Result<(), Failure> {
        let ready =
            |_: &mut Context| if self.is_stalled.get() { Poll::Pending } else { Poll::Ready(()) };
        std::future::poll_fn(ready).await;
        if self.drops.replace(self.drops.get().saturating_sub(1)) > 0 {
            return Err(Failure::Unreachable);
        }
        self.failure.get().map_or(Ok(()), Err)
    }
}

pub struct FakeTab(pub Rc<Disk>);

fn stored(item: &Item) -> Stored {
    (item.key.clone(), item.text.clone())
}

impl Database for FakeTab {
    type Bookmark = String;

    async fn get(&self, key: &str) -> Result<Option<String>, Failure> {
        self.0.answer().await?;
        Ok(self.0.items.borrow().get(key).map(|item| item.text.clone()))
    }

    async fn with_prefix(&self, prefix: &str) -> Result<Vec<Stored>, Failure> {
        self.0.answer().await?;
        let items = self.0.items.borrow();
        Ok(items.values().filter(|item| item.key.starts_with(prefix)).map(stored).collect())
    }

    async fn count(&self) -> Result<usize, Failure> {
        self.0.answer().await.map(|()| self.0.items.borrow().len())
    }

    async fn page(&self, after: Option<String>) -> Result<(Vec<Stored>, Option<String>), Failure> {
        self.0.answer().await?;
        let items = self.0.items.borrow();
        let rest = items.values().filter(|item| Some(&item.key) > after.as_ref());
        let page: Vec<Stored> = rest.take(2).map(stored).collect();
        let bookmark = page.last().map(|(key, _)| key.clone());
        Ok((page, bookmark))
    }

    async fn latest(&self, index: Index, until: u64, most: usize) -> Result<Vec<Stored>, Failure> {
        self.0.answer().await?;
        let mut items: Vec<Item> = self.0.items.borrow().values().cloned().collect();
        items.retain(|item| {
            item.changed <= until && (index == Index::Changed || item.is_unfinished)
        });
        items.sort_by_key(|item| item.changed);
        Ok(items.iter().rev().take(most).map(stored).collect())
    }

    async fn put(
        &self,
        item: &Item,
        may_replace: &dyn Fn(Option<&str>) -> bool,
    ) -> Result<WriteOutcome, Failure> {
        let batch = Batch { replacing: vec![item.clone()], ..Batch::default() };
        self.write(&batch, &|_, stored| may_replace(stored), &Pace::default()).await
    }

    async fn write(
        &self,
        Batch { replacing, removing, adding }: &Batch,
        may_change: &dyn Fn(&str, Option<&str>) -> bool,
        _: &Pace,
    ) -> Result<WriteOutcome, Failure> {
        self.0.writes.update(|writes| writes + 1);
        self.0.answer().await?;
        let mut items = self.0.items.borrow_mut();
        for key in replacing.iter().map(|item| &item.key).chain(removing) {
            let old = items.get(key).map(|old| old.text.clone());
            if !may_change(key, old.as_deref()) {
                return Ok(WriteOutcome::Refused(old));
            }
        }
        if adding.iter().any(|item| items.contains_key(&item.key)) {
            return Ok(WriteOutcome::Refused(None));
        }
        items.retain(|key, _| !removing.contains(key));
        items.extend(replacing.iter().chain(adding).map(|item| (item.key.clone(), item.clone())));
        Ok(WriteOutcome::Written)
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

    fn now(&self) -> u64 {
        NOW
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

    fn note_removed(&self, keys: &str) {
        self.0.removed.replace(keys.into());
    }

    fn removed(&self) -> String {
        self.0.removed.borrow().clone()
    }
}

/// A store, with a series open in it and all that it has told.
pub struct Scorer {
    pub store: Store<FakeTab>,
    pub events: Rc<RefCell<Vec<Notification>>>,
    record: RefCell<Record>,
    writer: u32,
}

pub const ID: SeriesId = SeriesId(1);
pub const HOUR: u64 = 3_600_000;
pub const NOW: u64 = 1000 * HOUR;

impl Scorer {
    /// Opens the series [`ID`], or starts it for Ann.
    pub fn on(disk: &Rc<Disk>, writer: u32) -> Self {
        let events = Rc::new(RefCell::new(Vec::new()));
        let heard = events.clone();
        let store = Store::new(FakeTab(disk.clone()), move |told| heard.borrow_mut().push(told));
        let opened = at_once(store.open(ID)).map(Arc::unwrap_or_clone);
        let record = RefCell::new(opened.unwrap_or_else(|_| record(ID.0, 0)));
        Self { store, events, record, writer }
    }

    /// Enters marks, and queues each.
    pub fn bowl(&self, marks: &str) -> &Self {
        for mark in marks.chars() {
            let rack = self.record.borrow().series.turn(0).unwrap().rack;
            self.run(Command::Bowl(rack.read_mark(mark).unwrap()));
        }
        self
    }

    pub fn run(&self, command: Command) -> &Self {
        let mut record = self.record.borrow_mut();
        record.edit(self.writer, |series| series.apply(0, command)).unwrap();
        record.changed = NOW;
        self.store.save(Arc::new(record.clone()));
        self
    }

    /// The copy that this tab has open.
    pub fn shown(&self) -> Arc<Record> {
        Arc::new(self.record.borrow().clone())
    }

    pub fn warnings(&self) -> String {
        let warning = |event: &Notification| match event {
            Notification::Warning(sentence) => Some(sentence.clone()),
            _ => None,
        };
        self.events.borrow().iter().filter_map(warning).collect()
    }

    pub fn flush(&self) {
        flush(&self.store);
    }

    /// As the page's header says it.
    pub fn state(&self) -> &'static str {
        let told = self.events.borrow().iter().rev().find_map(|event| match event {
            Notification::Status(status) => Some(*status),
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

/// As the page does it.
pub fn flush(store: &Store<FakeTab>) {
    loop {
        match std::pin::pin!(store.flush()).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(Ok(())) => return,
            Poll::Ready(Err(refused)) => store.reconcile(refused),
            Poll::Pending => panic!("the write does not end"),
        }
    }
}

/// Takes in the waiting copies with one answer to all, and returns what was asked.
pub fn settle(store: &Store<FakeTab>, choice: Choice) -> Vec<String> {
    let (pace, mut choices) = (Pace::default(), Choices::default());
    let library = at_once(store.library(&pace)).unwrap();
    let asked = at_once(library.plan_waiting(&choices, &pace)).conflicts;
    asked.iter().for_each(|conflict| choices.choose(conflict.id, choice));
    at_once(store.add(&at_once(library.plan_waiting(&choices, &pace)), &pace)).unwrap();
    asked
        .iter()
        .map(|asked| format!("{}: {} or {}", asked.subject, asked.mine, asked.theirs))
        .collect()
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
