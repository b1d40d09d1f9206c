use crate::reading::*;
use crate::support::any_series::any_series;
use crate::support::lane::Lane;
use crate::support::seeded;
use proptest::prelude::*;
use tenpin::format::{FormatError, Library, Pace, Record, at_once, read_backup, write_backup};
use tenpin::store::Additions;
use tenpin::{Ball, Command, Date, Series, SeriesId};

fn backup(library: &Library) -> String {
    at_once(write_backup(library, &Pace::default()))
}

fn restore(json: &str) -> Result<Library, FormatError> {
    at_once(read_backup(json, &Pace::default()))
}

fn merge(stored: &Library, incoming: &Library) -> Additions {
    at_once(stored.plan_merge(incoming, &Default::default(), &Pace::default()))
}

/// A copy with one more ball, entered by a writer at a time.
fn after(record: &Record, pins: i32, writer: u32, now: u64) -> Record {
    let mut record = record.clone();
    record.edit(writer, |series| series.apply(0, Command::Bowl(Ball::new(pins)?))).unwrap();
    record.changed = now;
    record
}

fn start() -> Record {
    after(&Record::new(Series::of(&["Ann", "Ben"]).unwrap(), 5), 10, 1, 100)
}

fn only(record: &Record) -> Library {
    library_of(vec![record.clone()])
}

#[test]
fn a_copy_replaces_another_only_if_it_has_all_its_changes() {
    // The later copy's clock is behind.
    let (old, new) = (start(), after(&start(), 7, 2, 50));
    assert_eq!(merge(&Library::default(), &only(&old)).added, std::slice::from_ref(&old));
    assert!(merge(&only(&new), &only(&old)).is_empty());
    assert_eq!(merge(&only(&new), &only(&new)).known_games, 2);
    let update = merge(&only(&old), &only(&new));
    assert_eq!(
        (update.updated[0].series.games(), update.updated[0].changed),
        (new.series.games(), 100)
    );
    assert_eq!((update.added.len(), update.new_games, update.known_games), (0, 1, 1));
}

#[test]
fn two_copies_that_cannot_be_one_are_both_kept_once() {
    let [here, there] = [2, 3].map(|writer| {
        let mut record = start();
        for number in 0..30 {
            let entrant = tenpin::Entrant::named(&format!("Guest {writer} {number}"));
            let add = Command::AddPlayer { entrant, skip: false };
            record.edit(writer, |series| series.apply(0, add)).unwrap();
        }
        record
    });
    let first = merge(&only(&here), &only(&there));
    assert_eq!((first.added.len(), first.second_copies, first.updated.len()), (1, 1, 0));
    assert!(merge(&library_of(vec![here, first.added[0].clone()]), &only(&there)).is_empty());
}

#[test]
fn unreadable_records_are_kept_and_hide_nothing() {
    let (id, json) = (start().series.id().to_string(), start().write());
    let mut library = Library::default();
    library.add_stored(id.clone(), json.replace("\"X\"", "\"78\""));
    library.add_stored("a".into(), json.replace("\"version\":3", "\"version\":99,\"lane\":7"));
    library.add_stored("b".into(), json.replace("\"games\"", "\"lane\":7,\"games\""));
    library.add_stored("under another key".into(), json.clone());
    assert_eq!(
        library.unreadable.iter().map(|kept| kept.is_newer()).collect::<Vec<_>>(),
        [false, true, false, false]
    );

    let restored = restore(&backup(&library)).unwrap();
    assert_eq!(restored, library);
    assert!(merge(&library, &restored).is_empty());
    let beside = merge(&only(&start()), &restored).unreadable;
    assert!(beside.len() == 4 && beside.iter().all(|kept| kept.key != id));
    assert_ne!(merge(&library, &only(&start())).added[0].series.id(), start().series.id());
}

#[test]
fn a_wrong_cut_off_or_newer_file_is_refused() {
    let json = backup(&only(&start()));
    for end in 1..json.trim_end().len() {
        assert_eq!(restore(&json[..end]), Err(FormatError::DamagedBackup), "{end}");
    }
    assert_eq!(restore(&json.replace("\"X\"", "\"78\"")), Err(FormatError::DamagedBackup));
    assert_eq!(
        restore(&json.replacen("\"version\":3", "\"version\":99", 1)),
        Err(FormatError::Newer)
    );
    assert_eq!(
        restore(&json.replace("{\"version\":3", "{\"version\":99")),
        Err(FormatError::Newer)
    );
    for other in ["{}", "{\"version\":1}", "{\\rtf1"] {
        assert_eq!(read(other).err(), Some(FormatError::NotABackup));
    }
}

#[test]
fn a_library_is_sorted_newest_first() {
    let record = |name, day, created| {
        let mut lane = Lane::of(&[name]);
        lane.run(Command::SetDate(Date::new(2025, 1, day).ok())).bowl("X");
        Record::new(lane.0.with_id(SeriesId(created)), created)
    };
    let mut library = library_of(vec![
        record("Dee", 0, 9),
        record("ann", 1, 8),
        record("Ben", 2, 1),
        record("Ann", 2, 2),
    ]);
    library.sort();
    assert_eq!(
        library.records.iter().map(|record| record.created).collect::<Vec<_>>(),
        [2, 1, 8, 9]
    );
    assert_eq!(
        (library.names(), library.game_count()),
        (vec!["Ann".into(), "Ben".into(), "Dee".into()], 4)
    );
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn any_series_survives_record_and_backup(series in any_series(), created: u64, changed: u64, writer: u32) {
        let mut record = Record::new(series, created);
        record.edit(writer, |series| drop(series.undo()));
        record.changed = changed;
        prop_assert_eq!(&Record::read(&record.write()).unwrap(), &record);
        let restored = restore(&backup(&only(&record))).unwrap();
        record.series = without_undo(&record.series);
        prop_assert_eq!(restored, only(&record));
    }
}

#[test]
fn a_record_is_listed_only_under_its_own_key() {
    let record = Record::new(tenpin::Series::of(&["Ann"]).unwrap(), 0);
    let mut library = Library::default();
    library.add_stored(record.series.id().to_string(), record.write());
    library.add_stored("00000000000000aa".into(), record.write());
    assert_eq!((library.records, library.unreadable.len()), (vec![record], 1));
}

#[test]
fn a_backup_asks_nothing() {
    let import = crate::reading::read(crate::reading::fixture("v1/backup.json")).unwrap();
    assert!(import.unread().is_empty() && !import.asks_whose() && !import.asks_date_order());
}
