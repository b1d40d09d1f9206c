//! The store, and signals of what it tells.

use super::notices::Notices;
use crate::browser::database::BrowserTab;
use crate::browser::storage::{self, Note};
use crate::browser::{clock, device, page, tabs::Tabs, wake_lock};
use crate::store::{Document, Notification, Refused, Status, Store};
use crate::ui::on_demand::on_demand;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

/// Tells the loader that there may be a game to resume.
const PLAYED: Note = Note::Lasting("played");

on_demand!(reconciler: fn(&Store<BrowserTab>, Refused) = Store::reconcile);

#[derive(Clone, Copy)]
pub struct Saving {
    pub status: Memo<Status>,
    /// Fires when what is stored may have changed, other than by this tab's own commands.
    pub news: Trigger,
    store: StoredValue<Rc<Store<BrowserTab>>, LocalStorage>,
}

impl Saving {
    pub(super) fn new(notices: Notices) -> Self {
        let (status, news) = (RwSignal::new(Status::default()), Trigger::new());
        let tabs = Tabs::join(move || news.notify());
        let has_written = Cell::new(false);
        let tell = move |event| match event {
            Notification::Status(now) => status.set(now),
            Notification::Written => {
                tabs.announce_change();
                if !has_written.replace(true) {
                    PLAYED.set("yes");
                    // A prompt must wait for Games, where it is in no bowler's way.
                    if !device::prompts_to_persist() {
                        storage::ask_to_persist();
                    }
                }
            }
            Notification::Warning(sentence) => notices.warn(&sentence),
            Notification::Stale => news.notify(),
        };
        let tab = BrowserTab::new(move || news.notify());
        let store = Store::new(tab, tell);
        let store = StoredValue::new_local(Rc::new(store));
        let saving = Self { status: Memo::new(move |_| status.get()), news, store };
        saving.follow_the_page();
        saving.flush();
        saving
    }

    pub fn store(self) -> Rc<Store<BrowserTab>> {
        self.store.get_value()
    }

    /// Queues a document that has just changed.
    pub fn save(self, document: Arc<dyn Document>) {
        self.store().save(document);
        self.flush();
    }

    /// Queues a document that was removed.
    pub fn put_back(self, document: Arc<dyn Document>) {
        self.store().save_anew(document);
        self.flush();
        self.news.notify();
    }

    /// The ball is painted first, and written then.
    pub fn flush(self) {
        let store = self.store();
        if !store.status().is_saving {
            return;
        }
        spawn_local(async move {
            clock::after_paint().await;
            while let Err(refused) = store.flush().await {
                match reconciler().await {
                    Ok(reconcile) => reconcile(&store, refused),
                    Err(_) => store.put_off(refused).await,
                }
            }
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
                self.news.notify();
            }
        });
    }
}
