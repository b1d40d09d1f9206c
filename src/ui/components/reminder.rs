//! What keeps games safe, said seldom and only between games.

use super::backup::{BackupButton, LAST_BACKUP};
use super::offer::offer;
use crate::browser::storage::Note;
use crate::browser::{clock, device};
use crate::store::Index;
use crate::ui::state::{Notices, Saving};
use leptos::prelude::*;
use leptos::task::spawn_local;

const TOLD_OF_SAFARI: Note = Note::Lasting("told-of-safari");
const REMINDED: Note = Note::Lasting("reminded");
const WEEK_MS: u64 = 7 * 24 * 60 * 60 * 1000;
/// Enough to hold many games, and few enough to read at once.
const SERIES_LOOKED_AT: usize = 30;

/// To be called when a game has ended.
pub fn remind(saving: Saving, notices: Notices) {
    let backup = move || view! { <BackupButton on_done=move || notices.offer.set(None) /> };
    let now = clock::now();
    if device::is_safari_tab() && TOLD_OF_SAFARI.get().is_none() && TOLD_OF_SAFARI.set("yes") {
        let sentence = "Safari may erase your games after seven days without a visit. To keep them, download a backup, add Tenpin to the Home Screen from the Share menu, and import the backup there.";
        return offer(notices, sentence, backup);
    }
    if REMINDED.time().is_none_or(|time| now.abs_diff(time) > WEEK_MS) {
        spawn_local(async move {
            let lately = saving.store().latest(Index::Changed, SERIES_LOOKED_AT).await;
            let is_due = lately.is_ok_and(|all| all.games_to_back_up(LAST_BACKUP.time()).is_some());
            if is_due && REMINDED.set(&now.to_string()) {
                offer(notices, "Many of your games are in no backup yet.", backup);
            }
        });
    }
}
