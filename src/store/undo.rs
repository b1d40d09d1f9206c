//! Takes back an import or a merge as a whole.

use super::database::{Batch, Item, Tab};
use super::document::Document;
use super::not_changed::NotChanged;
use super::queue::Store;
use crate::SeriesId;
use crate::format::fingerprint;
use crate::format::{Pace, Record};
use std::collections::HashMap;
use std::sync::Arc;

/// What was stored before [`Store::add`]. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undo(Arc<Trace>);

#[derive(Debug, PartialEq, Eq)]
struct Trace {
    /// The texts that were replaced or removed, with their undo steps.
    before: HashMap<String, String>,
    /// The fingerprint of each text that was written.
    written: HashMap<String, u64>,
}

impl Undo {
    pub(super) fn of(batch: &Batch, before: HashMap<String, String>) -> Self {
        let items = batch.replacing.iter().chain(&batch.adding);
        let written = items.map(|item| (item.key.clone(), fingerprint(&item.text))).collect();
        Self(Arc::new(Trace { before, written }))
    }
}

impl<T: Tab> Store<T> {
    /// Puts back all that was there, or nothing where that would lose a later change.
    pub async fn undo(&self, undo: &Undo, pace: &Pace) -> Result<(), NotChanged> {
        let Trace { before, written } = &*undo.0;
        let mut batch = Batch::default();
        batch.removing.extend(written.keys().filter(|&key| !before.contains_key(key)).cloned());
        for (index, (key, text)) in before.iter().enumerate() {
            pace.step(index, before.len()).await;
            let series = SeriesId::read(key).and_then(|_| Record::read_without_undo(text).ok());
            let items =
                if written.contains_key(key) { &mut batch.replacing } else { &mut batch.adding };
            items.push(match series {
                Some(record) => Item { text: text.clone(), ..record.item() },
                None => Item::unlisted(key.clone(), text.clone()),
            });
        }
        let is_as_written = |key: &str, stored: Option<&str>| match stored {
            _ if self.queued(key).is_some() => false,
            Some(text) => written.get(key) == Some(&fingerprint(text)),
            // What was added may have been deleted since.
            None => !before.contains_key(key),
        };
        self.write_batch(&batch, &is_as_written, pace).await.map_err(|refusal| match refusal {
            NotChanged::Overtaken => NotChanged::ChangedSince,
            refusal => refusal,
        })
    }
}
