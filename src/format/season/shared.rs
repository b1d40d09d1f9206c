//! A league as its bowlers have it.

use super::SeasonRecord;
use super::stored::{Stored, StoredEntry, StoredSeason};
use crate::engine::season::{Entry, Season, SeasonError, SeasonId, TeamId};
use crate::format::stamps::Stamps;
use crate::format::version::{READABLE, VERSION, fault};
use crate::format::{FormatError, History};
use crate::name_key;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A copy of a league to read, with what its reader has noted beside it. It has the games of the
/// sheets as totals, and no stamps or undo, so it is replaced whole and never merged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SharedLeague {
    /// The league, with the history that the secretary's had.
    pub league: SeasonRecord,
    /// When it was shared, in milliseconds since 1970.
    pub made: u64,
    /// The name that the reader has chosen as theirs; empty for none.
    pub me: String,
    /// Whether its newest copy is kept beside the page.
    pub is_posted: bool,
    /// What a captain has typed, by week and team, until a copy has that match.
    pub(crate) typed: BTreeMap<(u32, TeamId), Vec<Entry>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredShared {
    version: u32,
    created: u64,
    /// Empty, so that the save queue lets any copy take its place.
    history: [(u32, u32); 0],
    league: StoredSeason,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    me: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    posted: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    typed: Vec<(u32, u32, Vec<StoredEntry>)>,
}

impl SharedLeague {
    /// What every such copy's key starts with.
    pub(crate) const PREFIX: &str = "shared-";

    /// A league as it stands, with the sheets that its season follows. It is refused where a sheet
    /// has what could not be typed, such as one bowler for two teams.
    pub fn of(record: &SeasonRecord, now: u64) -> Result<Self, SeasonError> {
        let SeasonRecord { season, created, history, .. } = record;
        // The history only orders this league's copies, and half of each writer's digits do for that.
        let shorter = history.pairs().iter().map(|&(writer, changes)| (writer & 0xffff, changes));
        let history = History::of_pairs(shorter.collect());
        let league = SeasonRecord {
            season: Season::from_parts(season.id(), season.as_typed(), Vec::new())?,
            created: *created,
            stamps: Stamps::starting(&history),
            history,
        };
        Ok(Self::unread(league, now))
    }

    pub(super) fn unread(league: SeasonRecord, made: u64) -> Self {
        Self { league, made, me: String::new(), is_posted: false, typed: BTreeMap::new() }
    }

    /// The league's id.
    pub fn id(&self) -> SeasonId {
        self.league.season.id()
    }

    /// The key that a league's copy is stored under.
    pub fn key_of(id: SeasonId) -> String {
        format!("{}{id}", Self::PREFIX)
    }

    /// The reader's name as the league spells it now.
    pub fn my_name(&self) -> Option<&str> {
        let (roster, key) = (&self.league.season.plan().roster, name_key(&self.me));
        let renamed = || roster.bowlers.iter().find(|bowler| bowler.former_names.contains(&key));
        let name = roster.bowler(&self.me).or_else(renamed).map_or(&self.me, |bowler| &bowler.name);
        Some(name.as_str()).filter(|name| !name.is_empty())
    }

    /// The copy as JSON.
    pub fn write(&self) -> String {
        let typed = self.typed.iter();
        let stored = StoredShared {
            version: VERSION,
            created: self.made,
            history: [],
            league: StoredSeason::of(&self.league),
            me: self.me.clone(),
            posted: self.is_posted,
            typed: typed.map(|((week, team), rows)| (*week, team.0, Stored::of(rows))).collect(),
        };
        serde_json::to_string(&stored).expect("strings and whole numbers always serialize")
    }

    /// Reads what [`SharedLeague::write`] wrote.
    pub fn read(json: &str) -> Result<Self, FormatError> {
        let stored = serde_json::from_str(json).ok();
        stored.and_then(StoredShared::read).ok_or_else(|| fault(json, FormatError::DamagedLeague))
    }
}

impl StoredShared {
    fn read(self) -> Option<SharedLeague> {
        let lineup = |(week, team, rows): (u32, u32, Vec<StoredEntry>)| {
            Some(((week, TeamId(team)), rows.read()?))
        };
        READABLE.contains(&self.version).then_some(SharedLeague {
            league: self.league.read()?,
            made: self.created,
            me: self.me,
            is_posted: self.posted,
            typed: self.typed.into_iter().map(lineup).collect::<Option<_>>()?,
        })
    }
}
