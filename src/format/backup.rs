use super::event::EventRecord;
use super::import::ImportRecord;
use super::season::{SeasonRecord, SharedLeague};
use super::version::{Label, READABLE, VERSION};
use super::{FormatError, Library, Pace, Record, Unreadable};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

const FORMAT: &str = "tenpin-backup";

#[derive(Deserialize)]
struct StoredBackup<'a> {
    format: String,
    version: u32,
    #[serde(borrow)]
    series: Vec<&'a RawValue>,
    #[serde(default)]
    leagues: Vec<Keyed>,
    #[serde(default)]
    events: Vec<Keyed>,
    #[serde(default)]
    shared: Vec<Keyed>,
    #[serde(default)]
    waiting: Vec<Keyed>,
    #[serde(default)]
    imports: Vec<Keyed>,
    unreadable: Vec<Keyed>,
}

/// A document's text, and the key that it was stored under.
#[derive(Serialize, Deserialize)]
struct Keyed {
    key: String,
    text: String,
}

fn list(name: &str, items: impl Iterator<Item = (String, String)>) -> String {
    let items: Vec<Keyed> = items.map(|(key, text)| Keyed { key, text }).collect();
    format!(",\"{name}\":{}", serde_json::to_string(&items).expect("strings always serialize"))
}

/// One JSON text with everything in a library, a series a line.
pub async fn write_backup(library: &Library, pace: &Pace) -> String {
    let mut json = format!(r#"{{"format":"{FORMAT}","version":{VERSION},"series":["#);
    for (index, record) in library.records.iter().enumerate() {
        pace.step(index, library.records.len()).await;
        json += if index == 0 { "\n" } else { ",\n" };
        json += &record.write_without_undo();
    }
    let league = |league: &SeasonRecord| (SeasonRecord::key_of(league.season.id()), league.write());
    let shared = |shared: &SharedLeague| (SharedLeague::key_of(shared.id()), shared.write());
    let event = |record: &EventRecord| (EventRecord::key_of(record.event.id()), record.write());
    let import = |import: &ImportRecord| (ImportRecord::key_of(import.id), import.write());
    let unreadable = library.unreadable.iter().cloned().map(|Unreadable { key, text }| (key, text));
    json + "\n]"
        + &list("leagues", library.leagues.iter().map(league))
        + &list("events", library.events.iter().map(event))
        + &list("shared", library.shared.iter().map(shared))
        + &list("waiting", library.waiting.iter().cloned())
        + &list("imports", library.imports.iter().map(import))
        + &list("unreadable", unreadable)
        + "}\n"
}

/// Reads a backup of any released version, whole or not at all.
pub async fn read_backup(json: &str, pace: &Pace) -> Result<Library, FormatError> {
    // Finding the records' ends is the one step that cannot be done in slices.
    pace.step(0, 1).await;
    let backup = serde_json::from_str::<StoredBackup>(json)
        .ok()
        .filter(|backup| backup.format == FORMAT && READABLE.contains(&backup.version))
        .ok_or_else(|| fault(json))?;
    let mut library = Library::default();
    let count =
        backup.series.len() + backup.leagues.len() + backup.events.len() + backup.unreadable.len();
    for (index, record) in backup.series.iter().enumerate() {
        pace.step(index, count).await;
        library.records.push(Record::read_without_undo(record.get()).map_err(
            |error| match error {
                FormatError::Newer => error,
                _ => FormatError::DamagedBackup,
            },
        )?);
    }
    // What the release that wrote the backup could not read, this one may.
    let keyed = backup
        .leagues
        .into_iter()
        .chain(backup.shared)
        .chain(backup.events)
        .chain(backup.imports)
        .chain(backup.waiting)
        .chain(backup.unreadable);
    for (index, Keyed { key, text }) in (backup.series.len()..).zip(keyed) {
        pace.step(index, count).await;
        library.add_stored(key, text);
    }
    Ok(library)
}

fn fault(json: &str) -> FormatError {
    match serde_json::from_str::<Label>(json) {
        Ok(label) if label.format != FORMAT => FormatError::NotABackup,
        Ok(label) if label.version > VERSION => FormatError::Newer,
        Err(error) if !error.is_eof() && !json.contains(FORMAT) => FormatError::NotABackup,
        _ => FormatError::DamagedBackup,
    }
}
