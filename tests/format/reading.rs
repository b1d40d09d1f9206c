//! Reads files as the page does, and tells what they gave in a form that is easy to compare.

pub use crate::readers::planned;
use tenpin::Series;
use tenpin::format::import::{Answers, Import, Role};
use tenpin::format::{FormatError, Library, Pace, Record, at_once, write_csv};
use tenpin::store::Additions;

pub const GAME_167: &str = "X 7/ 9- X -8 8/ -6 X X X81";

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn read(file: impl AsRef<[u8]>) -> Result<Import, FormatError> {
    at_once(Import::read(file.as_ref(), &Pace::default()))
}

pub fn library_of(records: Vec<Record>) -> Library {
    let mut library = Library::default();
    library.records = records;
    library
}

pub fn holding(series: Series) -> Library {
    library_of(vec![Record::new(series, 1)])
}

pub fn without_undo(series: &Series) -> Series {
    Series::from_parts(series.id(), series.heading().clone(), series.games().to_vec(), vec![])
        .unwrap()
}

/// Imports a file into a library.
pub fn add(library: &mut Library, file: impl AsRef<[u8]>, answers: &Answers) -> Additions {
    let now = library.records.iter().map(|record| record.created + 1000).max().unwrap_or(0);
    let additions = planned(&read(file).unwrap(), library, answers, now);
    store(library, &additions);
    additions
}

pub fn store(library: &mut Library, additions: &Additions) {
    library.add(additions);
}

pub fn stored_from(import: &Import) -> Library {
    let (mut library, answers) = (Library::default(), Answers::default());
    let additions = planned(import, &library, &answers, 0);
    store(&mut library, &additions);
    library
}

/// What a table gives once the roles that are proposed for it are confirmed.
pub fn confirmed(file: impl AsRef<[u8]>) -> Library {
    let import = read(file).unwrap();
    let roles = import.table().expect("a table").roles();
    stored_from(&at_once(import.with_roles(&roles, &Pace::default())).unwrap())
}

/// The series that a table gives under these roles, which it does not take unasked.
#[track_caller]
pub fn set_to(file: &str, roles: &[Role]) -> Vec<String> {
    let import = read(file).unwrap();
    assert!(import.asks_columns(), "{file}");
    told(&stored_from(&at_once(import.with_roles(roles, &Pace::default())).unwrap()))
}

/// The file's last line alone is asked about, with these readings.
#[track_caller]
pub fn check_unclear(file: &str, readings: &[&str]) {
    let import = read(file).unwrap();
    let [unclear] = import.unclear_lines() else { panic!("{file}\n{:?}", import.unread()) };
    assert_eq!(unclear.line, file.lines().count(), "{file}");
    assert_eq!(unclear.readings, readings, "{file}");
    assert!(import.unread().is_empty() && !import.is_answered(&Answers::default()), "{file}");
}

/// The table gives nothing unasked, and these series under the roles that are proposed.
#[track_caller]
pub fn check_proposal(file: &str, roles: &str, series: &[&str]) {
    let import = read(file).unwrap();
    assert!(import.asks_columns() && !import.is_answered(&Answers::default()), "{file}");
    assert_eq!(told(&stored_from(&import)), [""; 0], "{file}");
    let proposed: Vec<&str> = import.table().unwrap().roles().iter().map(|it| it.name()).collect();
    assert_eq!(proposed.join(", "), roles, "{file}");
    assert_eq!(told(&confirmed(file)), series, "{file}");
}

pub fn imported(file: impl AsRef<[u8]>) -> Library {
    let mut library = Library::default();
    add(&mut library, file, &Answers::default());
    library
}

pub fn csv(library: &Library) -> String {
    at_once(write_csv(library, &Pace::default()))
}

/// A series a string: `2025-03-14: Ann 150, Ben 90 / Ann 171`.
pub fn told(library: &Library) -> Vec<String> {
    let series = |Record { series, .. }: &Record| {
        let game = |board: tenpin::Board| {
            let lines = board.lines.iter().map(|line| format!("{} {}", line.name, line.scratch));
            lines.collect::<Vec<_>>().join(", ")
        };
        let games: Vec<String> = (0..).map_while(|index| series.board(index)).map(game).collect();
        series.heading().date.map(|date| format!("{date}: ")).unwrap_or_default()
            + &games.join(" / ")
    };
    library.records.iter().map(series).collect()
}

pub fn unread(file: impl AsRef<[u8]>) -> Vec<String> {
    read(file)
        .unwrap()
        .unread()
        .iter()
        .map(|unread| format!("{}: {}", unread.line, unread.cause))
        .collect()
}

/// The file gives these series, and every line is read.
#[track_caller]
pub fn check(file: &str, series: &[&str]) {
    assert_eq!(unread(file), [""; 0], "{file}");
    assert_eq!(told(&imported(file)), series, "{file}");
}

/// The file's last line alone is unread, with a cause that has these words.
#[track_caller]
pub fn check_unread(file: &str, cause: &str) {
    let unread = unread(file);
    let line = format!("{}: ", file.lines().count());
    assert!(
        unread.len() == 1 && unread[0].starts_with(&line) && unread[0].contains(cause),
        "{file}\n{unread:?}"
    );
}
