//! Text and bytes, in and out. Whatever is read becomes an engine value through the engine's checks.
//! `docs/formats.md` describes each format.

mod backup;
mod cells;
pub(crate) mod copy_mark;
mod error;
pub mod event;
pub(crate) mod export;
pub(crate) mod fact;
mod fingerprint;
pub(crate) mod fixture;
mod history;
pub mod import;
pub(crate) mod library;
mod link;
mod pace;
mod packed;
pub(crate) mod record;
pub mod season;
pub(crate) mod spellings;
pub(crate) mod stamps;
mod stored;
mod text;
mod typed_games;
pub(crate) mod unicode;
pub(crate) mod upgrade;
mod version;

pub use backup::{read_backup, write_backup};
pub use error::FormatError;
pub use export::write_csv;
pub(crate) use fingerprint::fingerprint;
pub use history::History;
pub use library::{Library, Unreadable};
#[cfg(feature = "app")]
pub(crate) use link::message::linked_series;
pub use link::message::{find_link, read_links};
pub use link::{break_up, read_link, write_link, write_result};
pub use pace::{Pace, at_once};
pub use record::Record;
pub use text::write_text;
pub use unicode::composed;
