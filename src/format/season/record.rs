use crate::engine::season::{Season, SeasonId};
use crate::format::History;
use crate::format::stamps::Stamps;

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
}
