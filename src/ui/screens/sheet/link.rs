//! A series that the address carries. It is read-only until it is saved.

use super::layout::{NoSheet, Sheet};
use crate::format::{Library, Record, read_link};
use crate::store::{Additions, Undo};
use crate::ui::components::merge::{MergeForm, MergePreview, UndoButton};
use crate::ui::components::notice::StatusLine;
use crate::ui::components::offer::offer;
use crate::ui::state::{LibrarySession, Notices, Route, Router, Session};
use crate::ui::words;
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn LinkScreen() -> impl IntoView {
    let (router, notices): (Router, Notices) = (expect_context(), expect_context());
    let Route::Link(link, _) = router.route.get_untracked() else { return ().into_any() };
    let Some(record) = notices.or_refuse(read_link(&link)) else {
        return view! { <NoSheet /> }.into_any();
    };
    let occasion = words::occasion(record.series.heading());
    let hint = match record.series.heading().fixture {
        Some(_) if record.series.is_unfinished() => "Save it to keep the score on this device.",
        _ => "A read-only snapshot. Later balls need a new link.",
    };
    provide_context(Session::new(Arc::new(record), false));
    view! {
        <Sheet>
            <div class="pad snapshot">
                <style>{include_str!("../../../../style/link.css")}</style>
                <p><b>{occasion}</b></p>
                <p class="quiet">{hint}</p>
                <SaveLink />
            </div>
        </Sheet>
    }
    .into_any()
}

#[component]
fn SaveLink() -> impl IntoView {
    let (session, router): (Session, Router) = (expect_context(), expect_context());
    let (notices, link): (Notices, _) =
        (expect_context(), StoredValue::new(router.route.get_untracked()));
    let plan = move |library: Arc<Library>, choices| {
        let records = vec![Record::clone(&session.record.read())];
        let incoming = Library { records, ..Library::default() };
        async move { Ok(library.plan_merge(&incoming, &choices, &notices.pace()).await) }
    };
    let on_stored = move |additions: &Additions, undo: Undo| {
        let Some((link, sent)) = link.try_get_value().zip(session.record.try_get_untracked())
        else {
            return;
        };
        let saved = additions.updated.iter().chain(&additions.added).next().unwrap_or(&sent);
        router.go(Route::Series(saved.series.id(), None));
        notices.say("Saved to your games.");
        let done = if additions.added.is_empty() { "Merged." } else { "Added." };
        offer(notices, done, move || {
            let (undo, link) = (undo.clone(), link.clone());
            view! { <UndoButton label="Undo import" undo on_undone=move || router.replace(link.clone()) /> }
        });
    };
    let form @ MergeForm { additions, choices, .. } =
        MergeForm::new(LibrarySession::load(), plan, on_stored);
    let save = move |_| match additions.get().is_some_and(|plan| plan.is_empty()) {
        true => notices.say("This series is in your games already."),
        false => form.store(),
    };
    view! {
        <div class="plan" role="group" aria-label="What saving does" tabindex="0">
            <p class="changes">{move || additions.get().map(|plan| outcome(&plan))}</p>
            <MergePreview additions choices />
        </div>
        <StatusLine />
        <button class="primary" disabled=move || !form.is_ready() on:click=save>"Save to my games"</button>
    }
}

fn outcome(plan: &Additions) -> String {
    let games = words::count(plan.new_games, "game");
    match plan {
        _ if plan.is_empty() => "You have all of this already.".into(),
        _ if plan.second_copies > 0 => {
            "It cannot be one with your copy, so saving keeps both.".into()
        }
        _ if plan.added.is_empty() => {
            "You have this series. Saving makes the two copies one.".into()
        }
        _ if plan.new_games == 0 => "Saving adds it as a new series.".into(),
        _ => format!("Saving adds it as a new series, with {games}."),
    }
}
