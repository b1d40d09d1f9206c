//! Taking games out as files.

use super::offer::offer;
use crate::browser::files::{self, MadeFile, Shared};
use crate::browser::storage::Note;
use crate::browser::{clock, device};
use crate::format::{Library, write_backup, write_csv};
use crate::ui::state::{Notices, Saving, with_typed_games};
use crate::ui::words;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// When a whole backup was last taken.
pub const LAST_BACKUP: Note = Note::Lasting("last-backup");

/// `on_done` runs once a whole backup has been handed over, and never for less.
#[component]
pub fn BackupButton(#[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let back_up = one_at_a_time(move || async move {
        let read_at = clock::now();
        let Some(library) = saving.library(notices).await else { return };
        hand_over(backup_file(&library, notices).await, notices, move || {
            LAST_BACKUP.set(&read_at.to_string());
            on_done.try_run(());
        })
        .await;
    });
    view! { <button on:click=move |_| back_up()>"Download backup"</button> }
}

#[component]
pub fn ExportButton() -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let export = one_at_a_time(move || async move {
        let Some(library) = saving.library(notices).await else { return };
        if !library.unreadable.is_empty() {
            let count = library.unreadable.len();
            notices.refuse(format!(
                "The file lacks {count} series that cannot be read. A backup has them."
            ));
        }
        let Some(library) = with_typed_games(library.into(), notices).await else { return };
        let csv = write_csv(&library, &notices.pace()).await;
        hand_over(file("games", "csv", "text/csv", &csv), notices, || ()).await;
    });
    view! { <button on:click=move |_| export()>"Export CSV"</button> }
}

/// A backup for when saving fails. Where reading fails too, it holds what this tab has, and says so.
#[component]
pub fn RescueButton() -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let rescue = one_at_a_time(move || async move {
        let library = saving.library(notices).await.unwrap_or_else(|| {
            notices.warn("The backup holds only this tab’s unsaved games.");
            saving.store().unsaved_library()
        });
        hand_over(backup_file(&library, notices).await, notices, || ()).await;
    });
    view! { <button on:click=move |_| rescue()>"Download backup"</button> }
}

/// Gives a text to the person as a file.
pub fn download(what: &str, extension: &str, media_type: &str, text: &str, notices: Notices) {
    spawn_local(hand_over(file(what, extension, media_type, text), notices, || ()));
}

/// The same under a name that stays, whatever the day.
pub fn download_as(name: &str, media_type: &str, text: &str, notices: Notices) {
    spawn_local(hand_over(files::make(name, media_type, text), notices, || ()));
}

/// A second tap while the first one's file is being made starts no second file.
fn one_at_a_time<F: Future<Output = ()> + 'static>(work: impl Fn() -> F) -> impl Fn() {
    let (notices, is_busy): (Notices, _) = (expect_context(), StoredValue::new(false));
    move || {
        if !is_busy.get_value() {
            is_busy.set_value(true);
            notices.say("");
            let work = work();
            spawn_local(async move {
                work.await;
                is_busy.try_set_value(false);
            });
        }
    }
}

async fn backup_file(library: &Library, notices: Notices) -> MadeFile {
    file("backup", "json", "application/json", &write_backup(library, &notices.pace()).await)
}

fn file(what: &str, extension: &str, media_type: &str, text: &str) -> MadeFile {
    let day = words::today().map(|day| format!("-{day}")).unwrap_or_default();
    files::make(&format!("tenpin-{what}{day}.{extension}"), media_type, text)
}

/// A download, or the share sheet where a download would save nothing.
async fn hand_over(
    file: MadeFile,
    notices: Notices,
    on_done: impl Fn() + Copy + Send + Sync + 'static,
) {
    if !device::is_home_screen_app() {
        let started = files::download(&file).ok_or("The browser did not allow the download.");
        return notices.or_refuse(started).map_or((), |()| on_done());
    }
    let ended = move |shared| match shared {
        Shared::Taken => on_done(),
        Shared::Cancelled => notices.say("No file was saved."),
        _ => notices.refuse("The share sheet did not open, so no file was saved."),
    };
    match files::share(&file).await {
        Shared::TooLate => {
            let sentence = format!("{} is ready.", file.name());
            offer(notices, sentence, move || {
                let file = file.clone();
                let share = move |_| {
                    let file = file.clone();
                    notices.offer.set(None);
                    spawn_local(async move { ended(files::share(&file).await) });
                };
                view! { <button on:click=share>"Save file"</button> }
            });
        }
        shared => ended(shared),
    }
}
