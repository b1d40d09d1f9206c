//! A league in and out: as it is stored, as a table, and as a copy for its bowlers. A match's link
//! is that of any series. `docs/formats.md` describes each.

mod file;
mod league_games;
mod my_games;
mod record;
mod roster;
mod shared;
mod shared_file;
mod shared_link;
mod standings_link;
mod stored;

pub use file::{NotASeasonFile, SeasonFile, write_season_csv};
pub use league_games::add_league_games;
pub(super) use my_games::add_my_games;
pub use record::SeasonRecord;
pub use shared::SharedLeague;
pub use standings_link::{Snapshot, SnapshotBowler, SnapshotTeam};
