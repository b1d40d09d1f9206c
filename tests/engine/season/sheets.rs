//! Matches that are bowled ball by ball.

use crate::secretary::*;
use tenpin::engine::season::{Edit, Part, Recap, Season, Setting};
use tenpin::format::season::{SeasonRecord, add_league_games, write_season_csv};
use tenpin::format::{
    Library, Pace, Record, at_once, read_backup, read_link, write_backup, write_link,
};
use tenpin::{Ball, Command, Entrant, Presence, Series};

const DOUBLES: &str = "Hawks: Ann 180, Ben\nOwls: Cy 150";

pub fn sheet_for(season: &Season, week: u32) -> Series {
    season.new_sheet(&season.tally().recaps(week)[0]).unwrap()
}

/// Everyone bowls the latest game with the same first ball and a miss in each frame.
pub fn bowl(series: &mut Series, first_balls: &[(&str, i32)]) {
    let game = series.last_game();
    while let Some(turn) = series.turn(game) {
        let name = series.heading().name(turn.bowler);
        let (_, pins) = first_balls.iter().find(|(own, _)| *own == name).unwrap();
        for pins in [*pins, 0] {
            series.apply(game, Command::Bowl(Ball::new(pins).unwrap())).unwrap();
        }
    }
}

fn next_game(series: &mut Series) {
    series.apply(series.last_game(), Command::NextGame).unwrap();
}

fn change(series: &mut Series, name: &str, change: impl FnOnce(&mut Entrant)) {
    let game = series.last_game();
    let (player, mut entrant) =
        series.entrants(game).into_iter().find(|(_, own)| own.name == name).unwrap();
    change(&mut entrant);
    series.apply(game, Command::ChangePlayer(player, entrant)).unwrap();
}

/// The sheet's own team totals are the season's, and so are its points.
fn check_agree(season: &Season, series: &Series, week: u32) {
    let (tally, alone) = (season.tally(), Recap::of_sheet(series).unwrap());
    for (side, alone) in tally.recaps(week)[0].teams.iter().zip(&alone.teams) {
        assert_eq!(
            (&side.games, side.series, side.totals()),
            (&alone.games, alone.series, alone.totals())
        );
        for (game, board) in side.games.iter().zip(series.boards()) {
            assert_eq!(
                board.sides.iter().find(|own| own.name == side.name).unwrap().total,
                game.total
            );
        }
    }
}

fn check_export_agrees(season: &Season) {
    let exported = imported(&write_season_csv(season), |_| {});
    let stored = SeasonRecord::read(&SeasonRecord::new(exported, 0).write()).unwrap().season;
    assert_eq!(table(&stored, 6, Part::Season), table(season, 6, Part::Season));
}

#[test]
fn a_sheet_carries_its_leagues_rules_to_another_phone() {
    use Setting::*;
    let mut season = league("Hawks: Ann 155, Ben 100\nOwls: Cy 150, Di 100", 2, 1);
    rules(
        &mut season,
        &[
            (AbsentScore, "Average less percent"),
            (BowlerGamePoints, "1.5"),
            (LegalLineup, "2"),
            (EarningMargin, "50"),
        ],
    );
    types(&mut season, 1, "Hawks", "Ann a, Ben");
    let mut series = read_link(&write_link(&Record::new(sheet_for(&season, 1), 0))).unwrap().series;
    bowl(&mut series, &[("Ben", 5), ("Cy", 9), ("Di", 6)]);
    season.follow(&series);
    check_agree(&season, &series, 1);
    assert_eq!(side(&season, 1, "Hawks").games[0].scratch, 139 + 50);
    assert_eq!(table(&season, 1, Part::Season)[0], "Owls 3.5 1.5 321 150");
}

#[test]
fn a_bowler_with_no_average_and_no_finished_game_has_one_handicap_everywhere() {
    let mut season = league("Hawks: Ann\nOwls: Cy 150", 1, 1);
    let mut series = sheet_for(&season, 1);
    bowl_frames(&mut series, "Ann", 5);
    bowl_frames(&mut series, "Cy", 5);
    series.apply(0, Command::EndGame).unwrap();
    season.follow(&series);
    check_agree(&season, &series, 1);
    let hawks = side(&season, 1, "Hawks");
    assert_eq!((hawks.nights[0].handicap, hawks.games[0].total), (Some(90), 45 + 45));
}

