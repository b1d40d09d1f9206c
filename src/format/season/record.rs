use super::stored::StoredSeason;
use crate::SeriesId;
use crate::engine::season::{Season, SeasonId};
use crate::format::record::{Label, VERSION};
use crate::format::{FormatError, History, Library, Record, StoredLeague};
use std::collections::HashMap;

/// A season as it is kept, with the history that tells its copies apart.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeasonRecord {
    /// The season.
    pub season: Season,
    /// When it was made, in milliseconds since 1970.
    pub created: u64,
    /// The changes that this copy includes.
    pub history: History,
}

impl SeasonRecord {
    /// A record that nobody has changed yet.
    pub fn new(season: Season, created: u64) -> Self {
        Self { season, created, history: History::default() }
    }

    /// The key that a season is stored under.
    pub fn key_of(id: SeasonId) -> String {
        format!("{}{id}", StoredLeague::PREFIX)
    }

    /// The record as JSON, with its undo steps and without the games of its sheets.
    pub fn write(&self) -> String {
        serde_json::to_string(&StoredSeason::of(self))
            .expect("strings and whole numbers always serialize")
    }

    /// Reads a record of any released version.
    pub fn read(json: &str) -> Result<Self, FormatError> {
        let stored = serde_json::from_str(json).ok();
        stored.and_then(StoredSeason::read).ok_or_else(|| {
            match serde_json::from_str::<Label>(json) {
                Ok(label) if label.version > VERSION => FormatError::Newer,
                _ => FormatError::DamagedLeague,
            }
        })
    }
}

/// Adds the games that were typed into a library's leagues to its series, for statistics. A match
/// that is partly on a sheet becomes one series in that sheet's place, so no game is there twice.
/// The result is only for reading: the added series are not stored.
pub fn add_league_games(library: &mut Library) {
    let places: HashMap<SeriesId, usize> =
        library.records.iter().map(|record| record.series.id()).zip(0..).collect();
    for league in &library.leagues {
        let Ok(SeasonRecord { mut season, created, .. }) = SeasonRecord::read(&league.text) else {
            continue;
        };
        for record in &library.records {
            season.follow(&record.series);
        }
        let tally = season.tally();
        for recap in (1..=season.plan().settings.weeks).flat_map(|week| tally.recaps(week)) {
            let place = recap.sheet.map(|id| places[&id]);
            let sheet = place.map(|place| &library.records[place].series);
            let Some(series) = season.as_series(recap, sheet) else { continue };
            match place {
                Some(place) => library.records[place].series = series,
                // Weeks with no date still come in their order.
                None => library
                    .records
                    .push(Record::new(series, created.saturating_add(recap.week.into()))),
            }
        }
    }
    library.sort();
}
