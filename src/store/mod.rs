//! The stored series: what a copy or a file adds to them, and how each change reaches the disk.

mod database;
pub mod import;
pub mod league;
mod merge;
mod queue;
mod recent;
mod reminder;
mod shelf;
mod undo;
mod unusual;

pub use database::{Batch, Database, Entry, Failure, Index, Outcome, Stored, Tab};
pub use merge::{
    Additions, Choice, Choices, Conflict, ConflictId, Merged, Preview, Unfit, balls_in_words,
    merge_copies,
};
pub use queue::{Event, Later, Parts, ReadRecord, Status, Store, Unusual, WriteUnusual};
pub use recent::NotOpened;
pub use shelf::NotChanged;
pub use undo::Undo;
