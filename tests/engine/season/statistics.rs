//! A league's games in its bowlers' statistics.

use crate::secretary::imported;
use crate::support::public_data;
use std::collections::BTreeMap;
use tenpin::engine::statistics::{Career, Menus, Selection};
use tenpin::format::season::{SeasonRecord, add_league_games};
use tenpin::format::{Library, Record};
use tenpin::{Command, Series};

/// The season of a file, and beside it one game of `name`'s outside the league.
fn library(csv: &str, name: &str) -> Library {
    let (season, mut practice) = (imported(csv, |_| {}), Series::of(&[name]).unwrap());
    practice.apply(0, Command::SetTotal { line: 0, total: Some(99) }).unwrap();
    let mut library = Library::default();
    library.add_stored(SeasonRecord::key_of(season.id()), SeasonRecord::new(season, 1).write());
    library.records.push(Record::new(practice, 0));
    add_league_games(&mut library);
    library
}

fn oldest_first(library: &Library) -> impl Iterator<Item = &Series> {
    library.records.iter().rev().map(|record| &record.series)
}

fn scores(library: &Library, name: &str, league: Option<&str>) -> Vec<u32> {
    let mut selection = Selection::default();
    selection.league = league.map(String::from);
    let career = Career::of(oldest_first(library), name, &selection);
    career.games.iter().map(|game| game.score).collect()
}

#[test]
fn games_are_narrowed_to_a_league() {
    let library = library(crate::secretary::EXAMPLE, "Ann");
    assert_eq!(Menus::of(oldest_first(&library)).leagues, ["Tuesday"]);
    assert_eq!(scores(&library, "Ann", None), [99, 170, 190, 183, 160, 200, 150]);
    assert_eq!(scores(&library, "Ann", Some("tuesday")), [170, 190, 183, 160, 200, 150]);
    assert_eq!(scores(&library, "Ann", Some("Friday")), [0; 0]);
    assert_eq!(scores(&library, "Cy", None), [160, 165]);
}

#[test]
fn each_bowler_of_a_real_season_has_the_files_scores_once_and_in_order() {
    for (folder, games) in [("doubles-2024", 2), ("doubles-2025", 2), ("fives-2025", 3)] {
        let Some(csv) = public_data(&format!("seasons/{folder}/games.csv")) else { return };
        let mut bowled = BTreeMap::<&str, Vec<u32>>::new();
        for row in csv.lines().skip(1).map(|row| row.split(',').collect::<Vec<_>>()) {
            let numbers = row[6..6 + games].iter().filter_map(|cell| cell.parse::<u32>().ok());
            bowled.entry(row[4]).or_default().extend(numbers);
        }
        bowled.remove("");
        assert!(bowled.len() > 50, "{folder}");
        let library = library(&csv, "B01");
        for (name, expected) in bowled {
            assert_eq!(scores(&library, name, Some("Tuesday")), expected, "{folder} {name}");
        }
    }
}
