use super::event::EventRecord;
use super::import::ImportRecord;
use super::season::{SeasonRecord, SharedLeague};
use super::spellings::Spellings;
use super::{FormatError, Record};
use crate::{CountedGame, Date, SeriesId, Sheet};
use std::cmp::Reverse;

/// A stored record that is damaged or from a newer version, exactly as it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    /// The key that it was stored under.
    pub key: String,
    /// Its text.
    pub text: String,
}

impl Unreadable {
    /// Whether a newer version could read it.
    pub fn is_newer(&self) -> bool {
        Record::read_without_undo(&self.text) == Err(FormatError::Newer)
    }
}

/// Parts the key of a waiting copy from that of its document.
pub(crate) const WAITING: char = '+';

/// Everything that someone has stored. Its series have no undo steps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Library {
    /// The series.
    pub records: Vec<Record>,
    /// The leagues.
    pub leagues: Vec<SeasonRecord>,
    /// The events.
    pub events: Vec<EventRecord>,
    /// The leagues that someone else keeps, and has shared to read.
    pub shared: Vec<SharedLeague>,
    /// What each imported file gave, for comparing with its next version.
    pub(crate) imports: Vec<ImportRecord>,
    /// Copies from another tab that wait for someone's choice, each with its key and its text.
    pub(crate) waiting: Vec<(String, String)>,
    /// What could not be read. It is carried along, never dropped.
    pub unreadable: Vec<Unreadable>,
}

impl Library {
    /// Adds what was stored under a key, which for a sound series is its id.
    pub fn add_stored(&mut self, key: String, text: String) {
        match key.split_once(WAITING) {
            Some((document, _)) if Self::default().add_document(document, &text) => {
                self.waiting.push((key, text))
            }
            None if self.add_document(&key, &text) => {}
            _ => self.unreadable.push(Unreadable { key, text }),
        }
    }

    /// Returns whether the text is a sound document, and the one that belongs under the key.
    fn add_document(&mut self, key: &str, text: &str) -> bool {
        if key.starts_with(EventRecord::PREFIX) {
            let event = EventRecord::read(text).ok();
            let event = event.filter(|read| EventRecord::key_of(read.event.id()) == key);
            return event.map(|event| self.events.push(event)).is_some();
        }
        if key.starts_with(ImportRecord::PREFIX) {
            let import =
                ImportRecord::read(text).filter(|read| ImportRecord::key_of(read.id) == key);
            return import.map(|import| self.imports.push(import)).is_some();
        }
        if key.starts_with(SeasonRecord::PREFIX) {
            let league = SeasonRecord::read(text).ok();
            let league = league.filter(|league| SeasonRecord::key_of(league.season.id()) == key);
            return league.map(|league| self.leagues.push(league)).is_some();
        }
        if key.starts_with(SharedLeague::PREFIX) {
            let shared = SharedLeague::read(text).ok();
            let shared = shared.filter(|shared| SharedLeague::key_of(shared.id()) == key);
            return shared.map(|shared| self.shared.push(shared)).is_some();
        }
        self.add_series(key, text)
    }

    /// The same for a series. A screen that lists only those need not load the other kinds' readers.
    pub(crate) fn add_series(&mut self, key: &str, text: &str) -> bool {
        let record = Record::read_without_undo(text).ok();
        let record = record.filter(|record| SeriesId::read(key) == Some(record.series.id()));
        record.map(|record| self.records.push(record)).is_some()
    }

    /// The waiting copies, as the documents that they are.
    pub(crate) fn waiting_copies(&self) -> Self {
        let mut copies = Self::default();
        for (key, text) in &self.waiting {
            copies.add_document(key.split(WAITING).next().unwrap_or_default(), text);
        }
        copies
    }

    /// Orders the series newest first: by date, then by when they were made. Undated ones go last.
    pub fn sort(&mut self) {
        self.records.sort_by_key(|record| Reverse(record.age()));
    }

    /// The other series that are older than one, as [`Library::sort`] has it.
    pub fn before<'a>(&'a self, later: &'a Record) -> impl Iterator<Item = &'a Record> {
        let others = self.records.iter().filter(|record| record.series.id() != later.series.id());
        others.filter(|record| record.age() <= later.age())
    }

    /// The number of player-games. A Baker team's line is one.
    pub fn game_count(&self) -> usize {
        self.records.iter().map(Record::game_count).sum()
    }

    /// Every player once, whatever the case, as first met.
    pub fn names(&self) -> Vec<String> {
        self.spellings().names
    }

    pub(crate) fn spellings(&self) -> Spellings {
        let mut spellings = Spellings::default();
        for player in self.records.iter().flat_map(|record| &record.series.heading().players) {
            spellings.spell(&player.name);
        }
        spellings
    }

    /// A player's games that count for statistics; oldest first, once the library is sorted.
    pub fn counted_games(&self, name: &str) -> Vec<CountedGame> {
        let mut games = Vec::new();
        for Record { series, .. } in self.records.iter().rev() {
            if let Some(player) = series.heading().player_named(name) {
                games.append(&mut series.counted_games(player.id));
            }
        }
        games
    }
}

impl Record {
    fn age(&self) -> (Option<Date>, u64) {
        (self.series.heading().date, self.created)
    }

    /// The number of player-games: see [`Sheet::game_count`].
    pub fn game_count(&self) -> usize {
        self.series.games().iter().map(Sheet::game_count).sum()
    }
}
