//! What was bowled lately. It is read through indexes, so it costs the same however much is stored.

use super::start;
use super::state::{Route, app};
use crate::browser::clock;
use crate::browser::database::{self, CHANGED, UNFINISHED};
use crate::format::{Library, Record};
use leptos::prelude::*;

const RESUME_WITHIN_MS: u64 = 12 * 60 * 60 * 1000;

/// The last records of an index, after this tab's unsaved ones.
async fn latest(index: &str, most: usize) -> Library {
    let mut library = Library::default();
    let unsaved = app().saving.unsaved();
    for (key, text) in app().saving.noting(database::latest(index, most).await).unwrap_or_default()
    {
        library.add_stored(key, text);
    }
    for record in unsaved.iter().map(|record| record.borrow()) {
        library.records.retain(|stored| stored.series.id() != record.series.id());
        library.records.insert(0, record.clone());
    }
    library
}

pub async fn changed() -> Library {
    latest(CHANGED, 10).await
}

pub async fn unfinished() -> Vec<Record> {
    let mut records = latest(UNFINISHED, 5).await.records;
    records.retain(|record| record.series.is_unfinished());
    records
}

/// Opens the series in progress, or else uncovers the start screen.
pub async fn resume() {
    let latest = latest(CHANGED, 1).await;
    let is_fresh =
        |record: &&Record| clock::now().saturating_sub(record.changed) < RESUME_WITHIN_MS;
    if *app().router.route.read_untracked() != Route::Resume {
        return;
    }
    if !latest.unreadable.is_empty() {
        app().notices.refuse("The latest series cannot be read. It is left untouched; see Games.");
    }
    match latest.records.first().filter(is_fresh) {
        Some(record) => app().router.replace(Route::Series(record.series.id(), None)),
        None => start::uncover(),
    }
}
