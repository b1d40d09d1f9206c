//! One way in for a chosen file, a dropped file and pasted text: read, preview, then add. The
//! readers are downloaded once there is something to read.

mod columns;
mod findings;
mod notes;
mod pasted;
mod questions;
mod reading;
mod report;

use crate::ui::components::fields::{FileField, TextArea};
use crate::ui::components::lazy::{LazyShow, parts};
use crate::ui::components::merge::UndoButton;
use crate::ui::state::{DroppedFile, LastImport};
use leptos::prelude::*;
use pasted::{LeftUnread, Pasted};
use reading::Reading;

parts! { importer => Reading }

#[component]
pub fn ImportButton() -> impl IntoView {
    let DroppedFile(file) = expect_context();
    view! { <FileField label="Import file" on_file=move |chosen| file.set(Some(chosen)) /> }
}

#[component]
pub fn UndoImport() -> impl IntoView {
    let LastImport(last) = expect_context();
    move || {
        let undo = last.get()?;
        Some(view! { <UndoButton label="Undo import" undo on_undone=move || last.set(None) /> })
    }
}

/// The box for pasted text, and the report on that or on a file.
#[component]
pub fn ImportForm() -> impl IntoView {
    let DroppedFile(file) = expect_context();
    on_cleanup(move || file.set(None));
    let Pasted(pasted) = Pasted::beside(DroppedFile(file));
    provide_context(Pasted(pasted));
    let LeftUnread(unread) = LeftUnread::default();
    provide_context(LeftUnread(unread));
    let has_report = move || {
        file.read().is_some() || !pasted.value.read().trim().is_empty() || !unread.read().is_empty()
    };
    view! {
        <p class="quiet">"Import a workbook, a CSV file or a backup, or paste scores or a link. Nothing is added until you say so."</p>
        <TextArea label="Paste games" placeholder="Ann: X 7/ 9- X -8 8/ -6 X X X81" value=pasted />
        <LazyShow when=Signal::derive(has_report) part=importer />
    }
}
