//! Taking games out, and whether they are safe.

use crate::browser::storage::{self, Note};
use crate::browser::{clock, device};
use crate::ui::components::backup::{BackupButton, ExportButton, LAST_BACKUP};
use crate::ui::state::Shelf;
use leptos::prelude::*;

const ASKED_TO_PERSIST: Note = Note::Lasting("asked-to-persist");

#[component]
pub fn Safety() -> impl IntoView {
    let shelf: Shelf = expect_context();
    let last_backup = RwSignal::new(LAST_BACKUP.time());
    Effect::new(move |_| {
        let has_games = shelf.library().is_some_and(|library| !library.records.is_empty());
        if has_games && device::prompts_to_persist() && ASKED_TO_PERSIST.get().is_none() {
            ASKED_TO_PERSIST.set("yes");
            storage::ask_to_persist();
        }
    });
    let last = move || match last_backup.get() {
        Some(time) => format!("Last backup: {}. ", clock::spell_day(clock::day_of(time))),
        None => "No backup yet. Clearing this browser’s data would erase your games. ".into(),
    };
    let due = move || {
        let count = shelf.library()?.games_to_back_up(last_backup.get())?;
        Some(view! { <b>{format!("{count} games are waiting for a backup.")}</b> })
    };
    view! {
        <div class="row">
            <BackupButton on_done=move || last_backup.set(Some(clock::now())) />
            <ExportButton />
        </div>
        <p class="quiet">{last} {due}</p>
    }
}
