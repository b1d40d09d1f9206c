//! A copy that another tab's write has set aside, until someone chooses between the two.

use super::lazy::{LazyShow, parts};
use super::merge::{MergeForm, MergePreview};
use crate::ui::state::{LibrarySession, Notices, Saving};
use leptos::prelude::*;

parts! { waiting_copies => WaitingCopies }

/// Shows [`WaitingCopies`] while one waits beside the document with this key.
#[component]
pub fn CopiesOf(key: String) -> impl IntoView {
    let saving: Saving = expect_context();
    let has_one = LocalResource::new(move || {
        saving.news.track();
        let key = key.clone();
        async move { saving.store().has_waiting_copy(&key).await }
    });
    view! { <LazyShow when=Memo::new(move |_| has_one.get() == Some(true)) part=waiting_copies /> }
}

/// Takes in every waiting copy: at once where that needs no choice.
#[component]
pub fn WaitingCopies() -> impl IntoView {
    let notices: Notices = expect_context();
    let form = MergeForm::new(
        use_context().unwrap_or_else(LibrarySession::load),
        move |library, choices| async move { Ok(library.plan_waiting(&choices, &notices.pace()).await) },
        move |_, _| notices.say("The two copies are one."),
    );
    let is_asking = Memo::new(move |_| form.additions.get().map(|plan| !plan.conflicts.is_empty()));
    Effect::new(move |_| {
        if is_asking.get() == Some(false) {
            untrack(|| form.store());
        }
    });
    view! {
        <Show when=move || is_asking.get() == Some(true)>
            <div class="panel waiting-copies screen-only" role="group" aria-label="Two copies disagree">
                <p class="changes">"Two tabs changed the same thing. “Mine” is what is stored and shown now."</p>
                <MergePreview additions=form.additions choices=form.choices />
                <button class="primary" disabled=move || !form.is_ready() on:click=move |_| form.store()>
                    "Use these choices"
                </button>
            </div>
        </Show>
    }
}
