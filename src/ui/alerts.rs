//! The alert at the top of every screen, what can be done about it, and the state of saving.

use super::reactive::{all, live, watch, when};
use super::state::{Route, app};
use super::widgets::{button, live_value};
use super::words;
use crate::browser::database::Failure;
use crate::browser::page;
use crate::ui::view::{IntoBoxed, View};
use leptos::prelude::*;

pub fn save_state() -> View {
    let has_own_games =
        || matches!(*app().router.route.read(), Route::Games) || app().session.is_editable();
    when(
        move || has_own_games() || app().saving.is_at_risk(),
        || live_value("save-state", || app().saving.state().into()),
    )
}

pub fn remedies() -> View {
    // The element is in `index.html`, where the loader writes to it too.
    watch(|| {
        let notices = &app().notices;
        let failure = app()
            .saving
            .failure()
            .map(|failure| format!("Games are not being saved: {}", words::failure(failure)));
        let text = format!(
            "{} {} {}",
            notices.refusal.get(),
            notices.warning.get(),
            failure.unwrap_or_default()
        );
        if let Some(alert) = page::find(":root:not(.failed) #alert")
            .filter(|alert| alert.text_content().unwrap_or_default() != text.trim())
        {
            alert.set_text_content(Some(text.trim()));
        }
    });
    let may_reload_help =
        || matches!(app().saving.failure(), Some(Failure::Unreachable | Failure::Newer));
    all(vec![
        when(
            || !app().notices.warning.read().is_empty(),
            || button("Dismiss", || app().notices.warning.set(String::new())).view(),
        ),
        when(
            || app().saving.is_at_risk() && *app().router.route.read() != Route::Games,
            || button("Download backup", || app().shelf.download_backup()).view(),
        ),
        when(may_reload_help, || button("Reload", reload).view()),
        when(|| app().notices.progress.read().is_some(), progress),
    ])
}

fn reload() {
    if app().saving.stash() || !app().saving.is_at_risk() {
        let _ = window().location().reload();
    } else {
        app().notices.refuse("A reload would lose this sheet. Download a backup first.");
    }
}

fn progress() -> View {
    let percent = live(|| app().notices.progress.get().unwrap_or(0).to_string());
    view! { <progress aria-label="Working" max="100" value=percent></progress> }.boxed()
}
