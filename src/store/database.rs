//! What the store needs of the device that it runs on. The browser is one such; tests have another.
#![allow(async_fn_in_trait)] // A page has one thread, so no future needs to be `Send`.

use crate::format::{Record, StoredLeague};
use std::fmt;

/// Why storage does not work. It prints as words that follow a colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// The page may store nothing.
    Blocked,
    /// There is no room.
    Full,
    /// A later release has upgraded the database.
    Newer,
    /// It does not answer, or the connection is lost.
    Unreachable,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Blocked => "this browser blocks storage for the page.",
            Self::Full => "the browser’s storage is full.",
            Self::Newer => "a newer version of Tenpin has taken over the storage.",
            Self::Unreachable => "the browser’s storage does not answer.",
        })
    }
}

/// A key and its text.
pub type Stored = (String, String);

/// Something to write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What it is found by.
    pub key: String,
    /// The record.
    pub text: String,
    /// Its place in the indexes.
    pub changed: u64,
    /// Whether it is in [`Index::Unfinished`].
    pub is_unfinished: bool,
}

impl From<&Record> for Entry {
    fn from(record: &Record) -> Self {
        let (key, text) = (record.series.id().to_string(), record.write());
        Self { key, text, changed: record.changed, is_unfinished: record.series.is_unfinished() }
    }
}

impl From<&StoredLeague> for Entry {
    fn from(StoredLeague { key, text }: &StoredLeague) -> Self {
        Self { key: key.clone(), text: text.clone(), changed: 0, is_unfinished: false }
    }
}

/// Entries by when they changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Index {
    /// All of them.
    Changed,
    /// The unfinished ones.
    Unfinished,
}

/// How a write ended that did not fail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// All of it is on disk.
    Written,
    /// Nothing was written, because this text may not be replaced.
    Refused(String),
}

/// Texts by key, which all tabs share.
pub trait Database {
    /// Where a page of entries ended.
    type Bookmark;

    /// The text under a key.
    async fn get(&self, key: &str) -> Result<Option<String>, Failure>;

    /// The entries whose keys start so.
    async fn with_prefix(&self, prefix: &str) -> Result<Vec<Stored>, Failure>;

    /// How many entries there are.
    async fn count(&self) -> Result<usize, Failure>;

    /// The next entries by key. There is no bookmark after the last.
    async fn page(
        &self,
        after: Option<Self::Bookmark>,
    ) -> Result<(Vec<Stored>, Option<Self::Bookmark>), Failure>;

    /// The last entries of an index, latest first.
    async fn latest(&self, index: Index, most: usize) -> Result<Vec<Stored>, Failure>;

    /// Writes all or nothing. `replacing` may overwrite what `may_replace` allows, which is asked
    /// inside the transaction, by place and stored text. `adding` must be new.
    async fn write(
        &self,
        replacing: &[Entry],
        may_replace: &dyn Fn(usize, &str) -> bool,
        adding: &[Entry],
    ) -> Result<Outcome, Failure>;

    /// Removes an entry.
    async fn delete(&self, key: &str) -> Result<(), Failure>;
}

/// The rest of what one tab has.
pub trait Tab: Database {
    /// Waits.
    async fn sleep(&self, milliseconds: u32);

    /// A random number.
    fn random(&self) -> u64;

    /// Keeps a text over a reload, and returns whether that worked.
    fn stash(&self, text: &str) -> bool;

    /// The text that was kept.
    fn stashed(&self) -> String;
}
