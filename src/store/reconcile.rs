//! What happens when two tabs have changed one document.

use super::database::{Item, Tab};
use super::document::{Document, Unopened};
use super::merge::Choices;
use super::queue::{Notification, Refused, Store};
use crate::format::library::WAITING;
use crate::format::{History, Library, Pace, Record, at_once, fingerprint};
use std::sync::Arc;

impl<T: Tab> Store<T> {
    /// Merges a refused document with the stored one, as any two copies are. Unsaved changes are
    /// never replayed, since another bowler may be up by now. Where someone must choose, this tab's
    /// copy is set aside for [`Library::plan_waiting`].
    pub fn reconcile(&self, Refused { key, stored }: Refused) {
        let Some(unsaved) = self.queued(&key) else { return };
        let (text, history) = (unsaved.item().text, unsaved.history().clone());
        let is_readable = History::of_stored(&stored).is_some();
        let [theirs, mine] = [stored, text.clone()].map(|text| {
            let mut library = Library::default();
            library.add_stored(key.clone(), text);
            library
        });
        let plan = at_once(theirs.plan_merge(&mine, &Choices::default(), &Pace::default()));
        if !plan.conflicts.is_empty() || !plan.added.is_empty() || !theirs.unreadable.is_empty() {
            self.warn(match is_readable {
                true => "Another tab changed the same thing. Its side is shown, and yours is kept until you choose.",
                false => "The stored copy of this cannot be read, so yours is kept beside it, under Games.",
            });
            let aside = format!("{key}{WAITING}{:016x}", fingerprint(&text));
            self.save(Arc::new(Unopened { item: Item::unlisted(aside, text), history }));
            self.forget(&key);
        } else if let Some(merged) = plan.replacing().next() {
            let mut shown = mine.records.iter().zip(&plan.updated);
            if shown.any(|(shown, merged)| shown.series.games() != merged.series.games()) {
                self.warn(
                    "Another tab changed this series too. The sheet now has the changes of both.",
                );
            }
            let mut item = merged.item();
            if let Some(record) = plan.updated.first() {
                let changed = record.changed.max(unsaved.item().changed);
                item = Record { changed, ..record.clone() }.item();
            }
            self.save(Arc::new(Unopened { item, history: merged.history().clone() }));
        } else {
            self.forget(&key);
        }
        (self.tell)(Notification::Stale);
    }
}
