use super::fingerprint;
use super::record::VERSION;
use super::{FormatError, History, Record};
use crate::{CountedGame, SeriesId, Sheet, name_key};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::HashMap;

/// A stored record that is damaged or from a newer version, exactly as it was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// A stored league, left unread so that only those who open leagues download the code for them.
/// [`SeasonRecord`](super::season::SeasonRecord) reads it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredLeague {
    /// The key that it was stored under.
    pub key: String,
    /// Its text.
    pub text: String,
}

impl StoredLeague {
    /// What every league's key starts with.
    pub const PREFIX: &str = "league-";

    /// The changes that a league's text includes; `None` for one that is damaged or newer.
    pub(crate) fn history(text: &str) -> Option<History> {
        #[derive(Deserialize)]
        struct Start {
            version: u32,
            history: Vec<(u32, u32)>,
        }
        let start: Start = serde_json::from_str(text).ok()?;
        (start.version <= VERSION).then_some(History(start.history))
    }

    /// Whether a league's text has no change that a history lacks.
    pub(crate) fn is_within(text: &str, history: &History) -> bool {
        Self::history(text).is_some_and(|own| history.includes(&own))
    }

    /// The key of the league itself, where this is a copy beside it.
    pub(crate) fn own_key(&self) -> &str {
        self.key.split('+').next().unwrap_or_default()
    }

    /// The same text under a key beside its league's, which only this text has.
    pub(crate) fn beside(&self) -> Self {
        Self {
            key: format!("{}+{:016x}", self.own_key(), fingerprint(&self.text)),
            text: self.text.clone(),
        }
    }

    /// Takes the place of the one with its key.
    pub(crate) fn put_into(&self, leagues: &mut Vec<Self>) {
        leagues.retain(|league| league.key != self.key);
        leagues.push(self.clone());
    }
}

/// Everything that someone has stored. Its series have no undo steps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Library {
    /// The series.
    pub records: Vec<Record>,
    /// The leagues.
    pub leagues: Vec<StoredLeague>,
    /// What could not be read. It is carried along, never dropped.
    pub unreadable: Vec<Unreadable>,
}

impl Library {
    /// Adds what was stored under a key, which for a sound record is its id.
    pub fn add_stored(&mut self, key: String, text: String) {
        if key.starts_with(StoredLeague::PREFIX) {
            return self.leagues.push(StoredLeague { key, text });
        }
        match Record::read_without_undo(&text) {
            Ok(record) if SeriesId::read(&key) == Some(record.series.id()) => {
                self.records.push(record)
            }
            _ => self.unreadable.push(Unreadable { key, text }),
        }
    }

    /// Orders the series newest first: by date, then by when they were made. Undated ones go last.
    pub fn sort(&mut self) {
        self.records.sort_by_key(|record| Reverse((record.series.heading().date, record.created)));
    }

    /// The number of player-games. A Baker team's line is one.
    pub fn game_count(&self) -> usize {
        self.records.iter().map(Record::game_count).sum()
    }

    /// Every player once, whatever the case, as first met.
    pub fn names(&self) -> Vec<String> {
        let mut spellings = Spellings::default();
        spellings.learn(self);
        spellings.names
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
    /// The number of player-games: see [`Sheet::game_count`].
    pub fn game_count(&self) -> usize {
        self.series.games().iter().map(Sheet::game_count).sum()
    }
}

/// Gives names that differ only in case one spelling: the first that it met.
#[derive(Default)]
pub(crate) struct Spellings {
    names: Vec<String>,
    by_key: HashMap<String, usize>,
}

impl Spellings {
    pub fn learn(&mut self, library: &Library) {
        for player in library.records.iter().flat_map(|record| &record.series.heading().players) {
            self.spell(&player.name);
        }
    }

    pub fn knows(&self, name: &str) -> bool {
        self.by_key.contains_key(&name_key(name))
    }

    pub fn spell(&mut self, name: &str) -> &str {
        let index = *self.by_key.entry(name_key(name)).or_insert_with(|| {
            self.names.push(name.into());
            self.names.len() - 1
        });
        &self.names[index]
    }
}
