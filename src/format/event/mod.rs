//! An event in and out: as it is stored, and as a table. A lane's link is that of any series.
//! `docs/formats.md` describes each.

pub(crate) mod facts;
mod file;
mod games;
mod record;

pub use file::{EventFile, write_event_csv};
pub(super) use games::add_event_games;
pub use record::EventRecord;
