//! Takes back an import or a merge as a whole.

use super::database::{Batch, Entry, Tab};
use super::queue::Store;
use super::shelf::NotChanged;
use crate::format::fingerprint;
use crate::format::{Pace, Record, StoredLeague};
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
        let entries = batch.replacing.iter().chain(&batch.adding);
        let written = entries.map(|entry| (entry.key.clone(), fingerprint(&entry.text))).collect();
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
            let record = Record::read_without_undo(text).map_err(|_| NotChanged::ChangedSince)?;
            let entries =
                if written.contains_key(key) { &mut batch.replacing } else { &mut batch.adding };
            entries.push(Entry::of(&record, text.clone()));
        }
        let series = self.unsaved().into_iter().map(|record| record.series.id().to_string());
        let leagues = self.unsaved_leagues().into_iter().map(|league| league.key);
        let unsaved: Vec<String> = series.chain(leagues).collect();
        let is_as_written = |key: &str, stored: Option<&str>| match stored {
            _ if unsaved.iter().any(|own| own == key) => false,
            Some(text) => written.get(key) == Some(&fingerprint(text)),
            // An added series may have been deleted, but a league's copy goes when it is taken in.
            None => !before.contains_key(key) && !key.starts_with(StoredLeague::PREFIX),
        };
        self.write_batch(&batch, &is_as_written, pace).await.map_err(|refusal| match refusal {
            NotChanged::Overtaken => NotChanged::ChangedSince,
            refusal => refusal,
        })
    }
}
