//! The stored series: what a copy or a file adds to them, and how each change reaches the disk.

mod merge;

pub use merge::Additions;