#[test]
fn a_match_goes_out_by_link_and_its_games_flow_back() {
    let mut season = league(DOUBLES, 2, 2);
    set(&mut season, |settings| settings.rules.max_handicap = Some(80)).unwrap();
    let sent = Record::new(sheet_for(&season, 1), 0);
    let mut phone = read_link(&write_link(&sent)).unwrap();
    assert_eq!(Record::read(&phone.write()).unwrap().series, sent.series);

    bowl(&mut phone.series, &[("Ann", 9), ("Ben", 5), ("Cy", 8)]);
    next_game(&mut phone.series);
    phone.series.apply(1, Command::Bowl(Ball::new(10).unwrap())).unwrap();
    assert!(season.follow(&phone.series));
    assert_eq!(outcomes(&season, 1, "Owls"), "Won Open Open");

    phone.series.undo().unwrap();
    bowl(&mut phone.series, &[("Ann", 9), ("Ben", 7), ("Cy", 1)]);
    for _ in 0..2 {
        season.follow(&read_link(&write_link(&phone)).unwrap().series);
        assert_eq!(table(&season, 1, Part::Season), ["Owls 2 1 616 330", "Hawks 1 2 532 300"]);
    }
    check_agree(&season, &phone.series, 1);
    assert_eq!(
        table(&imported(&write_season_csv(&season), |_| {}), 1, Part::Season),
        table(&season, 1, Part::Season)
    );
    assert!(!season.follow(&Series::of(&["Ann"]).unwrap()));
}

#[test]
fn absences_and_substitutes_on_the_sheet_reach_the_season() {
    let mut season = league(DOUBLES, 2, 2);
    types(&mut season, 1, "Hawks", "Ann a, Ben");
    let mut series = sheet_for(&season, 1);
    bowl(&mut series, &[("Ben", 5), ("Cy", 8)]);
    next_game(&mut series);
    change(&mut series, "Ann", |ann| ann.presence = Presence::Bowling);
    let cy = series.heading().player_named("Cy").unwrap().id;
    let mut sue = Entrant::named("Sue");
    sue.average = Some(100);
    series.apply(1, Command::Substitute { player: cy, substitute: sue }).unwrap();
    bowl(&mut series, &[("Ann", 9), ("Ben", 7), ("Sue", 6)]);
    season.follow(&series);
    check_agree(&season, &series, 1);
    assert_eq!(
        bowlers(&season, 1),
        ["Ann 1 180 36", "Ben 2 60 144", "Cy 1 150 63", "Sue 1 60 144"]
    );
}

/// Bowls frames of `9-` for the only one who bowls in a team.
fn bowl_frames(series: &mut Series, name: &str, frames: usize) {
    let game = series.last_game();
    let line = series.board(game).unwrap().lines.iter().position(|line| line.name == name);
    series.apply(game, Command::Pick(line.unwrap())).unwrap();
    for pins in [9, 0].repeat(frames) {
        series.apply(game, Command::Bowl(Ball::new(pins).unwrap())).unwrap();
    }
}

#[test]
fn a_game_that_is_ended_early_counts_as_on_its_sheet_unless_it_is_typed_over() {
    let mut season = league("Hawks: Ann 150, Ben 150\nOwls: Cy 150", 2, 1);
    types(&mut season, 1, "Hawks", "Ann a, Ben");
    let mut series = sheet_for(&season, 1);
    bowl_frames(&mut series, "Ben", 5);
    bowl_frames(&mut series, "Cy", 4);
    series.apply(0, Command::EndGame).unwrap();
    season.follow(&series);
    check_agree(&season, &series, 1);
    // 70 + 31 and 45 + 31, against 36 + 25 and 48 + 36.
    assert_eq!(table(&season, 1, Part::Season), ["Hawks 2 0 177 115", "Owls 0 2 145 84"]);
    check_export_agrees(&season);

    types(&mut season, 1, "Hawks", "Ann a, Ben 100");
    types(&mut season, 1, "Owls", "Cy 100, - v");
    assert_eq!(table(&season, 1, Part::Season), ["Owls 2 0 373 220", "Hawks 0 2 366 240"]);
}

