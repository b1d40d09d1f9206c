use super::stored::StoredSeason;
use crate::SeriesId;
use crate::engine::season::{Season, SeasonId};
use crate::format::record::fault;
use crate::format::stamps::Stamps;
use crate::format::{FormatError, History, Library, Record};
use std::collections::HashMap;

/// A season as it is kept, with the history that tells its copies apart.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeasonRecord {
    /// The season. Change it through [`SeasonRecord::edit`], or no merge will know of the change.
    pub season: Season,
    /// When it was made, in milliseconds since 1970.
    pub created: u64,
    /// The changes that this copy includes.
    pub history: History,
    pub(crate) stamps: Stamps,
}

impl SeasonRecord {
    /// What every league's key starts with.
    pub(crate) const PREFIX: &str = "league-";

    /// A record that nobody has changed yet.
    pub fn new(season: Season, created: u64) -> Self {
        let history = History::of_event(&format!("{} {created}", season.id()));
        Self { season, created, stamps: Stamps::starting(&history), history }
    }

    /// The key that a season is stored under.
    pub fn key_of(id: SeasonId) -> String {
        format!("{}{id}", Self::PREFIX)
    }

    /// The record as JSON, with its undo steps and without the games of its sheets.
    pub fn write(&self) -> String {
        serde_json::to_string(&StoredSeason::of(self))
            .expect("strings and whole numbers always serialize")
    }

    /// Reads a record of any released version.
    pub fn read(json: &str) -> Result<Self, FormatError> {
        let stored = serde_json::from_str(json).ok();
        stored.and_then(StoredSeason::read).ok_or_else(|| fault(json, FormatError::DamagedLeague))
    }
}

/// Adds the games that were typed into a library's leagues to its series, for statistics. A match
/// that is partly on a sheet becomes one series in that sheet's place, so no game is there twice,
/// and each sheet gets its league's names and averages. The result is only for reading.
pub fn add_league_games(library: &mut Library) {
    let places: HashMap<SeriesId, usize> =
        library.records.iter().map(|record| record.series.id()).zip(0..).collect();
    for SeasonRecord { mut season, created, .. } in library.leagues.clone() {
        for record in &library.records {
            season.follow(&record.series);
        }
        let tally = season.tally();
        for recap in (1..=season.plan().settings.weeks).flat_map(|week| tally.recaps(week)) {
            match recap.sheet.and_then(|id| places.get(&id)) {
                Some(&place) => {
                    let sheet = &mut library.records[place].series;
                    season.respell_sheet(sheet);
                    *sheet = (season.as_series(recap, Some(sheet)))
                        .unwrap_or_else(|| season.view_of(recap, sheet).applied_to(sheet));
                }
                None => {
                    // Weeks with no date still come in their order.
                    let created = created.saturating_add(recap.week.into());
                    let typed = season.as_series(recap, None);
                    library.records.extend(typed.map(|series| Record::new(series, created)));
                }
            }
        }
    }
    library.sort();
}
