use super::{Choices, Conflict, Preview};
use crate::SeriesId;
use crate::format::{History, Record, StoredLeague, Unreadable};

/// What would be stored, for a preview before it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Additions {
    /// Series under ids that are not stored.
    pub added: Vec<Record>,
    /// Series that replace a stored copy.
    pub updated: Vec<Record>,
    /// The history of each copy that `updated` replaces. One that has moved on since must stay.
    pub replaced: Vec<History>,
    /// Stored series that have become part of one in `updated`, each with its history.
    pub removed: Vec<(SeriesId, History)>,
    /// Leagues, and copies to keep beside stored ones, under keys that are not stored.
    pub leagues: Vec<StoredLeague>,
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
    /// The lines on which the copies disagree. One that is still open counts as mine.
    pub conflicts: Vec<Conflict>,
    /// What happens to each series in `updated`, in words.
    pub previews: Vec<Preview>,
}

impl Additions {
    /// Whether there is nothing to store.
    pub fn is_empty(&self) -> bool {
        self.added.is_empty()
            && self.updated.is_empty()
            && self.unreadable.is_empty()
            && self.leagues.is_empty()
            && self.removed.is_empty()
    }

    /// Whether every conflict has its choice. Until then nothing may be stored.
    pub fn is_settled(&self) -> bool {
        self.conflicts.iter().all(|conflict| conflict.choice.is_some())
    }

    /// Whether it is settled, and was planned with these choices and not with earlier ones.
    pub fn is_settled_by(&self, choices: &Choices) -> bool {
        self.is_settled() && self.conflicts.iter().all(|one| one.choice == choices.get(one.id))
    }

    /// Another device's clock has no say in which series is in progress here.
    pub(crate) fn update(&mut self, old: &Record, new: Record) {
        self.replaced.push(old.history.clone());
        self.updated.push(Record { changed: old.changed, ..new });
    }
}
