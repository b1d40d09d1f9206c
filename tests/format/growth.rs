//! Files that have grown since they were imported, and imported series that meet their originals.

use crate::reading::*;
use crate::support::lane::Lane;
use tenpin::Command;
use tenpin::format::import::Answers;
use tenpin::format::{Library, Pace, Record, at_once, write_backup};
use tenpin::store::import::Decisions;

/// Where it is asked, the games are the same.
fn after(files: &[&str]) -> Library {
    let mut library = Library::default();
    let (answers, mut decisions) = <(Answers, Decisions)>::default();
    decisions.is_same = Some(true);
    for (now, file) in (0..).zip(files) {
        let (import, pace) = (read(file).unwrap(), Pace::default());
        let plan = at_once(import.plan(&library, &answers, &decisions, now, &pace));
        library.add(&plan.additions);
    }
    library
}

fn backup(library: &Library) -> String {
    at_once(write_backup(library, &Pace::default()))
}

/// The export and the backup of one evening: in its first game, after it, and after its second.
fn evening() -> [(String, String); 3] {
    let mut lane = Lane::of(&["Ann"]);
    let files = |lane: &Lane| {
        let mut record = Record::new(lane.0.clone(), 7);
        lane.0.undo_steps().iter().for_each(|_| _ = record.history.count(1));
        let library = library_of(vec![record]);
        (csv(&library), backup(&library))
    };
    [
        files(lane.bowl("9- 9")),
        files(lane.bowl("-").bowl(&"9- ".repeat(8))),
        files(lane.run(Command::NextGame).bowl(&"8- ".repeat(10))),
    ]
}

#[test]
fn a_file_that_has_grown_adds_to_its_series() {
    let (old, new) =
        ("2025-03-14\nAnn: 150\nBen: 120", "2025-03-14\nCy: 100\nAnn: 150 160\nBen: 120");
    let mut library = after(&[old]);
    let id = library.records[0].series.id();
    let additions = add(&mut library, format!("{new}\n2025-03-21\nAnn: 170"), &Answers::default());
    assert_eq!((additions.new_games, additions.known_games), (3, 2));
    assert_eq!(
        told(&library),
        ["2025-03-14: Cy 100, Ann 150, Ben 120 / Ann 160", "2025-03-21: Ann 170"]
    );
    assert_eq!(library.records[0].series.id(), id);
    // A tab that still shows the shorter series must not write over the longer one.
    for file in [old, new] {
        assert!(add(&mut library, file, &Answers::default()).is_empty());
    }
}

#[test]
fn growing_never_drops_or_doubles_anything() {
    assert_eq!(
        told(&after(&["Ann: 150\nBen: 120", "Ann: 150 160"])),
        ["Ann 150, Ben 120 / Ann 160"]
    );
    assert_eq!(
        told(&after(&["Ann: 150", "Ben: 120", "Ann: 150 160\nBen: 120"])),
        ["Ann 150, Ben 120 / Ann 160"]
    );
    for details in ["name,score,hcp\nAnn,150,40", "name,score,place\nAnn,150,Northside"] {
        assert_eq!(told(&after(&[details, "Ann: 150 160"])), ["Ann 150 / Ann 160"]);
    }
    let mut edited = after(&["Ann: 150"]);
    _ = edited.records[0].history.count(1);
    add(&mut edited, "Ann: 150 160", &Answers::default());
    assert_eq!(told(&edited), ["Ann 150 / Ann 160"]);
}

#[test]
fn later_exports_and_backups_keep_one_series() {
    let [early, middle, late] = evening();
    for files in [
        [&early.0, &middle.0, &late.0],
        [&early.0, &late.0, &late.1],
        [&early.0, &middle.0, &late.1],
        [&early.0, &middle.1, &late.1],
    ] {
        assert_eq!(told(&after(&files.map(String::as_str))), ["Ann 90 / Ann 80"]);
    }
}

#[test]
fn an_older_backup_never_replaces_what_was_imported() {
    let [_, middle, late] = evening();
    assert_eq!(told(&after(&[&late.0, &middle.1]))[0], "Ann 90 / Ann 80");
    let imported = backup(&after(&[&late.0]));
    assert!(told(&after(&[&middle.1, &imported])).contains(&"Ann 90 / Ann 80".into()));
}

#[test]
fn backups_from_before_and_after_growing_give_the_longer_series() {
    let [short, long] =
        [&["Ann: 150"][..], &["Ann: 150", "Ann: 150 160"]].map(|files| backup(&after(files)));
    assert_eq!(told(&after(&[&short, &long])), ["Ann 150 / Ann 160"]);
    assert_eq!(told(&after(&[&long, &short])), ["Ann 150 / Ann 160"]);
}

#[test]
fn a_correction_on_another_phone_replaces_the_same_file_imported_here() {
    let mut there = after(&["Ann: 150"]);
    there.records[0].created = 9;
    there.records[0].series.apply(0, Command::SetTotal { line: 0, total: Some(151) }).unwrap();
    _ = there.records[0].history.count(1);
    assert_eq!(told(&after(&["Ann: 150", &backup(&there)])), ["Ann 151"]);
}
