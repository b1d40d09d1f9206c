//! What each release wrote of a league must open whole in every later one. The fixtures are never
//! regenerated. They hold the worked example, and a third week with one game bowled on a sheet.

use crate::secretary::*;
use tenpin::engine::season::{Part, Season};
use tenpin::format::season::{SeasonRecord, Snapshot};
use tenpin::format::{Pace, at_once, read_backup, read_link};

fn text(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn check_three_weeks(season: &Season) {
    assert_eq!(table(season, 3, Part::Season), ["Hawks 6 3 2781 1959", "Owls 1 4 1224 765"]);
    assert_eq!(bowlers(season, 3), ["Ann 7 163 51", "Ben 7 116 93", "Cy 3 135 76", "Sue 3 150 63"]);
    let plan = season.plan();
    assert_eq!((plan.settings.second_half, plan.settings.rules.max_handicap), (Some(3), Some(100)));
    assert!(plan.weeks[3].is_position);
    let postponed = plan.matches.iter().find(|it| it.week == 2 && it.date.is_some());
    assert_eq!(postponed.unwrap().date, "2026-12-10".parse().ok());
}

#[test]
fn a_version_2_league_and_a_link_to_its_match() {
    let mut season = SeasonRecord::read(&text("v2/league.json")).unwrap().season;
    assert!(season.follow(&read_link(&text("v2/match-link.txt")).unwrap().series));
    check_three_weeks(&season);
    while season.undo().is_ok() {}
    assert_eq!(bowlers(&season, 2), ["Ann 6 175 40", "Ben 6 127 83", "Cy 2 150 63"]);
    assert!(season.plan().weeks.iter().all(|week| week.date.is_none() && !week.is_position));
}

#[test]
fn a_version_2_backup_and_season_file() {
    let library = at_once(read_backup(&text("v2/backup.json"), &Pace::default())).unwrap();
    let mut season = library.leagues[0].season.clone();
    assert!(season.follow(&library.records[1].series));
    check_three_weeks(&season);
    check_three_weeks(&imported(&text("v2/season.csv"), |_| {}));
}

#[test]
fn a_version_2_link_to_the_standings() {
    let snapshot = Snapshot::read(&text("v2/standings-link.txt")).unwrap();
    let rows = snapshot.tables.iter().flat_map(|(_, rows)| rows);
    let rows = rows.map(|row| format!("{} {} {}", row.name, row.totals.won, row.totals.pins));
    assert_eq!(
        rows.collect::<Vec<_>>(),
        ["Owls 1 353", "Hawks 0 263", "Hawks 6 2781", "Owls 1 1224"]
    );
    assert_eq!((snapshot.league.as_str(), snapshot.week), ("Tuesday", 3));
    assert_eq!((snapshot.bowlers[0].average, snapshot.bowlers[0].handicap), (Some(163), Some(51)));
}
