use crate::browser::page;
use crate::ui::state::{Route, Router, Saving};
use leptos::prelude::*;

/// A button that shows and hides a panel.
#[component]
pub fn Toggle(label: &'static str, is_open: RwSignal<bool>) -> impl IntoView {
    view! {
        <button
            aria-expanded=move || is_open.get().to_string()
            on:click=move |_| is_open.set(!is_open.get())
        >
            {label}
        </button>
    }
}

#[component]
pub fn NewGameButton() -> impl IntoView {
    let (router, Saving { status, .. }): (Router, _) = (expect_context(), expect_context());
    let question = "This browser has not saved your games, and they are lost when the page closes. Start a new one anyway?";
    let leave = move |_| {
        if !status.get().is_at_risk() || page::confirm(question) {
            router.go(Route::Start);
        }
    };
    view! { <button on:click=leave>"New game"</button> }
}
