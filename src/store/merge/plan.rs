//! Finds the stored series that each incoming one is a copy of, and merges them in turn.

use super::copies::{content, has_seen, ids_of};
use super::doubles::are_twins;
use super::{Additions, Choices, Merged, Preview, is_a_match, merge_copies};
use crate::format::fingerprint;
use crate::format::{Library, Pace, Record, Unreadable};
use crate::{Date, SeriesId};
use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

pub(super) struct Plan<'a> {
    library: &'a Library,
    /// `None` where nobody can be asked.
    choices: Option<&'a Choices>,
    /// The stored series and then the added ones, as they stand. One that is gone has been combined.
    series: Vec<Option<Cow<'a, Record>>>,
    by_id: HashMap<SeriesId, usize>,
    by_start: HashMap<Start, Vec<usize>>,
    taken: HashSet<SeriesId>,
    additions: Additions,
}

/// When a series was made, its date, and who first changed it.
type Start = (u64, Option<Date>, Option<u64>);

/// One file makes all its series at once, so those that nobody has changed go by their first line.
fn start(Record { series, created, history, .. }: &Record) -> Start {
    let source = || series.games()[0].lines[0].source;
    (*created, series.heading().date, history.first_writer().map(u64::from).or_else(source))
}

impl<'a> Plan<'a> {
    pub fn new(library: &'a Library, choices: Option<&'a Choices>) -> Self {
        let (mut by_id, mut by_start) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for (index, record) in library.records.iter().enumerate() {
            by_id.insert(record.series.id(), index);
            for &id in &record.past.other_ids {
                by_id.entry(id).or_insert(index);
            }
            by_start.entry(start(record)).or_default().push(index);
        }
        let series = library.records.iter().map(|record| Some(Cow::Borrowed(record))).collect();
        let (taken, additions) = (library.ids(), Additions::default());
        Self { library, choices, series, by_id, by_start, taken, additions }
    }

    pub async fn merge(mut self, incoming: &'a Library, pace: &Pace) -> Additions {
        let incoming_ids = incoming.ids();
        let count = incoming.records.len() + incoming.unreadable.len();
        for (index, record) in incoming.records.iter().enumerate() {
            pace.step(index, count).await;
            self.take(record, &incoming_ids);
        }
        let mut texts: HashSet<&str> =
            self.library.unreadable.iter().map(|kept| kept.text.as_str()).collect();
        for (index, kept) in incoming.unreadable.iter().enumerate() {
            pace.step(incoming.records.len() + index, count).await;
            if texts.insert(&kept.text) {
                self.keep_unreadable(kept);
            }
        }
        self.additions.leagues = self.library.leagues_to_add(&incoming.leagues);
        let mut additions = self.finish(pace).await;
        additions.known_games = incoming.game_count().saturating_sub(additions.new_games);
        additions
    }

    fn take(&mut self, record: &'a Record, incoming_ids: &HashSet<SeriesId>) {
        let mut copies: Vec<usize> =
            ids_of(record).filter_map(|id| self.by_id.get(&id).copied()).collect();
        copies.dedup();
        if copies.iter().any(|&index| self.holds_all_of(index, record)) && copies.len() == 1 {
            return;
        }
        // Version 1 kept a second copy under another id, with the same start.
        let twins = self.by_start.get(&start(record)).map_or(&[][..], Vec::as_slice);
        let twin = |&index: &usize| (index, &self.library.records[index]);
        let mut twins = twins.iter().map(twin).filter(|(index, _)| !copies.contains(index));
        if twins.clone().any(|(_, twin)| {
            twin.has_same_sheets(record) || (are_twins(twin, record) && has_seen(twin, record))
        }) {
            return;
        }
        let is_copy =
            |twin: &Record| are_twins(twin, record) && !incoming_ids.contains(&twin.series.id());
        let twin = twins.find(|(_, twin)| is_copy(twin)).map(|(index, _)| index);
        let Some(first) = copies.first().copied().or(twin) else { return self.add(record) };
        if !self.merge_into(first, record) {
            return self.add(record);
        }
        // The sender has combined series that are still apart here.
        for &other in copies.iter().filter(|&&other| other != first) {
            let Some(apart) = self.series[other].take_if(|apart| !is_a_match(apart)) else {
                continue;
            };
            if !self.merge_into(first, &apart) {
                self.series[other] = Some(apart);
            }
        }
    }

    fn holds_all_of(&self, index: usize, record: &Record) -> bool {
        self.series[index].as_ref().is_some_and(|stored| {
            let is_ahead = || has_seen(stored, record) && !has_seen(record, stored);
            stored.has_same_sheets(record) || is_ahead()
        })
    }

    /// Returns whether the two could be made one.
    fn merge_into(&mut self, index: usize, theirs: &Record) -> bool {
        let Some(mine) = &self.series[index] else { return false };
        let Ok(Merged { record, conflicts }) =
            merge_copies(mine, theirs, self.choices.unwrap_or(&Choices::default()))
        else {
            return false;
        };
        if self.choices.is_none() && !conflicts.is_empty() {
            return false;
        }
        // A choice is stored even where it keeps all, so that it is not asked for again.
        let is_news = !record.has_same_sheets(mine)
            || !conflicts.is_empty()
            || record.past.other_ids.len() > mine.past.other_ids.len();
        if is_news {
            self.by_id.extend(ids_of(&record).map(|id| (id, index)));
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
            let free = SeriesId(content(record));
            if self.taken.contains(&free) {
                return;
            }
            let added = added.to_mut();
            added.series = record.series.clone().with_id(free);
            // Later copies find it by its own id, which an unreadable record holds here.
            added.past.other_ids.extend((!is_second_copy).then_some(id));
            self.additions.second_copies += 1;
        }
        self.taken.insert(added.series.id());
        for id in ids_of(&added) {
            self.by_id.entry(id).or_insert(index);
        }
        self.series.push(Some(added));
    }

    fn keep_unreadable(&mut self, Unreadable { key, text }: &Unreadable) {
        let own = SeriesId::read(key).filter(|id| !self.taken.contains(id));
        let free = own.unwrap_or(SeriesId(fingerprint(text)));
        self.taken.insert(free);
        self.additions.unreadable.push(Unreadable { key: free.to_string(), text: text.clone() });
    }

    async fn finish(self, pace: &Pace) -> Additions {
        let (mut additions, count) = (self.additions, self.series.len());
        for (index, series) in self.series.into_iter().enumerate() {
            pace.step(index, count).await;
            match (self.library.records.get(index), series) {
                (Some(_), Some(Cow::Borrowed(_))) | (None, None) => {}
                (Some(old), Some(Cow::Owned(new))) => {
                    let preview = Preview::of(old, &new);
                    additions.new_games += preview.new_games;
                    additions.corrected_games += preview.corrected_games;
                    additions.previews.push(preview);
                    additions.update(old, new);
                }
                (Some(old), None) => additions.removed.push((old.series.id(), old.history.clone())),
                (None, Some(new)) => {
                    additions.new_games += new.game_count();
                    additions.added.push(new.into_owned());
                }
            }
        }
        additions
    }
}
