//! A league in and out: as it is stored, as a table, and as a link to its standings. A match's link
//! is that of any series. `docs/formats.md` describes each.

mod file;
mod record;
mod roster;
mod standings_link;
mod stored;

pub use file::{NotASeasonFile, SeasonFile, write_season_csv};
pub use record::{SeasonRecord, add_league_games};
pub use standings_link::{Snapshot, SnapshotBowler, SnapshotTeam};