#[test]
fn a_bowler_who_sits_out_or_skips_frames_brings_part_of_a_handicap() {
    let mut season = league("Hawks: Ann 40\nOwls: Cy 150", 1, 2);
    let mut series = sheet_for(&season, 1);
    let player = series.heading().player_named("Ann").unwrap().id;
    bowl_frames(&mut series, "Ann", 1);
    series.apply(0, Command::SitOut(player)).unwrap();
    bowl_frames(&mut series, "Cy", 10);
    next_game(&mut series);
    bowl_frames(&mut series, "Cy", 5);
    series.apply(1, Command::BringBack { player, skip: true }).unwrap();
    bowl_frames(&mut series, "Ann", 5);
    bowl_frames(&mut series, "Cy", 5);
    season.follow(&series);
    check_agree(&season, &series, 1);
    // Ann has 9 + 16 and 45 + 81.
    assert_eq!(table(&season, 1, Part::Season), ["Owls 3 0 306 180", "Hawks 0 3 151 54"]);
    check_export_agrees(&season);
}

#[test]
fn a_correction_of_an_earlier_week_reaches_the_sheet() {
    let mut season = league("Hawks: Ann\nOwls: Cy 150", 1, 1);
    types(&mut season, 1, "Hawks", "Ann 200");
    let mut series = sheet_for(&season, 2);
    bowl(&mut series, &[("Ann", 9), ("Cy", 8)]);
    season.follow(&series);
    for (lineup, average) in [("Ann 200", Some(200)), ("Ann 100", Some(100)), ("", None)] {
        types(&mut season, 1, "Hawks", lineup);
        let shown = season.view_of(&season.tally().recaps(2)[0], &series).applied_to(&series);
        check_agree(&season, &shown, 2);
        assert_eq!(shown.heading().player_named("Ann").unwrap().average, average);
    }
}

#[test]
fn a_bowled_sheet_holds_its_pairing_and_survives_a_new_team_name() {
    let mut season = league("Hawks: Ann\nOwls: Cy", 1, 1);
    let mut series = sheet_for(&season, 1);
    bowl(&mut series, &[("Ann", 9), ("Cy", 8)]);
    let (mut team, mut elsewhere) = (season.plan().roster.teams[0].clone(), season.clone());
    let bye = Edit::Pair { week: 1, team: team.id, opponent: None };
    season.follow(&series);
    assert!(season.apply(bye.clone()).is_err());
    team.name = "Falcons".into();
    season.apply(Edit::ChangeTeam(team)).unwrap();
    assert_eq!(table(&season, 1, Part::Season)[0], "Falcons 2 0 207 90");

    elsewhere.apply(bye).unwrap();
    elsewhere.follow(&series);
    assert_eq!(elsewhere.stray_sheets(), [series.id()]);
}

#[test]
fn league_games_are_in_the_statistics_once_also_after_a_backup() {
    let mut season = league("Hawks: Ann\nOwls: Cy 150", 1, 3);
    types(&mut season, 1, "Hawks", "Ann 150 a i50");
    let mut series = sheet_for(&season, 2);
    bowl(&mut series, &[("Ann", 9), ("Cy", 8)]);
    // The phone went flat after one game, and all three were typed from the paper sheet.
    types(&mut season, 2, "Hawks", "Ann 90 200 210");
    let mut library = Library::default();
    library.add_stored(SeasonRecord::key_of(season.id()), SeasonRecord::new(season, 0).write());
    library.add_stored(series.id().to_string(), Record::new(series, 0).write());
    let pace = Pace::default();
    let mut library = at_once(read_backup(&at_once(write_backup(&library, &pace)), &pace)).unwrap();
    add_league_games(&mut library);
    let games = |name| {
        library
            .counted_games(name)
            .iter()
            .map(|game| (game.score, game.game.is_some()))
            .collect::<Vec<_>>()
    };
    assert_eq!(games("Ann"), [(150, false), (90, true), (200, false), (210, false)]);
    assert_eq!(games("Cy"), [(80, true)]);
}
