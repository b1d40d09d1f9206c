//! What an open sheet does by itself: it follows the stored series, and looks after the device.

use super::layout::NoSheet;
use crate::browser::{page, wake_lock};
use crate::store::NotOpened;
use crate::ui::components::reminder;
use crate::ui::on_demand::on_demand;
use crate::ui::state::{Notices, Saving, Session};
use leptos::prelude::*;
use leptos::task::spawn_local;

on_demand!(remind: fn(Saving, Notices) = reminder::remind);

/// Takes over what other tabs store. Returns whether one of them has removed the series.
pub fn follow_store(session: Session) -> Memo<bool> {
    let (notices, is_gone): (Notices, _) = (expect_context(), RwSignal::new(false));
    let saving: Saving = expect_context();
    let read_again = move |shown| async move {
        let newest = saving.store().catch_up(shown).await;
        // What went with the site's storage has been queued again.
        saving.flush();
        newest
    };
    let catch_up = move |shown| async move {
        match read_again(shown).await {
            // The sheet may have been left during the read.
            _ if is_gone.is_disposed() => {}
            Ok(stored) => {
                session.adopt(stored);
                if is_gone.get_untracked() {
                    is_gone.set(false);
                    notices.say("");
                }
            }
            Err(NotOpened::Missing(_)) => {
                is_gone.set(true);
                notices.refuse("This series was deleted in another tab, or combined with another.");
            }
            // The sheet goes on. The alert tells of a failure, and the next write of an unreadable copy.
            Err(_) => {}
        }
    };
    let follow =
        move |_: &(), _: Option<&()>, _| spawn_local(catch_up(session.record.get_untracked()));
    Effect::watch(move || saving.news.track(), follow, false);
    // Storage can be emptied without a word, and after this nobody holds the series.
    on_cleanup(move || {
        if let Some(shown) = session.record.try_get_untracked() {
            spawn_local(async move { _ = read_again(shown).await });
        }
    });
    Memo::new(move |_| is_gone.get())
}

/// Stands in for a sheet that another tab has removed. This tab still has every ball.
#[component]
pub fn Gone() -> impl IntoView {
    let (session, saving): (Session, Saving) = (expect_context(), expect_context());
    view! {
        <NoSheet>
            <button on:click=move |_| saving.put_back(session.record.get())>"Put it back"</button>
        </NoSheet>
    }
}

/// Keeps the screen on while somebody is up.
pub fn keep_awake(session: Session) {
    Effect::new(move |_| wake_lock::keep_awake(session.board.read().turn.is_some()));
    for event in ["click", "keydown"] {
        page::listen(&document(), event, |_| wake_lock::renew());
    }
    on_cleanup(|| wake_lock::keep_awake(false));
}

/// An offer on a sheet lasts until the next change. When this tab ends a game, a reminder may follow.
pub fn make_offers(session: Session) {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let withdraw = move || notices.offer.maybe_update(|offer| offer.take().is_some());
    let is_over =
        move || session.record.read().series.games().last().is_some_and(|game| game.is_over());
    let changed = move |&is_over: &bool, was_over: Option<&bool>, _| {
        withdraw();
        if is_over && was_over == Some(&false) && saving.store().status().is_saving {
            // A reminder that cannot load waits for the next game.
            spawn_local(async move { _ = remind().await.map(|remind| remind(saving, notices)) });
        }
    };
    Effect::watch(is_over, changed, false);
    on_cleanup(withdraw);
}
