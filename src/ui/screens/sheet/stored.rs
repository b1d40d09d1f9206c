//! A stored series, which follows what other tabs do to it.

use super::keypad::Pad;
use super::whole::{NoSheet, Sheet};
use crate::SeriesId;
use crate::browser::wake_lock;
use crate::format::Record;
use crate::store::NotOpened;
use crate::ui::state::{News, Notices, Route, Router, Saving, Session};
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use std::sync::Arc;

#[component]
pub fn SeriesScreen(id: SeriesId) -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let opened =
        LocalResource::new(move || async move { notices.or_refuse(saving.store().open(id).await) });
    move || {
        opened.get().map(|record| match record {
            Some(record) => {
                view! { <OwnSheet record on_gone=move || opened.refetch() /> }.into_any()
            }
            None => view! { <NoSheet /> }.into_any(),
        })
    }
}

#[component]
fn OwnSheet(record: Arc<Record>, #[prop(into)] on_gone: Callback<()>) -> impl IntoView {
    let (saving, router): (Saving, Router) = (expect_context(), expect_context());
    let (id, session) = (record.series.id(), Session::new(record, true));
    provide_context(session);

    let catch_up = move || async move {
        match saving.store().open(id).await {
            Ok(stored) => session.adopt(stored),
            // The sheet goes on, and the alert tells of the failure.
            Err(NotOpened::Failed(_)) => {}
            Err(_) => on_gone.run(()),
        }
    };
    let follow = move |news: &News, _: Option<&News>, _| match *news {
        News::Replaced(ref stored) => session.adopt(stored.clone()),
        News::Moved { from, to } if from == id => router.replace(Route::Series(to, None)),
        _ => spawn_local_scoped_with_cancellation(catch_up()),
    };
    Effect::watch(move || saving.news.get(), follow, false);

    Effect::new(move |_| wake_lock::keep_awake(session.board.read().turn.is_some()));
    on_cleanup(|| wake_lock::keep_awake(false));

    view! {
        <Sheet>
            <Pad />
        </Sheet>
    }
}
