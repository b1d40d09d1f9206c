//! Each reader, fed bytes, with what must hold of anything that it accepts. The fuzzer runs these too.

use tenpin::Game;
use tenpin::format::import::{Answers, Import};
use tenpin::format::{Library, Pace, Record, at_once, read_link, write_link, write_text};
use tenpin::store::Additions;

pub fn fnv(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// A link with a right checksum, whatever it holds.
pub fn sealed(body: &str) -> String {
    format!("{body}{:08x}", fnv(body) as u32)
}

pub fn all(bytes: &[u8]) {
    notation(bytes);
    file(bytes);
    record(bytes);
    link(bytes);
}

pub fn notation(bytes: &[u8]) {
    if let Ok(game) = String::from_utf8_lossy(bytes).parse::<Game>() {
        assert_eq!(game.to_string().parse(), Ok(game));
    }
}

/// What a file would do before any question is answered.
pub fn planned(import: &Import, library: &Library, answers: &Answers, now: u64) -> Additions {
    let plan = at_once(import.plan(library, answers, &Default::default(), now, &Pace::default()));
    std::sync::Arc::unwrap_or_clone(plan.additions)
}

/// Any proposal for a table's columns is taken.
fn read(bytes: &[u8]) -> Option<Import> {
    let import = at_once(Import::read(bytes, &Pace::default())).ok()?;
    match import.table().filter(|_| import.asks_columns()) {
        Some(table) => at_once(import.with_roles(&table.roles(), &Pace::default())).ok(),
        None => Some(import),
    }
}

/// Score files and backups.
pub fn file(bytes: &[u8]) {
    let Some(import) = read(bytes) else { return };
    let add = |to: &Library| planned(&import, to, &Answers::default(), 0);
    let mut library = Library::default();
    let first = add(&library);
    library.add(&first);
    assert_eq!(library.game_count(), first.new_games);
    assert!(add(&library).added.is_empty());
    library.records.into_iter().for_each(use_in_every_way);

    // The same file, as one that has grown since its first half was imported.
    let Some(half) = read(&bytes[..bytes.len() / 2]) else {
        return;
    };
    let mut library = Library::default();
    library.add(&planned(&half, &library, &Answers::default(), 1));
    let (before, rest) = (library.game_count(), add(&library));
    // An absent bowler's line is known, and starts to count once anybody bowls that game.
    let sheets = library.records.iter().flat_map(|record| record.series.games());
    let seats = sheets.filter(|sheet| !sheet.is_played()).flat_map(|sheet| &sheet.lineup);
    let waiting = seats.filter(|seat| seat.presence.is_missing()).count();
    library.add(&rest);
    assert!((before..=before + rest.new_games + waiting).contains(&library.game_count()));
    assert_eq!(add(&library).new_games, 0);
}

pub fn record(bytes: &[u8]) {
    if let Ok(record) = Record::read(&String::from_utf8_lossy(bytes)) {
        use_in_every_way(record);
    }
}

/// Also with the checksum put right, so that the damage reaches the reader behind it.
pub fn link(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let resealed = sealed(text.get(..text.len().saturating_sub(8)).unwrap_or(""));
    [read_link(&text), read_link(&resealed)].into_iter().flatten().for_each(use_in_every_way);
}

fn use_in_every_way(mut record: Record) {
    assert_eq!(Record::read(&record.write()).as_ref(), Ok(&record));
    let linked = read_link(&write_link(&record)).unwrap().series;
    assert_eq!(
        (linked.heading(), linked.games()),
        (record.series.heading(), record.series.games())
    );
    assert!(write_text(&record.series).contains("Game 1"));
    for command in [tenpin::Command::ToggleSplit, tenpin::Command::Bowl(tenpin::Ball::FOUL)] {
        let _ = record.series.apply(record.series.last_game(), command);
    }
    while record.series.undo().is_ok() {}
    assert_eq!(Record::read(&record.write()), Ok(record));
}
