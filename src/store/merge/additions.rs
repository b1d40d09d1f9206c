use super::{Choices, Conflict, Preview};
use crate::format::event::EventRecord;
use crate::format::import::ImportRecord;
use crate::format::season::{SeasonRecord, SharedLeague};
use crate::format::{History, Library, Record, Unreadable};
use crate::store::Document;
use std::collections::{HashMap, HashSet};

/// What would be stored, for a preview before it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Additions {
    /// Series under ids that are not stored.
    pub added: Vec<Record>,
    /// Series that replace a stored copy.
    pub updated: Vec<Record>,
    /// Leagues, new or in the place of a stored copy.
    pub leagues: Vec<SeasonRecord>,
    /// The same for leagues that are shared to read.
    pub shared: Vec<SharedLeague>,
    /// Events, likewise.
    pub events: Vec<EventRecord>,
    /// Imports, in the same way.
    pub(crate) imports: Vec<ImportRecord>,
    /// The keys of what has become part of something else, each with the history that it had. One
    /// that has moved on since must stay.
    pub removed: Vec<(String, History)>,
    /// Unreadable records to keep, under keys that are not stored.
    pub unreadable: Vec<Unreadable>,
    /// How many of `added` are a second copy of a series that could not be merged.
    pub second_copies: usize,
    /// Player-games that are new or changed.
    pub new_games: usize,
    /// Those of `new_games` that replace a stored ball or total.
    pub corrected_games: usize,
    /// Player-games that are stored already.
    pub known_games: usize,
    /// The facts on which the copies disagree.
    pub conflicts: Vec<Conflict>,
    /// What happens to each stored document that changes, and to each new league, in words.
    pub previews: Vec<Preview>,
}

impl Additions {
    /// Whether there is nothing to store.
    pub fn is_empty(&self) -> bool {
        self.added.is_empty()
            && self.updated.is_empty()
            && self.unreadable.is_empty()
            && self.leagues.is_empty()
            && self.events.is_empty()
            && self.shared.is_empty()
            && self.imports.is_empty()
            && self.removed.is_empty()
    }

    /// Whether every conflict has its choice. Until then nothing may be stored.
    pub fn is_settled(&self) -> bool {
        self.conflicts.iter().all(|conflict| conflict.choice.is_some())
    }

    /// Whether it is settled, and was planned with these choices and not with earlier ones.
    pub(crate) fn is_settled_by(&self, choices: &Choices) -> bool {
        self.is_settled() && self.conflicts.iter().all(|one| one.choice == choices.get(one.id))
    }

    /// What may take the place of a stored copy.
    pub(crate) fn replacing(&self) -> impl Iterator<Item = &dyn Document> {
        let series = self.updated.iter().map(|record| record as &dyn Document);
        let series = series.chain(self.shared.iter().map(|shared| shared as &dyn Document));
        let series = series.chain(self.imports.iter().map(|import| import as &dyn Document));
        let events = self.events.iter().map(|event| event as &dyn Document);
        series.chain(self.leagues.iter().map(|league| league as &dyn Document)).chain(events)
    }

    /// Notes a stored series' new state, with its preview and its counts.
    pub(crate) fn update(&mut self, old: &Record, new: Record) {
        let preview = Preview::of(old, &new);
        self.new_games += preview.new_games;
        self.corrected_games += preview.corrected_games;
        self.previews.push(preview);
        self.updated.push(new);
    }
}

impl Library {
    /// Does to a library in memory what [`Store::add`](crate::store::Store::add) does to a stored one.
    pub fn add(&mut self, additions: &Additions) {
        let mut updated: HashMap<_, _> =
            additions.updated.iter().map(|record| (record.series.id(), record)).collect();
        for record in &mut self.records {
            updated.remove(&record.series.id()).into_iter().for_each(|new| record.clone_from(new));
        }
        let others =
            || additions.replacing().filter(|new| crate::SeriesId::read(&new.key()).is_none());
        let removed = additions.removed.iter().map(|(key, _)| key.clone());
        let gone: HashSet<String> = removed.chain(others().map(Document::key)).collect();
        self.records.retain(|record| !gone.contains(&record.key()));
        self.leagues.retain(|league| !gone.contains(&league.key()));
        self.events.retain(|event| !gone.contains(&event.key()));
        self.shared.retain(|shared| !gone.contains(&shared.key()));
        self.imports.retain(|import| !gone.contains(&import.key()));
        self.waiting.retain(|(key, _)| !gone.contains(key));
        self.records.extend_from_slice(&additions.added);
        self.unreadable.extend_from_slice(&additions.unreadable);
        others().map(Document::item).for_each(|item| self.add_stored(item.key, item.text));
    }
}
