//! Finds the stored document that each incoming one is a copy of, and merges them in turn.

use super::additions::Additions;

use super::conflict::{Choices, Conflict};
use super::copies::{Merged, merge_or_choose};
use super::overlaps::{self, HasOverlaps};
use super::preview::Preview;
use super::series::{is_a_match, merge_copies, with_ids_of};
use crate::SeriesId;
use crate::format::event::EventRecord;
use crate::format::library::WAITING;
use crate::format::season::SeasonRecord;
use crate::format::{Library, Pace, Record, Unreadable, fingerprint};
use crate::store::Document;
use crate::store::facts::Content;
use crate::store::import::Joined;
use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

pub(super) struct Planner<'a> {
    library: &'a Library,
    choices: &'a Choices,
    /// The stored series and then the added ones, as they stand. One that is gone has been combined.
    series: Vec<Option<Cow<'a, Record>>>,
    leagues: Documents<'a, SeasonRecord>,
    events: Documents<'a, EventRecord>,
    by_id: HashMap<SeriesId, usize>,
    taken: HashSet<SeriesId>,
    additions: Additions,
}

impl<'a> Planner<'a> {
    pub fn new(library: &'a Library, choices: &'a Choices) -> Self {
        let mut by_id = HashMap::new();
        for (index, record) in library.records.iter().enumerate() {
            by_id.insert(record.series.id(), index);
            for &id in &record.other_ids {
                by_id.entry(id).or_insert(index);
            }
        }
        let series = library.records.iter().map(|record| Some(Cow::Borrowed(record))).collect();
        let (leagues, events) = (Documents::of(&library.leagues), Documents::of(&library.events));
        let (taken, additions) = (library.ids(), Additions::default());
        Self { library, choices, series, leagues, events, by_id, taken, additions }
    }

    /// Starts from what bringing the imports to one version has made of this library.
    pub fn after(mut self, joined: &Joined) -> Self {
        let (library, additions) = (self.library, &mut self.additions);
        let is_kept = |id| joined.imports.iter().any(|import| import.id == id);
        let replaced = library.imports.iter().filter(|import| !is_kept(import.id));
        additions.removed.extend(replaced.map(|import| (import.key(), import.history.clone())));
        let changed = joined.imports.iter().filter(|import| !library.imports.contains(import));
        additions.imports.extend(changed.cloned());
        additions.conflicts.clone_from(&joined.conflicts);
        let Cow::Owned(records) = &joined.mine else { return self };
        let mut stored = std::mem::replace(&mut self.series, vec![None; library.records.len()]);
        self.by_id.clear();
        let places: HashMap<_, _> =
            library.records.iter().map(|old| old.series.id()).zip(0..).collect();
        for record in records {
            let index = places.get(&record.series.id()).copied().unwrap_or(self.series.len());
            self.series.resize(self.series.len().max(index + 1), None);
            let unchanged =
                stored.get_mut(index).and_then(|old| old.take_if(|old| **old == *record));
            self.series[index] = unchanged.or_else(|| Some(Cow::Owned(record.clone())));
            self.by_id.insert(record.series.id(), index);
            record.other_ids.iter().for_each(|&id| _ = self.by_id.entry(id).or_insert(index));
            self.taken.insert(record.series.id());
        }
        self
    }

    /// Each library comes with the series that stand for its own.
    pub async fn merge(
        mut self,
        incoming: &[(&'a Library, &'a [Record])],
        pace: &Pace,
    ) -> Additions {
        let mut texts: HashSet<&str> =
            self.library.unreadable.iter().map(|kept| kept.text.as_str()).collect();
        for &(Library { leagues, shared, events, unreadable, .. }, records) in incoming {
            let count = records.len() + unreadable.len();
            for (index, record) in records.iter().enumerate() {
                pace.step(index, count).await;
                self.take_series(record);
            }
            leagues.iter().for_each(|league| self.take(league, |planner| &mut planner.leagues));
            events.iter().for_each(|event| self.take(event, |planner| &mut planner.events));
            shared.iter().for_each(|shared| self.additions.take_shared(self.library, shared));
            for (index, kept) in unreadable.iter().enumerate() {
                pace.step(records.len() + index, count).await;
                if texts.insert(&kept.text) {
                    self.keep_unreadable(&kept.key, &kept.text);
                }
            }
        }
        let (records, choices) = (&self.library.records, self.choices);
        self.additions.conflicts.extend(self.leagues.settle(records, &mut self.series, choices));
        self.additions.conflicts.extend(self.events.settle(records, &mut self.series, choices));
        let mut additions = self.finish(pace).await;
        additions.known_games = incoming[0].0.game_count().saturating_sub(additions.new_games);
        additions
    }

    fn take_series(&mut self, record: &'a Record) {
        let mut copies: Vec<usize> =
            record.ids().filter_map(|id| self.by_id.get(&id).copied()).collect();
        copies.dedup();
        let Some((&first, others)) = copies.split_first() else { return self.add(record) };
        if !self.merge_into(first, record) {
            return self.add(record);
        }
        // The sender has combined series that are still apart here.
        for &other in others.iter().filter(|&&other| other != first) {
            let Some(apart) = self.series[other].take_if(|apart| !is_a_match(apart)) else {
                continue;
            };
            if !self.merge_into(first, &apart) {
                self.series[other] = Some(apart);
            }
        }
    }

