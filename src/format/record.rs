use super::stamps::Stamps;
use super::stored::{StoredHeading, StoredSheet, StoredStep, read_all};
use super::upgrade::{self, NotedChanges};
use super::version::{READABLE, STAMPED, VERSION, fault};
use super::{FormatError, History};
use crate::engine::series::sets_direction;
use crate::{Series, SeriesId};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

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
    /// The series. Change it through [`Record::edit`], or no merge will know of the change.
    pub series: Series,
    /// When it was started or imported, in milliseconds since 1970.
    pub created: u64,
    /// When it was last scored, which a correction is not; 0 for one that was only imported.
    pub changed: u64,
    /// The changes that this copy includes.
    pub history: History,
    pub(crate) stamps: Stamps,
    /// The series that were combined into this one.
    pub(crate) other_ids: Vec<SeriesId>,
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
    #[serde(default, skip_serializing_if = "String::is_empty")]
    stamps: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_ids: Vec<String>,
    #[serde(default, skip_serializing)]
    past: NotedChanges,
    // Most of a record's bytes, and lists have no use for it, so it is parsed apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    undo: Option<Undo>,
}

impl Record {
    /// A record that nobody has changed yet.
    pub fn new(series: Series, created: u64) -> Self {
        let names = series.heading().players.iter().map(|player| player.name.as_str());
        let start = format!("{} {created} {}", series.id(), names.collect::<String>());
        Self::starting(series, created, History::of_event(&start))
    }

    /// A record all of whose facts are as a history left them.
    pub(crate) fn starting(series: Series, created: u64, history: History) -> Self {
        let stamps = Stamps::starting(&history);
        Self { series, created, changed: 0, history, stamps, other_ids: Vec::new() }
    }

    /// Its id, and those of the series that were combined into it.
    pub(crate) fn ids(&self) -> impl Iterator<Item = SeriesId> {
        std::iter::once(self.series.id()).chain(self.other_ids.iter().copied())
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
            history: self.history.pairs().to_vec(),
            heading: StoredHeading::of(self.series.heading()),
            games: self.series.games().iter().map(StoredSheet::of).collect(),
            stamps: self.stamps.to_text(&self.history),
            other_ids: self.other_ids.iter().map(SeriesId::to_string).collect(),
            past: NotedChanges::default(),
            undo,
        };
        serde_json::to_string(&stored).expect("strings and whole numbers always serialize")
    }

    /// Reads a record of any released version.
    pub fn read(json: &str) -> Result<Self, FormatError> {
        Self::parse(json, true).ok_or_else(|| fault(json, FormatError::DamagedRecord))
    }

    /// Reads a record but not its undo steps, which is several times quicker.
    pub fn read_without_undo(json: &str) -> Result<Self, FormatError> {
        Self::parse(json, false).ok_or_else(|| fault(json, FormatError::DamagedRecord))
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
        let history = upgrade::history(stored.version, stored.created, stored.history);
        let record = Self {
            series,
            created: stored.created,
            changed: stored.changed,
            stamps: Stamps::from_text(&stored.stamps, &history)?,
            history,
            other_ids: read_all(stored.other_ids, |id| SeriesId::read(&id))?,
        };
        match stored.version {
            STAMPED.. => Some(record.with_composed_names()),
            _ => record.with_composed_names().upgraded(stored.past),
        }
    }

    /// A record of version 1 or 2, brought up to date.
    pub(super) fn upgraded(mut self, past: NotedChanges) -> Option<Self> {
        (self.stamps, self.other_ids) = upgrade::series(&mut self.series, &self.history, past)?;
        Some(self)
    }
}

impl History {
    /// The history of any stored document, without the work of reading the rest; `None` for one
    /// that is damaged or newer.
    pub(crate) fn of_stored(json: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Start {
            version: u32,
            created: u64,
            history: Vec<(u32, u32)>,
        }
        let Start { version, created, history } = serde_json::from_str(json).ok()?;
        READABLE.contains(&version).then(|| upgrade::history(version, created, history))
    }
}
