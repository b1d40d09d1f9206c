//! What version 3 wrote must open whole in every later one. The fixtures are never regenerated.
//! They hold a series, a spreadsheet that was mended once, a league with a captain's result, and an event.

use crate::reading::*;
use crate::{organiser, secretary};
use tenpin::Command;
use tenpin::engine::event::{Event, EventId, EventPlan};
use tenpin::engine::season::{Part, Season};
use tenpin::format::event::EventRecord;
use tenpin::format::season::SharedLeague;
use tenpin::format::{Library, Record, read_link};

const SERIES: &str = "2026-12-31: Zoe 110, Ben 99";
const IMPORTED: [&str; 2] = ["2026-09-01: Anne 150 / Anne 162", "2026-09-08: Anne 158 / Anne 149"];

fn text(name: &str) -> String {
    String::from_utf8(fixture(&format!("v3/{name}"))).unwrap()
}

fn entries() -> Vec<[String; 2]> {
    let entries: Vec<serde_json::Value> = serde_json::from_str(&text("database.json")).unwrap();
    let fields = |entry: &serde_json::Value| {
        ["id", "text"].map(|field| entry[field].as_str().unwrap().into())
    };
    entries.iter().map(fields).collect()
}

fn database() -> Library {
    let mut library = Library::default();
    entries().into_iter().for_each(|[key, text]| library.add_stored(key, text));
    library
}

fn series_in(library: &Library) -> Record {
    let has_zoe = |record: &&Record| record.series.heading().player_named("Zoe").is_some();
    library.records.iter().find(has_zoe).unwrap().clone()
}

/// Sue took Ben's place in mid-game, and Cy was added after the result.
fn check_series(mut record: Record) {
    assert_eq!(told(&library_of(vec![record.clone()])), [SERIES]);
    record.series.apply(0, Command::NextGame).unwrap();
    let lines = record.series.board(1).unwrap().lines;
    assert_eq!(
        Vec::from_iter(lines.iter().map(|line| (line.name.as_str(), line.handicap))),
        [("Zoe", Some(18)), ("Sue", Some(54)), ("Cy", None)]
    );
}

/// Bowlers win points, and the Hawks are adjusted by half a point.
fn check_league(season: &Season) {
    let table = secretary::table(season, 3, Part::Season);
    assert_eq!(table, ["Hawks 23.5 12 3790 2722", "Owls 7 17 2143 1378"]);
    assert_eq!(secretary::bowlers(season, 3), ["Ann 9 183 33", "Ben 9 118 91", "Cy 5 155 58"]);
}

/// Flo won a roll-off for the cut, and then the stepladder.
fn check_event(event: &Event) {
    let event = organiser::Organiser(event.clone());
    assert_eq!(event.champion().unwrap(), "Flo");
    assert_eq!(event.list(0), "1 Di 200, 2 Flo 180, 3 Ed 180");
}

#[test]
fn a_database_and_its_backup() {
    for mut library in [database(), imported(text("backup.json"))] {
        assert!(library.unreadable.is_empty());
        check_series(series_in(&library));
        check_event(&library.events[0].event);
        let mut season = library.leagues[0].season.clone();
        library.records.iter().for_each(|record| _ = season.follow(&record.series));
        check_league(&season);

        let mended = "Date,Name,Game 1,Game 2\n2026-09-01,Anne,150,162\n2026-09-08,Anne,158,194";
        add(&mut library, mended, &Default::default());
        let scores = library.counted_games("Anne").into_iter().map(|game| game.score);
        assert_eq!(Vec::from_iter(scores), [150, 162, 158, 194]);
    }
}

#[test]
fn a_database_keeps_its_undo() {
    let library = database();
    let [_, stored] = entries().into_iter().find(|[_, text]| text.contains("Zoe")).unwrap();
    let mut record = Record::read(&stored).unwrap();
    while record.series.undo().is_ok() {}
    assert_eq!(told(&library_of(vec![record])), ["2026-12-31: Zoe 0, Ben 0"]);
    let mut season = library.leagues[0].season.clone();
    season.undo().unwrap();
    assert_eq!(secretary::table(&season, 2, Part::Season)[0], "Hawks 18 6 2518 1819");
    let mut event = library.events[0].clone();
    event.undo(1).unwrap();
    assert_eq!(event.event.tally().champion(), None);
}

#[test]
fn links_of_every_kind() {
    check_series(read_link(&text("link.txt")).unwrap());
    check_event(&EventRecord::read_link(&text("event-link.txt")).unwrap().event);
    let mut season = SharedLeague::read_link(&text("league-link.txt")).unwrap().league.season;
    assert!(season.follow(&read_link(&text("result-link.txt")).unwrap().series));
    check_league(&season);
}

#[test]
fn a_captains_backup_keeps_who_they_are_and_what_they_typed() {
    let copy = imported(text("bowler-backup.json")).shared.remove(0);
    assert_eq!(copy.my_name(), Some("Ann"));
    check_league(copy.open_to_type().season());
}

#[test]
fn exports_of_every_kind() {
    let mut games = told(&imported(text("export.csv")));
    games.sort();
    assert_eq!(games, [IMPORTED[0], IMPORTED[1], SERIES]);
    check_league(&secretary::imported(&text("season.csv"), |_| {}));
    let file = organiser::file(&text("event.csv"));
    check_event(&file.event(EventId::new(1), &EventPlan::new("Party", 1)).unwrap());
}
