//! The stored series: what a copy or a file adds to them, and how each change reaches the disk.

mod merge;

pub use merge::{
    Additions, Choice, Choices, Conflict, ConflictId, Merged, Preview, Unfit, balls_in_words,
    merge_copies,
};
