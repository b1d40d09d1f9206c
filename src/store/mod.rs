//! The stored documents: how each change reaches the disk, and what a copy or a file adds to them.

mod database;
mod document;
mod event;
mod event_results;
mod facts;
pub mod import;
mod league;
mod library;
mod merge;
mod not_a_result;
mod not_changed;
mod queue;
mod recent;
mod reconcile;
mod reminder;
mod results;
mod shared;
mod undo;
mod with_sheets;

pub use database::{Batch, Database, Failure, Index, Item, Stored, Tab, WriteOutcome};
pub use document::Document;
pub use event::OpenEvent;
pub use facts::Choice;
pub use league::{Done, OpenLeague};
pub use merge::{Additions, Choices, Conflict, ConflictId, Merged, Preview, Unfit, merge_copies};
pub use not_a_result::NotAResult;
pub use not_changed::NotChanged;
pub use queue::{Notification, Refused, Status, Store};
pub use recent::NotOpened;
pub use shared::Kept;
pub use undo::Undo;
