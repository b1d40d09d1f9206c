//! What the store needs of the device that it runs on. The browser is one such; tests have another.
#![allow(async_fn_in_trait)] // A page has one thread, so no future needs to be `Send`.

use crate::format::Pace;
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
    /// Another tab has changed the same document, and the two could not be merged yet.
    NotMerged,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Blocked => "this browser blocks storage for the page.",
            Self::Full => "the browser’s storage is full.",
            Self::Newer => "a newer version of Tenpin has taken over the storage.",
            Self::Unreachable => "the browser’s storage does not answer.",
            Self::NotMerged => {
                "another tab has changed this too, and the two could not be merged yet."
            }
        })
    }
}

/// A key and its text.
pub type Stored = (String, String);

/// Something to write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// What it is found by.
    pub key: String,
    /// The record.
    pub text: String,
    /// Its place in the indexes.
    pub changed: u64,
    /// Whether it is in [`Index::Unfinished`].
    pub is_unfinished: bool,
}

impl Item {
    /// An item that is never the game in progress.
    pub(super) fn unlisted(key: String, text: String) -> Self {
        Self { key, text, changed: 0, is_unfinished: false }
    }
}

/// Several changes that are made together or not at all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Batch {
    /// Items that take the place of what is under their keys.
    pub replacing: Vec<Item>,
    /// The keys of items to remove.
    pub removing: Vec<String>,
    /// Items whose keys must be free.
    pub adding: Vec<Item>,
}

/// Items by when they changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Index {
    /// All of them.
    Changed,
    /// The unfinished ones.
    Unfinished,
}

/// How a write ended that did not fail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WriteOutcome {
    /// All of it is on disk.
    Written,
    /// Nothing was written, because of what is stored: this text, or nothing.
    Refused(Option<String>),
}

/// Texts by key, which all tabs share.
pub trait Database {
    /// Where a page of items ended.
    type Bookmark;

    /// The text under a key.
    async fn get(&self, key: &str) -> Result<Option<String>, Failure>;

    /// The items whose keys start so.
    async fn with_prefix(&self, prefix: &str) -> Result<Vec<Stored>, Failure>;

    /// How many items there are.
    async fn count(&self) -> Result<usize, Failure>;

    /// The next items by key. There is no bookmark after the last.
    async fn page(
        &self,
        after: Option<Self::Bookmark>,
    ) -> Result<(Vec<Stored>, Option<Self::Bookmark>), Failure>;

    /// The last items of an index up to a time, latest first.
    async fn latest(&self, index: Index, until: u64, most: usize) -> Result<Vec<Stored>, Failure>;

    /// Writes one item, if `may_replace` allows it. That is asked inside the transaction, with the
    /// stored text.
    async fn put(
        &self,
        item: &Item,
        may_replace: &dyn Fn(Option<&str>) -> bool,
    ) -> Result<WriteOutcome, Failure>;

    /// Writes all or nothing. `may_change` is asked inside the transaction, with each key that is
    /// replaced or removed and its stored text. A key to add that is taken refuses the write too.
    async fn write(
        &self,
        batch: &Batch,
        may_change: &dyn Fn(&str, Option<&str>) -> bool,
        pace: &Pace,
    ) -> Result<WriteOutcome, Failure>;
}

/// The rest of what one tab has.
pub trait Tab: Database {
    /// Waits.
    async fn sleep(&self, milliseconds: u32);

    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    /// A random number.
    fn random(&self) -> u64;

    /// Keeps a text over a reload, and returns whether that worked.
    fn stash(&self, text: &str) -> bool;

    /// The text that was kept.
    fn stashed(&self) -> String;

    /// Leaves word for all tabs of the keys that were removed on purpose.
    fn note_removed(&self, keys: &str);

    /// What was last noted so. It goes when the site's storage is cleared.
    fn removed(&self) -> String;
}
