//! Reads files as the page does, and tells what they gave in a form that is easy to compare.

use tenpin::Series;
use tenpin::format::import::{Answers, Import};
use tenpin::format::{Additions, FormatError, Library, Pace, Record, at_once, write_csv};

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

/// Imports a file into a library.
pub fn add(library: &mut Library, file: impl AsRef<[u8]>, answers: &Answers) -> Additions {
    let now = library.records.iter().map(|record| record.created + 1000).max().unwrap_or(0);
    let additions = at_once(read(file).unwrap().additions(library, answers, now, &Pace::default()));
    let added: usize = additions.added.iter().map(Record::game_count).sum();
    assert!(added == additions.new_games || !additions.updated.is_empty());
    for new in &additions.updated {
        let old = library.records.iter_mut().find(|old| old.series.id() == new.series.id());
        *old.unwrap() = new.clone();
    }
    library.records.extend(additions.added.clone());
    additions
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
