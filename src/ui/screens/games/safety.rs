//! The buttons that bring games in and take them out, and whether the games are safe.

use super::import::{ImportButton, UndoImport};
use crate::browser::device;
use crate::browser::storage::{self, Note};
use crate::ui::components::backup::{BackupButton, ExportButton, LAST_BACKUP};
use crate::ui::state::LibrarySession;
use crate::ui::words;
use leptos::prelude::*;

const ASKED_TO_PERSIST: Note = Note::Lasting("asked-to-persist");

/// `count` comes first in the line under the buttons.
#[component]
pub fn Safety(#[prop(into)] count: ViewFn) -> impl IntoView {
    let all_games: LibrarySession = expect_context();
    let backed_up = Trigger::new();
    let last_backup = Memo::new(move |_| {
        backed_up.track();
        // A restored backup counts too, and that changes the library.
        all_games.library();
        LAST_BACKUP.time()
    });
    Effect::new(move |_| {
        let has_games = all_games.library().is_some_and(|library| !library.records.is_empty());
        if has_games && device::prompts_to_persist() && ASKED_TO_PERSIST.get().is_none() {
            ASKED_TO_PERSIST.set("yes");
            storage::ask_to_persist();
        }
    });
    let last = move || match last_backup.get() {
        Some(time) => format!("Last backup: {}. ", words::day(words::date_of(time))),
        None => "No backup yet. ".into(),
    };
    let due = move || {
        let count = all_games.library()?.games_to_back_up(last_backup.get())?;
        Some(
            view! { <b>{format!("{count} games are waiting for a backup. Clearing this browser’s data would erase them.")}</b> },
        )
    };
    view! {
        <div class="row">
            <ImportButton />
            <BackupButton on_done=move || backed_up.notify() />
            <ExportButton />
        </div>
        <div class="row">
            <p class="quiet">{move || count.run()} {last} {due}</p>
            <UndoImport />
        </div>
    }
}
