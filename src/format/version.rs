//! The one version that all stored documents, backups and links share.

use super::FormatError;
use serde::Deserialize;
use std::ops::RangeInclusive;

pub(crate) const VERSION: u32 = 3;
/// The first version whose facts have stamps.
pub(crate) const STAMPED: u32 = 3;
/// Each version only adds fields that may be left out, so one reader serves them all.
pub(crate) const READABLE: RangeInclusive<u32> = 1..=VERSION;

/// What every version of a record or a backup starts with.
#[derive(Deserialize)]
pub(crate) struct Label {
    #[serde(default)]
    pub format: String,
    pub version: u32,
}

/// Why a document cannot be read: it is newer, or else it is `damaged`.
pub(crate) fn fault(json: &str, damaged: FormatError) -> FormatError {
    match serde_json::from_str::<Label>(json) {
        Ok(label) if label.version > VERSION => FormatError::Newer,
        _ => damaged,
    }
}
