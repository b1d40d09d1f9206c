//! A series that the address carries. It is read-only until it is saved.

use super::whole::{NoSheet, Sheet};
use crate::format::{Library, Record, read_link};
use crate::ui::components::notice::StatusLine;
use crate::ui::state::{Notices, Route, Router, Saving, Session};
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::sync::Arc;

#[component]
pub fn LinkScreen() -> impl IntoView {
    let (router, notices): (Router, Notices) = (expect_context(), expect_context());
    let Route::Link(link, _) = router.route.get_untracked() else { return ().into_any() };
    let Some(record) = notices.or_refuse(read_link(&link)) else {
        return view! { <NoSheet /> }.into_any();
    };
    provide_context(Session::new(Arc::new(record), false));
    view! {
        <Sheet>
            <div class="pad">
                <StatusLine />
                <SaveLink />
            </div>
        </Sheet>
    }
    .into_any()
}

#[component]
fn SaveLink() -> impl IntoView {
    let (session, router): (Session, Router) = (expect_context(), expect_context());
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let save = move |_| {
        let records = vec![Record::clone(&session.record.read())];
        spawn_local(async move {
            let Some(library) = saving.library(notices).await else { return };
            let incoming = Library { records, ..Library::default() };
            let additions = library.merge(&incoming, &notices.pace()).await;
            if additions.is_empty() {
                notices.say("This series is in your games already.");
            } else if notices
                .or_refuse(saving.store().add(&additions, &notices.pace()).await)
                .is_some()
                && let Some(saved) = additions.added.iter().chain(&additions.updated).next()
            {
                router.go(Route::Series(saved.series.id(), None));
                notices.say("Saved to your games.");
            }
        });
    };
    view! {
        <div class="row ends">
            <p class="quiet">"A shared sheet, read-only."</p>
            <button class="primary" on:click=save>"Save to my games"</button>
        </div>
    }
}
