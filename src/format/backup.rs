use super::record::{Label, READABLE, VERSION};
use super::{FormatError, Library, Pace, Record, StoredLeague, Unreadable};
use serde::Deserialize;
use serde_json::value::RawValue;

const FORMAT: &str = "tenpin-backup";

#[derive(Deserialize)]
struct StoredBackup<'a> {
    format: String,
    version: u32,
    #[serde(borrow)]
    series: Vec<&'a RawValue>,
    #[serde(default)]
    leagues: Vec<StoredLeague>,
    unreadable: Vec<Unreadable>,
}

/// One JSON text with everything in a library, a series a line.
pub async fn write_backup(library: &Library, pace: &Pace) -> String {
    let mut json = format!(r#"{{"format":"{FORMAT}","version":{VERSION},"series":["#);
    for (index, record) in library.records.iter().enumerate() {
        pace.step(index, library.records.len()).await;
        json += if index == 0 { "\n" } else { ",\n" };
        json += &record.write_without_undo();
    }
    let unreadable = serde_json::to_string(&library.unreadable).expect("strings always serialize");
    let leagues = serde_json::to_string(&library.leagues).expect("strings always serialize");
    json + "\n],\"leagues\":" + &leagues + ",\"unreadable\":" + &unreadable + "}\n"
}

/// Reads a backup of any released version, whole or not at all.
pub async fn read_backup(json: &str, pace: &Pace) -> Result<Library, FormatError> {
    // Finding the records' ends is the one step that cannot be done in slices.
    pace.step(0, 1).await;
    let backup = serde_json::from_str::<StoredBackup>(json)
        .ok()
        .filter(|backup| backup.format == FORMAT && READABLE.contains(&backup.version))
        .ok_or_else(|| fault(json))?;
    let mut library = Library { leagues: backup.leagues, ..Library::default() };
    let count = backup.series.len() + backup.unreadable.len();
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
    for (index, Unreadable { key, text }) in (backup.series.len()..).zip(backup.unreadable) {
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
