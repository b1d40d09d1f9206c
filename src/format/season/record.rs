use super::stored::StoredSeason;
use crate::SeriesId;
use crate::engine::season::{Disagreement, Season, SeasonError, SeasonId};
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

    /// The record under its key.
    pub fn stored(&self) -> StoredLeague {
        StoredLeague { key: Self::key_of(self.season.id()), text: self.write() }
    }

    /// Takes in another copy of the season, and counts that as a change by `writer`. Where the two
    /// contradict each other this one stands, and its history does not yet include the other's.
    pub fn take_in(&mut self, copy: &Self, writer: u32) -> Result<Vec<Disagreement>, SeasonError> {
        if self.history.includes(&copy.history) {
            return Ok(Vec::new());
        }
        if copy.history.includes(&self.history) {
            self.clone_from(copy);
            return Ok(Vec::new());
        }
        let before = self.season.plan().clone();
        let disagreements = self.season.combine(&copy.season, &[])?;
        if disagreements.is_empty() {
            self.history.add(&copy.history);
        }
        if before != *self.season.plan() {
            self.history.count(writer);
        }
        Ok(disagreements)
    }

    /// One record for each league among these texts, with what its copies have. It is for reading.
    pub fn of_all(leagues: &[StoredLeague]) -> Vec<Result<Self, FormatError>> {
        let mut leagues: Vec<&StoredLeague> = leagues.iter().collect();
        leagues.sort_by_key(|league| &league.key);
        let one = |copies: &[&StoredLeague]| {
            let mut record = Self::read(&copies[0].text)?;
            for copy in copies[1..].iter().filter_map(|copy| Self::read(&copy.text).ok()) {
                // A copy that does not fit is left for whoever opens the league.
                let _ = record.take_in(&copy, 0);
            }
            Ok(record)
        };
        leagues.chunk_by(|a, b| a.own_key() == b.own_key()).map(one).collect()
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
    for SeasonRecord { mut season, created, .. } in
        SeasonRecord::of_all(&library.leagues).into_iter().flatten()
    {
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
