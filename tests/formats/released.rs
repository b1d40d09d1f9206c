//! What each release wrote must open whole in every later one. The fixtures are never regenerated.

use crate::reading::*;
use tenpin::format::{Library, Record, read_link};

const LEAGUE_NIGHT: &str = "2026-12-25: Zoë 158, Ben 150, Kid 46, Vacancy 120, Late 9 / Zoë 181, Ben 150, Kid 0, Vacancy 0, Late 7";
const OTHERS: [&str; 2] = ["2025-03-14: Ann 47", "Hawks 30"];

fn text(name: &str) -> String {
    String::from_utf8(fixture(name)).unwrap()
}

fn check_league_night(record: &Record) {
    assert_eq!(told(&library_of(vec![record.clone()])), [LEAGUE_NIGHT]);
    let (heading, board) = (record.series.heading(), record.series.board(0).unwrap());
    let lines = board.lines.iter().map(|l| {
        format!("{} {} {:?} {:?} {:?}", l.team, l.line.game, l.handicap, l.no_tap, l.presence)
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
