//! The results that a text links to: what each will change, and the button that adds them.

use super::merge::{MergeForm, MergePreview, UndoButton};
use super::offer::offer;
use crate::engine::season::SeasonId;
use crate::format::{Library, Record, linked_series};
use crate::store::{Additions, Undo};
use crate::ui::state::{LibrarySession, Notices};
use crate::ui::words;
use leptos::prelude::*;
use std::sync::Arc;

/// The results in a text that can be added, and why each other cannot.
#[derive(Clone, Default, PartialEq)]
struct Sorted {
    results: Vec<Record>,
    refusals: Vec<String>,
}

impl Sorted {
    fn of(text: &str, library: &Library, only: Option<SeasonId>) -> Self {
        let (mut sorted, count) = (Self::default(), linked_series(text).count());
        for (number, read) in (1..).zip(linked_series(text)) {
            let checked = read.map_err(|fault| fault.to_string()).and_then(|record| {
                let refusal = library.check_result(&record.series, only).err();
                refusal.map_or(Ok(record), |refusal| Err(refusal.to_string()))
            });
            match checked {
                Ok(record) => sorted.results.push(record),
                Err(cause) if count == 1 => sorted.refusals.push(cause),
                Err(cause) => sorted.refusals.push(format!("Link {number}: {cause}")),
            }
        }
        if count == 0 && !text.trim().is_empty() {
            sorted.refusals.push("There is no link to a result in this text.".into());
        }
        sorted
    }
}

/// With `only`, a result for any other league is refused. `on_added` gets the first result.
#[component]
pub fn AddResults(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] only: Option<SeasonId>,
    on_added: Callback<Record>,
) -> impl IntoView {
    let (notices, all_games): (Notices, _) = (expect_context(), LibrarySession::load());
    let sorted = Memo::new(move |_| {
        let sort = |library: Arc<Library>| Sorted::of(&text.read(), &library, only);
        all_games.library().map(sort).unwrap_or_default()
    });
    Effect::new(move |_| notices.refuse(sorted.read().refusals.join(" ")));
    // The undo of an earlier result would seem to be this one's.
    Effect::new(move |_| (!sorted.read().results.is_empty()).then(|| notices.offer.set(None)));
    let plan = move |library: Arc<Library>, choices| {
        let results = sorted.get().results;
        async move { Ok(library.plan_results(results, &choices, &notices.pace()).await) }
    };
    let go_on = move || {
        let first = sorted.try_get_untracked().and_then(|sorted| sorted.results.into_iter().next());
        first.and_then(|first| on_added.try_run(first));
    };
    let on_stored = move |additions: &Additions, undo: Undo| {
        go_on();
        let count = (additions.added.len() + additions.updated.len()).max(1);
        offer(notices, format!("Added {}.", words::count(count, "result")), move || {
            view! { <UndoButton label="Undo import" undo=undo.clone() on_undone=move || notices.offer.set(None) /> }
        });
    };
    let form @ MergeForm { additions, choices, .. } = MergeForm::new(all_games, plan, on_stored);
    let is_known = move || additions.get().is_some_and(|plan| plan.is_empty());
    let add = move |_| match is_known() {
        true => go_on(),
        false => form.store(),
    };
    view! {
        <Show when=move || !sorted.read().results.is_empty()>
            <Show when=is_known>
                <p>"You have all of this already, so adding it changes nothing."</p>
            </Show>
            <MergePreview additions choices />
            <button class="primary" disabled=move || !form.is_ready() on:click=add>"Add result"</button>
        </Show>
    }
}
