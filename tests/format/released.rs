//! What each release wrote must open whole in every later one. The fixtures are never regenerated.

use crate::reading::*;
use tenpin::format::{Library, Record, read_link, write_link};
use tenpin::{Command, NoTap};

/// The first game was ended early, when the vacancy’s team had finished three frames.
const LEAGUE_NIGHT: &str = "2026-12-25: Zoë 158, Ben 150, Kid 46, Vacancy 36, Late 9 / Zoë 181, Ben 150, Kid 0, Vacancy 0, Late 7";
const OTHERS: [&str; 2] = ["2025-03-14: Ann 47", "Hawks 30"];

fn text(name: &str) -> String {
    String::from_utf8(fixture(name)).unwrap()
}

fn check_league_night(record: &Record) {
    assert_eq!(told(&library_of(vec![record.clone()])), [LEAGUE_NIGHT]);
    let (heading, board) = (record.series.heading(), record.series.board(0).unwrap());
    let lines = board.lines.iter().map(|l| {
        format!("{} {} {:?} {:?} {:?}", l.team, l.line.game, l.whole_handicap, l.no_tap, l.presence)
    });
    let expected = [
        "Hawks X 7/ F9 X -8 S8/ -6 X X X81 Some(20) Off Bowling",
        "Hawks  Some(40) Off Absent",
        "Owls N9 X 42 Some(55) Nine SittingOut",
        "Owls  Some(72) Off Vacant",
        "Owls _ _ 9- None Off Bowling",
    ];
    assert_eq!(lines.collect::<Vec<_>>(), expected);
    assert_eq!(
        (heading.place.as_str(), heading.league.side_by_side),
        ("Northside, lanes 7–8", true)
    );
    assert!(record.series.games()[0].ended && record.series.is_unfinished());
}

#[test]
fn a_version_1_record() {
    let mut record = Record::read(&text("v1/record.json")).unwrap();
    check_league_night(&record);
    assert_eq!(record.series.heading().name(record.series.turn(1).unwrap().bowler), "Late");
    assert_eq!(record.series.undo().unwrap().what, "Late’s 7 in frame 1");
    while record.series.undo().is_ok() {}
    assert_eq!(told(&library_of(vec![record])), ["Zoë 0, Ben 0, Kid 0, Vacancy 0"]);
}

#[test]
fn a_version_1_link() {
    check_league_night(&read_link(&text("v1/link.txt")).unwrap());
}

#[test]
fn a_version_1_backup_and_export() {
    for name in ["v1/backup.json", "v1/export.csv"] {
        let mut library: Library = imported(fixture(name));
        library.sort();
        check_league_night(&library.records[0]);
        assert_eq!(told(&library)[1..], OTHERS);
        let baker = &library.records[2].series;
        assert_eq!(
            baker.games()[0].lines[0].bowlers.map(|id| id.map(|id| baker.heading().name(id)))[..3],
            [Some("Ann"), Some("Cy"), None]
        );
    }
    let mut restored = Library::default();
    assert_eq!(
        add(&mut restored, fixture("v1/backup.json"), &Default::default()).unreadable[0].text,
        "{\"version\":1,"
    );

    // The fingerprint of the imported line is stored, and must go on matching its file.
    restored.records[2].series.respell("Ann", "Anna").unwrap();
    assert!(
        add(
            &mut restored,
            "name,date,scoring,frames\nAnn,2025-03-14,current frame,X 7/",
            &Default::default()
        )
        .is_empty()
    );
}

/// A substitute in mid-game, a bowler who cannot go on, a late no-tap and two given scores.
fn check_night_of_changes(record: &Record) {
    let series = &record.series;
    let lines = series.boards().flat_map(|board| board.lines).map(|l| {
        format!(
            "{} {} [{}] {:?} {:?} {}",
            l.name, l.team, l.line.game, l.whole_handicap, l.presence, l.max
        )
    });
    let expected = [
        "Zoë Falcons [X X X X 72 72 72 72 72 72] Some(18) Bowling 160",
        "Ben Falcons [9- 9- 9- 9-] Some(54) Absent 126",
        "Cy Owls [9- 9- 9- 9- 8- 8- 8- 8- 8- 8-] Some(63) Bowling 84",
        "Vacant Owls [] Some(81) Vacant 130",
        "Sue Falcons [X 6] Some(63) Bowling 280",
        "Ben Falcons [] Some(54) Absent 140",
        "Cy Owls [N9] Some(63) Bowling 300",
        "Vacant Owls [] Some(81) Vacant 130",
    ];
    assert_eq!(lines.collect::<Vec<_>>(), expected);
    let (heading, first) = (series.heading(), &series.games()[0]);
    assert_eq!(heading.place, "Northside");
    assert_eq!(first.lineup[0].substitute.map(|id| heading.name(id)), Some("Sue"));
    let bowlers = first.lines[0].bowlers.map(|id| id.map(|id| heading.name(id)));
    assert_eq!(bowlers[3..5], [None, Some("Sue")]);
    assert_eq!(first.lines[2].no_taps[3..5], [Some(NoTap::Off), None]);
}

#[test]
fn a_version_2_record() {
    let mut record = Record::read(&text("v2/record.json")).unwrap();
    check_night_of_changes(&record);
    assert_eq!(record.series.undo().unwrap().what, "Sue’s 6 in frame 2");
    while record.series.undo().is_ok() {}
    assert_eq!(record.series.games()[0].lineup[0].team, "Hawks");
    assert_eq!(told(&library_of(vec![record])), ["Zoe 0, Ben 0, Cy 0, Vacant 0"]);
}

#[test]
fn a_version_2_link_backup_and_export() {
    check_night_of_changes(&read_link(&text("v2/link.txt")).unwrap());
    for name in ["v2/backup.json", "v2/export.csv"] {
        check_night_of_changes(&imported(fixture(name)).records[0]);
    }
}

#[test]
fn a_version_2_copy_remembers_a_players_earlier_name() {
    let stored = Record::read(&text("v2/record.json")).unwrap();
    let mut older = Record::new(stored.series.clone(), stored.created);
    while older.series.undo().is_ok() {}
    older.edit(7, |series| series.apply(0, Command::SetPlace("Home".into()))).unwrap();
    for record in [stored, read_link(&text("v2/link.txt")).unwrap()] {
        let mut library = library_of(vec![record]);
        add(&mut library, format!("#/link/{}", write_link(&older)), &Default::default());
        assert_eq!(library.names(), ["Zoë", "Ben", "Cy", "Vacant", "Sue"]);
        check_night_of_changes(&library.records[0]);
    }
}