    /// Returns whether the two could be made one.
    fn merge_into(&mut self, index: usize, theirs: &Record) -> bool {
        let Some(mine) = &self.series[index] else { return false };
        if mine.series == theirs.series && mine.other_ids == theirs.other_ids {
            return true;
        }
        let Ok(Merged { record, conflicts }) = merge_copies(mine, theirs, self.choices) else {
            return false;
        };
        // A choice is stored even where it keeps all, so that it is not asked for again.
        if record.series != mine.series
            || record.other_ids != mine.other_ids
            || !conflicts.is_empty()
        {
            self.by_id.extend(record.ids().map(|id| (id, index)));
            self.series[index] = Some(Cow::Owned(record));
            self.additions.conflicts.extend(conflicts);
        }
        true
    }

    fn add(&mut self, record: &'a Record) {
        let (id, index) = (record.series.id(), self.series.len());
        let is_second_copy = self.by_id.contains_key(&id);
        let mut added = Cow::Borrowed(record);
        if is_second_copy || self.taken.contains(&id) {
            // The same id for the same sheets, so that restoring twice adds nothing.
            let free =
                SeriesId(fingerprint(&Record::new(record.series.clone(), 0).write_without_undo()));
            if self.taken.contains(&free) {
                return;
            }
            added = with_ids_of(free, record);
            let added = added.to_mut();
            added.series = added.series.clone().with_id(free);
            // Later copies find it by its own id, which an unreadable record holds here.
            added.other_ids.extend((!is_second_copy).then_some(id));
            self.additions.second_copies += 1;
        }
        self.taken.insert(added.series.id());
        for id in added.ids() {
            self.by_id.entry(id).or_insert(index);
        }
        self.series.push(Some(added));
    }

    fn take<D: HasOverlaps>(
        &mut self,
        theirs: &'a D,
        kind: for<'p> fn(&'p mut Self) -> &'p mut Documents<'a, D>,
    ) {
        let (key, choices) = (theirs.key(), self.choices);
        if self.library.unreadable.iter().any(|kept| kept.key == key) {
            // Its sheets name its id, so it cannot go on under another.
            return self.keep_unreadable(&key, &theirs.item().text);
        }
        let documents = &mut kind(self).now;
        let Some(mine) = documents.iter_mut().find(|mine| mine.key() == key) else {
            return documents.push(Cow::Borrowed(theirs));
        };
        let Merged { record, conflicts } = merge_or_choose(&**mine, theirs, choices);
        if record.content() != mine.content() || !conflicts.is_empty() {
            *mine = Cow::Owned(record);
            self.additions.conflicts.extend(conflicts);
        }
    }

    /// Where its key is in use, it waits beside that for a release that can read both.
    fn keep_unreadable(&mut self, key: &str, text: &str) {
        let is_in_use = match SeriesId::read(key) {
            Some(id) => !self.taken.insert(id),
            None => {
                let mut unreadable =
                    self.library.unreadable.iter().chain(&self.additions.unreadable);
                self.leagues.has(key)
                    || self.events.has(key)
                    || self.library.shared.iter().any(|shared| shared.key() == key)
                    || self.library.imports.iter().any(|import| import.key() == key)
                    || unreadable.any(|kept| kept.key == key)
            }
        };
        let key = if is_in_use {
            format!("{key}{WAITING}{:016x}", fingerprint(text))
        } else {
            key.into()
        };
        if !self.library.waiting.iter().any(|(waiting, _)| *waiting == key) {
            self.additions.unreadable.push(Unreadable { key, text: text.into() });
        }
    }

    async fn finish(self, pace: &Pace) -> Additions {
        let (mut additions, count) = (self.additions, self.series.len());
        additions.leagues = self.leagues.changed(&mut additions.previews);
        additions.events = self.events.changed(&mut additions.previews);
        for (index, series) in self.series.into_iter().enumerate() {
            pace.step(index, count).await;
            match (self.library.records.get(index), series) {
                (Some(_), Some(Cow::Borrowed(_))) | (None, None) => {}
                (Some(old), Some(Cow::Owned(new))) => additions.update(old, new),
                (Some(old), None) => additions.removed.push((old.key(), old.history.clone())),
                (None, Some(new)) => {
                    additions.new_games += new.game_count();
                    additions.added.push(new.into_owned());
                }
            }
        }
        additions
    }
}

/// The leagues or the events of a library.
struct Documents<'a, D: Clone> {
    stored: &'a [D],
    /// The stored ones and then the added ones, as they stand.
    now: Vec<Cow<'a, D>>,
}

impl<'a, D: HasOverlaps> Documents<'a, D> {
    fn of(stored: &'a [D]) -> Self {
        Self { stored, now: stored.iter().map(Cow::Borrowed).collect() }
    }

    fn has(&self, key: &str) -> bool {
        self.now.iter().any(|document| document.key() == key)
    }

    fn settle(
        &mut self,
        records: &[Record],
        series: &mut [Option<Cow<Record>>],
        choices: &Choices,
    ) -> Vec<Conflict> {
        let pairs = self.stored.iter().zip(&mut self.now);
        pairs
            .flat_map(|(before, now)| overlaps::settle((before, records), now, series, choices))
            .collect()
    }

    /// Those to store, each with a preview.
    fn changed(self, previews: &mut Vec<Preview>) -> Vec<D> {
        let mut changed = Vec::new();
        for (index, document) in self.now.into_iter().enumerate() {
            previews.push(match (self.stored.get(index), &document) {
                (Some(_), Cow::Borrowed(_)) => continue,
                (Some(old), Cow::Owned(new)) => Preview::in_words(old, new),
                (None, new) => Preview {
                    title: new.content().title(),
                    sentences: vec![format!("Adds the {}.", D::NOUN)],
                    ..Preview::default()
                },
            });
            changed.push(document.into_owned());
        }
        changed
    }
}
