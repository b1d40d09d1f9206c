//! The alert at the top of every screen, what can be done about it, and the state of saving.

use super::backup::RescueButton;
use super::lazy::{Lazy, parts};
use crate::store::{Failure, Status};
use crate::ui::state::{Notices, Route, Router, Saving};
use leptos::prelude::*;

parts! { rescue => RescueButton }

#[component]
pub fn SaveState() -> impl IntoView {
    let (Router { route, .. }, Saving { status, .. }) = (expect_context(), expect_context());
    let is_shown = move || {
        !matches!(
            *route.read(),
            Route::Resume
                | Route::Start
                | Route::Statistics(_)
                | Route::Link(..)
                | Route::Result(_)
        ) || status.get().is_at_risk()
    };
    let state = move || match status.get() {
        Status { failure: Some(_), .. } => "Not saved",
        Status { is_saving: true, .. } => "Saving",
        _ => "Saved",
    };
    view! {
        <Show when=is_shown>
            <span data-testid="save-state">{state}</span>
        </Show>
    }
}

#[component]
pub fn Notice() -> impl IntoView {
    let (notices, saving): (Notices, Saving) = (expect_context(), expect_context());
    let Router { route, .. } = expect_context();
    let failure = Memo::new(move |_| saving.status.get().failure);
    let is_at_risk = Memo::new(move |_| saving.status.get().is_at_risk());
    let alert = move || {
        let (refusal, warning) = (notices.refusal.get(), notices.warning.get());
        // A read that was refused has given the cause already.
        let failure = failure.get().map(|failure| failure.to_string());
        let failure = failure.filter(|cause| is_at_risk.get() || !refusal.ends_with(cause));
        let failure = failure.map(|cause| format!("Games are not being saved: {cause}"));
        format!("{refusal} {warning} {}", failure.unwrap_or_default()).trim().to_string()
    };
    let reload = move |_| {
        if saving.store().stash() || !is_at_risk.get() {
            let _ = window().location().reload();
        } else {
            notices.refuse("A reload would lose this sheet. Download a backup first.");
        }
    };
    view! {
        <p role="alert">{alert}</p>
        <Show when=move || !notices.warning.read().is_empty()>
            <button on:click=move |_| notices.warning.set(String::new())>"Dismiss"</button>
        </Show>
        <Show when=move || is_at_risk.get() && *route.read() != Route::Games>
            <Lazy part=rescue />
        </Show>
        <Show when=move || matches!(failure.get(), Some(Failure::Unreachable | Failure::Newer))>
            <button on:click=reload>"Reload"</button>
        </Show>
        {move || notices.offer.get().map(|offer| offer.run())}
        <Show when=move || notices.progress.read().is_some()>
            <progress aria-label="Working" max="100" value=notices.progress></progress>
        </Show>
    }
}

/// The sentence that says what the last action did.
#[component]
pub fn StatusLine() -> impl IntoView {
    let Notices { status, .. } = expect_context();
    view! { <p class="status" role="status">{move || status.get()}</p> }
}
