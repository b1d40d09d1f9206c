//! Taking games out as files.

use crate::browser::storage::Note;
use crate::browser::{clock, files};
use crate::format::{Library, write_backup, write_csv};
use crate::ui::state::{Notices, Saving};
use crate::ui::words;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::sync::Arc;

const LAST_BACKUP: Note = Note::Lasting("last-backup");

#[component]
pub fn BackupButtons() -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let last_backup = RwSignal::new(LAST_BACKUP.get().and_then(|time| time.parse().ok()));
    let back_up = move |_| {
        spawn_local(async move {
            if let Some(library) = saving.library(notices).await
                && download_backup(&library, notices).await
            {
                LAST_BACKUP.set(&clock::now().to_string());
                last_backup.set(Some(clock::now()));
            }
        })
    };
    let export = move |_| {
        spawn_local(async move {
            if let Some(library) = saving.library(notices).await {
                let csv = write_csv(&library, &notices.pace()).await;
                download("games", "csv", "text/csv", &csv, notices);
            }
        })
    };
    view! {
        <div class="row">
            <button on:click=back_up>"Download backup"</button>
            <button on:click=export>"Export CSV"</button>
        </div>
        <p class="quiet">
            {move || match last_backup.get() {
                Some(time) => format!("Last backup: {}.", clock::spell_day(clock::day_of(time))),
                None => "No backup yet. Clearing this browser’s data would erase your games.".into(),
            }}
        </p>
    }
}

/// A backup for when saving fails. Where reading fails too, it holds what this tab has, and says so.
#[component]
pub fn RescueButton() -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let rescue = move |_| {
        spawn_local(async move {
            let library = saving.library(notices).await.unwrap_or_else(|| {
                notices.warn("The backup holds only this tab’s unsaved games.");
                let records = saving.store().unsaved().into_iter().map(Arc::unwrap_or_clone);
                Library {
                    records: records.collect(),
                    leagues: saving.store().unsaved_leagues(),
                    ..Library::default()
                }
            });
            download_backup(&library, notices).await;
        })
    };
    view! { <button on:click=rescue>"Download backup"</button> }
}

async fn download_backup(library: &Library, notices: Notices) -> bool {
    let json = write_backup(library, &notices.pace()).await;
    download("backup", "json", "application/json", &json, notices)
}

pub fn download(
    what: &str,
    extension: &str,
    media_type: &str,
    text: &str,
    notices: Notices,
) -> bool {
    let day = words::today().map(|day| format!("-{day}")).unwrap_or_default();
    let done = files::download(&format!("tenpin-{what}{day}.{extension}"), media_type, text);
    notices.or_refuse(done.ok_or("The browser did not allow the download.")).is_some()
}
