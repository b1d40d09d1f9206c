use super::past::{Past, StoredPast};
use super::stored::{StoredHeading, StoredSheet, StoredStep, read_all};
use super::{FormatError, History};
use crate::engine::series::sets_direction;
use crate::{Series, SeriesId};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::ops::RangeInclusive;

pub(crate) const VERSION: u32 = 3;
/// Each version only adds fields that may be left out, so one reader serves them all.
pub(crate) const READABLE: RangeInclusive<u32> = 1..=VERSION;

/// A series as it is kept: with its times, and the history that tells its copies apart.
///
/// ```
/// use tenpin::{Series, format::Record};
///
/// let record = Record::new(Series::of(&["Ada"])?, 1_742_000_000_000);
/// assert_eq!(Record::read(&record.write()), Ok(record));
/// # Ok::<(), tenpin::BowlingError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The series.
    pub series: Series,
    /// When it was started or imported, in milliseconds since 1970.
    pub created: u64,
    /// When it was last scored, which a correction is not; 0 for one that was only imported.
    pub changed: u64,
    /// The changes that this copy includes.
    pub history: History,
    pub(crate) past: Past,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRecord<Undo> {
    version: u32,
    id: String,
    created: u64,
    changed: u64,
    history: Vec<(u32, u32)>,
    heading: StoredHeading,
    games: Vec<StoredSheet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    past: Option<StoredPast>,
    // Most of a record's bytes, and lists have no use for it, so it is parsed apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    undo: Option<Undo>,
}

/// What every version of a record or a backup starts with.
#[derive(Deserialize)]
pub(crate) struct Label {
    #[serde(default)]
    pub format: String,
    pub version: u32,
}

impl Record {
    /// A record that nobody has changed yet.
    pub fn new(series: Series, created: u64) -> Self {
        Self { series, created, changed: 0, history: History::default(), past: Past::default() }
    }

    /// Notes a change to the series. [`Record::edit`] also notes what it was, which a merge can use.
    pub fn touch(&mut self, writer: u32, now: u64) {
        self.past.has_gaps = true;
        self.history.count(writer);
        self.changed = now;
    }

    /// Whether both have the same players and games, whatever their ids and pasts.
    pub fn has_same_sheets(&self, other: &Self) -> bool {
        self.series.heading() == other.series.heading()
            && self.series.games() == other.series.games()
    }

    /// The record as JSON, with its undo steps.
    pub fn write(&self) -> String {
        let steps: Vec<StoredStep> = self.series.undo_steps().iter().map(StoredStep::of).collect();
        self.write_with(Some(steps).filter(|steps| !steps.is_empty()))
    }

    pub(crate) fn write_without_undo(&self) -> String {
        self.write_with(None)
    }

    fn write_with(&self, undo: Option<Vec<StoredStep>>) -> String {
        let stored = StoredRecord {
            version: VERSION,
            id: self.series.id().to_string(),
            created: self.created,
            changed: self.changed,
            history: self.history.0.clone(),
            heading: StoredHeading::of(self.series.heading()),
            games: self.series.games().iter().map(StoredSheet::of).collect(),
            past: (self.past != Past::default()).then(|| StoredPast::of(&self.past)),
            undo,
        };
        serde_json::to_string(&stored).expect("strings and whole numbers always serialize")
    }

    /// Reads a record of any released version.
    pub fn read(json: &str) -> Result<Self, FormatError> {
        Self::parse(json, true).ok_or_else(|| fault(json))
    }

    /// Reads a record but not its undo steps, which is several times quicker.
    pub fn read_without_undo(json: &str) -> Result<Self, FormatError> {
        Self::parse(json, false).ok_or_else(|| fault(json))
    }

    /// The same as it would be once stored and read again.
    pub(super) fn undirected(self) -> Self {
        Self::parse_undirected(&self.write(), true).unwrap_or(self)
    }

    fn parse(json: &str, with_undo: bool) -> Option<Self> {
        Self::parse_undirected(json, with_undo).or_else(|| Self::parse_as_is(json, with_undo))
    }

    /// Version 1 let names set the direction of text. Those characters go from every field alike, and
    /// leave a mark only where a name would be empty or someone else's. `None` where there are none.
    fn parse_undirected(json: &str, with_undo: bool) -> Option<Self> {
        let json = Some(json).filter(|json| !json.is_ascii() && json.contains(sets_direction))?;
        let with = |mark| Self::parse_as_is(&json.replace(sets_direction, mark), with_undo);
        with("").or_else(|| with("\u{fffd}"))
    }

    fn parse_as_is(json: &str, with_undo: bool) -> Option<Self> {
        let stored: StoredRecord<&RawValue> = serde_json::from_str(json).ok()?;
        if !READABLE.contains(&stored.version) {
            return None;
        }
        let games = read_all(stored.games, StoredSheet::read)?;
        let steps: Vec<StoredStep> = match stored.undo.filter(|_| with_undo) {
            Some(undo) => serde_json::from_str(undo.get()).ok()?,
            None => Vec::new(),
        };
        let undo = read_all(steps, |step| step.read(&games))?;
        let series =
            Series::from_parts(SeriesId::read(&stored.id)?, stored.heading.read()?, games, undo)
                .ok()?;
        let mut past = stored.past.unwrap_or_default().read()?;
        past.has_gaps |= stored.version == 1;
        let record = Self {
            past,
            series,
            created: stored.created,
            changed: stored.changed,
            history: History(stored.history),
        };
        Some(record.with_composed_names())
    }
}

fn fault(json: &str) -> FormatError {
    match serde_json::from_str::<Label>(json) {
        Ok(label) if label.version > VERSION => FormatError::Newer,
        _ => FormatError::DamagedRecord,
    }
}
