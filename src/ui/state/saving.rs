//! The store, and signals of what it tells.

use super::notices::Notices;
use crate::SeriesId;
use crate::browser::database::BrowserTab;
use crate::browser::storage::{self, Note};
use crate::browser::{clock, device, page, tabs::Tabs, wake_lock};
use crate::format::Record;
use crate::store::{Event, NotOpened, Parts, ReadRecord, Status, Store, WriteUnusual};
use crate::ui::on_demand::on_demand;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

/// Tells the loader that there may be a game to resume.
const PLAYED: Note = Note::Lasting("played");

on_demand!(reader: ReadRecord = Record::read);
on_demand!(unusual: WriteUnusual<BrowserTab> = Store::write_unusual);

/// The last thing that happened to the stored series, other than by this tab's own balls.
#[derive(Clone)]
pub enum News {
    /// Any of them may have changed.
    Changed,
    /// This copy stands in place of this tab's.
    Replaced(Arc<Record>),
    /// This tab's copy goes on under a new id.
    Moved { from: SeriesId, to: SeriesId },
}

#[derive(Clone, Copy)]
pub struct Saving {
    pub status: Memo<Status>,
    pub news: RwSignal<News>,
    store: StoredValue<Rc<Store<BrowserTab>>, LocalStorage>,
}

impl Saving {
    pub(super) fn new(notices: Notices) -> Self {
        let (status, news) = (RwSignal::new(Status::default()), RwSignal::new(News::Changed));
        let tabs = Tabs::join(move || news.set(News::Changed));
        let has_written = Cell::new(false);
        let tell = move |event| match event {
            Event::Status(now) => status.set(now),
            Event::Written => {
                tabs.announce_change();
                if !has_written.replace(true) {
                    PLAYED.set("yes");
                    // A prompt must wait for Games, where it is in no bowler's way.
                    if !device::prompts_to_persist() {
                        storage::ask_to_persist();
                    }
                }
            }
            Event::Warning(sentence) => notices.warn(&sentence),
            Event::Replaced(stored) => news.set(News::Replaced(stored)),
            Event::Overtaken => news.set(News::Changed),
            Event::KeptBeside { from, to } => news.set(News::Moved { from, to }),
        };
        let tab = BrowserTab::new(move || news.set(News::Changed));
        let parts = Parts {
            reader: || Box::pin(async { reader().await.ok() }),
            unusual: || Box::pin(async { unusual().await.ok() }),
        };
        let store = Store::with_parts(tab, tell, parts);
        let store = StoredValue::new_local(Rc::new(store));
        let saving = Self { status: Memo::new(move |_| status.get()), news, store };
        saving.follow_the_page();
        saving.flush();
        saving
    }

    pub fn store(self) -> Rc<Store<BrowserTab>> {
        self.store.get_value()
    }

    /// Queues a record that has just changed, with the change in words.
    pub fn save(self, record: Arc<Record>, change: String) {
        self.store().save(record, change);
        self.flush();
    }

    /// Queues a series that was removed.
    pub fn put_back(self, record: Arc<Record>) {
        self.store().save_anew(record, "the series".into());
        self.flush();
        self.news.set(News::Changed);
    }

    /// What a sheet should show now. A series that went with the site's storage is stored again.
    pub async fn catch_up(self, shown: Arc<Record>) -> Result<Arc<Record>, NotOpened> {
        let store = self.store();
        let was_saving = store.status().is_saving;
        let newest = store.catch_up(shown).await;
        if store.status().is_saving && !was_saving {
            self.flush();
            self.news.set(News::Changed);
        }
        newest
    }

    /// The ball is painted first, and written then.
    pub fn flush(self) {
        let store = self.store();
        spawn_local(async move {
            clock::after_paint().await;
            store.flush().await;
        });
    }

    fn follow_the_page(self) {
        page::listen(&window(), "pagehide", move |_| _ = self.store().stash());
        page::listen(&window(), "beforeunload", move |event| {
            if self.status.get_untracked().is_at_risk() {
                event.prevent_default();
            }
        });
        page::listen(&document(), "visibilitychange", move |_| {
            if document().hidden() {
                self.store().stash();
            } else {
                wake_lock::retake();
                // A tab that was frozen has missed its messages.
                self.news.set(News::Changed);
            }
        });
    }
}
