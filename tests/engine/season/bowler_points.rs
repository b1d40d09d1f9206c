//! Points for single bowlers, and the other rules that a league can choose.

use crate::secretary::*;
use tenpin::engine::season::Setting::*;
use tenpin::engine::season::{Part, PointSystem, Points, Season, Settings, read_count};

fn won(season: &Season, week: u32, team: &str) -> String {
    side(season, week, team).totals().won.to_string()
}

fn own_points(season: &Season, week: u32) -> Vec<String> {
    let bowlers = season.tally().bowlers(week).into_iter();
    bowlers.map(|bowler| format!("{} {}", bowler.name, bowler.points)).collect()
}

#[test]
fn the_worked_example() {
    let mut season = imported(EXAMPLE, |_| {});
    rules(&mut season, &[(BowlerGamePoints, "1"), (BowlerSeriesPoints, "1")]);
    assert_eq!(
        [won(&season, 1, "Hawks"), won(&season, 1, "Owls"), won(&season, 2, "Hawks")],
        ["11", "1", "7"]
    );
    assert_eq!(own_points(&season, 2), ["Ann 4", "Ben 8", "Cy 1"]);
    assert_eq!(side(&season, 2, "Hawks").unearned(), Points::whole(5));
    rules(&mut season, &[(LegalLineup, "0")]);
    assert_eq!([won(&season, 1, "Hawks"), won(&season, 1, "Owls")], ["8", "4"]);
    // Nobody of the Owls bowled game 1, so it adds no pins.
    assert_eq!(table(&season, 1, Part::Season)[1], "Owls 4 8 871 565");
}

#[test]
fn a_substitute_takes_the_place_that_falls_empty_and_a_reserve_takes_none() {
    let mut season = league("A: Ann, Al, Amy\nB: Ben, Bo", 2, 2);
    rules(
        &mut season,
        &[
            (Percent, "0"),
            (GamePoints, "0"),
            (SeriesPoints, "0"),
            (BowlerGamePoints, "1"),
            (BowlerSeriesPoints, "1"),
        ],
    );
    types(&mut season, 1, "A", "Ann 210, Al 110 110, Amy, Sue . 210");
    types(&mut season, 1, "B", "Ben 200 200, Bo 100 100");
    assert_eq!(won(&season, 1, "A"), "6");
    // The series that Ann and Sue shared is the team's alone.
    assert_eq!(own_points(&season, 1), ["Ann 1", "Al 3", "Amy 0", "Ben 0", "Bo 0", "Sue 1"]);
    types(&mut season, 1, "A", "Ann, Al 210 210, Amy 110 110");
    assert_eq!(own_points(&season, 1)[..3], ["Ann 0", "Al 3", "Amy 3"]);
}

#[test]
fn a_tie_splits_half_a_point_into_quarters() {
    let mut season = league("A: Ann 200\nB: Ben 200", 1, 1);
    rules(&mut season, &[(GamePoints, "½"), (SeriesPoints, "14")]);
    bowl_week(&mut season, 1, 150);
    assert_eq!(table(&season, 1, Part::Season)[0], "A 7.25 7.25 168 150");
    for text in ["0.25", "20.5", "-1", ""] {
        let refusal = Settings::default().set(GamePoints, text).unwrap_err().to_string();
        assert_eq!(refusal, "“Points for a game” must be from 0 to 20, in whole or half points.");
    }
}

#[test]
fn three_kinds_of_absent_score() {
    let mut season = league("A: Ann 155, Al\nB: Ben, Bo", 2, 1);
    types(&mut season, 1, "A", "Ann a, Al a");
    for (kind, penalty, score) in [
        ("Average less pins", "10", 145),
        ("Average less percent", "10", 139),
        ("Fixed", "130", 130),
    ] {
        rules(&mut season, &[(AbsentScore, kind), (AbsentPenalty, penalty)]);
        let pins = side(&season, 1, "A").nights.into_iter().map(|night| night.pins());
        assert_eq!(pins.collect::<Vec<_>>(), [score, 120], "{kind}");
    }
    let refusal =
        set(&mut season, |settings| settings.set(AbsentScore, "Average less percent").unwrap());
    assert_eq!(
        refusal.unwrap_err().to_string(),
        "“Absent penalty” can be at most 100 with this “Absent score”."
    );
}

#[test]
fn the_legal_lineup_and_the_earning_margin() {
    let mut season = league("A: Ann 150, Al 150\nB: Ben 150, Bo 150", 2, 1);
    types(&mut season, 1, "A", "Ann 145, Al 145");
    types(&mut season, 1, "B", "Ben 200, Bo a");
    assert_eq!(outcomes(&season, 1, "A"), "Lost Lost");
    rules(&mut season, &[(LegalLineup, "2")]);
    assert_eq!(outcomes(&season, 1, "A"), "Earned(280) Earned(280)");
    rules(&mut season, &[(EarningMargin, "0")]);
    assert_eq!(outcomes(&season, 1, "A"), "Missed(300) Missed(300)");
    assert_eq!(season.tally().standings(1, Part::Season)[0].unearned, Points::whole(2));
    assert!(set(&mut season, |settings| settings.rules.legal_lineup = Some(3)).is_err());
}

#[test]
fn a_point_system_gives_the_points_of_its_name() {
    let nights = PointSystem::ALL.map(|system| {
        let mut settings = Settings::default();
        settings.rules.places = 5;
        system
            .settings()
            .for_each(|(setting, points)| settings.set(setting, &points.to_string()).unwrap());
        assert_eq!(PointSystem::of(&settings.rules), Some(system));
        settings.rules.points_a_night().to_string()
    });
    assert_eq!(nights, ["4", "3", "7", "8", "24", "30"]);
}

#[test]
fn totals_read_as_a_standings_sheet_prints_them() {
    for (text, points) in [
        ("38½", "38.5"),
        ("38 1/2", "38.5"),
        ("38,50", "38.5"),
        ("7¼", "7.25"),
        ("½", "0.5"),
        ("−2", "-2"),
        ("-0.5", "-0.5"),
        ("10.0", "10"),
        ("100", "100"),
    ] {
        assert_eq!(text.parse::<Points>().unwrap().to_string(), points);
    }
    for text in ["", "1,250", "7.3", "½½", "x", "--1"] {
        assert!(text.parse::<Points>().is_err(), "{text}");
    }
    assert_eq!(["31,250", "31.250", "31 250", "31250"].map(read_count), [const { Ok(31_250) }; 4]);
    assert!(["31,25", "1.5", "-3", "3x"].map(read_count).iter().all(Result::is_err));
}
