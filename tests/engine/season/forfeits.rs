//! Sides that are not there: waiting, forfeited, or with a bye.

use crate::secretary::*;
use tenpin::engine::season::{Edit, Part, Season, Setting};
use tenpin::format::season::{SeasonRecord, write_season_csv};

const FOUR: &str =
    "A: Ann 150, Al 150\nB: Ben 150, Bo 150\nC: Cy 150, Cal 150\nD: Dee 150, Dan 150";

#[test]
fn one_side_alone_waits_and_does_not_move_the_league_on() {
    let mut season = league(FOUR, 2, 3);
    bowl_week(&mut season, 1, 150);
    let before = table(&season, 6, Part::Season);
    types(&mut season, 5, "A", "Ann 180 180 180, Al");
    let tally = season.tally();
    assert!(tally.recap(5, id(&season, "A")).unwrap().is_waiting());
    assert_eq!(table(&season, 6, Part::Season), before);
    assert_eq!((tally.current_week(), tally.next_week(1)), (1, Some(2)));
    assert_eq!(bowlers(&season, 5)[0], "Ann 6 165 49");
    assert_eq!(imported(&write_season_csv(&season), |_| {}).plan(), season.plan());
}

#[test]
fn a_forfeit_is_entered() {
    let mut season = league("A: Ann 150\nB: Ben 150", 1, 2);
    forfeits(&mut season, 1, "B");
    assert_eq!(outcomes(&season, 1, "B"), "Open Open Open");
    types(&mut season, 1, "A", "Ann 140 139");
    assert_eq!(table(&season, 1, Part::Season), ["A 1 2 405 279", "B 0 3 0 0"]);
    types(&mut season, 1, "B", "Ben 200 200");
    assert_eq!(
        (outcomes(&season, 1, "B"), &*bowlers(&season, 1)[1]),
        ("Forfeited Forfeited Forfeited".into(), "Ben 2 150 63")
    );
    season.apply(Edit::SetForfeit(1, id(&season, "B"), false)).unwrap();
    assert_eq!(outcomes(&season, 1, "B"), "Won Won Won");
    ["A", "B"].into_iter().for_each(|team| forfeits(&mut season, 2, team));
    assert_eq!(table(&season, 2, Part::Season), ["B 3 3 526 400", "A 0 6 405 279"]);
}

#[test]
fn an_awarded_bye_gets_its_points_once_the_week_is_bowled() {
    let mut season = league("A: Ann 150\nB: Ben 150\nC: Cy 150", 1, 1);
    rules(&mut season, &[(Setting::Forfeits, "Awarded"), (Setting::BowlerGamePoints, "1")]);
    season.apply(Edit::Pair { week: 1, team: id(&season, "C"), opponent: None }).unwrap();
    types(&mut season, 1, "A", "Ann 160");
    assert_eq!(outcomes(&season, 1, "C"), "Open Open");
    types(&mut season, 1, "B", "Ben 150");
    assert_eq!(table(&season, 6, Part::Season), ["A 3 0 223 160", "C 3 0 0 0", "B 0 3 213 150"]);
    rules(&mut season, &[(Setting::Forfeits, "Earned")]);
    assert_eq!(outcomes(&season, 1, "C"), "Open Open");
}

#[test]
fn a_move_leaves_the_lineup_of_a_forfeited_week_and_reaches_those_to_come() {
    let mut season = league("A: Ann, Al\nB: Ben, Bo", 2, 1);
    types(&mut season, 1, "A", "Ann 150, Al 150");
    forfeits(&mut season, 1, "B");
    types(&mut season, 3, "A", "Ann a, Al");
    types(&mut season, 3, "B", "Ben, Bo a");
    let mut ben = season.plan().roster.bowler("Ben").unwrap().clone();
    ben.team = Some(id(&season, "A"));
    season.apply(Edit::ChangeBowler(ben)).unwrap();
    assert_eq!(lineup(&season, 1, "B"), ["Ben", "Bo"]);
    for week in [2, 3] {
        assert_eq!(lineup(&season, week, "A"), ["Ann", "Al", "Ben"]);
        assert_eq!(lineup(&season, week, "B"), ["Bo", ""]);
    }
}

/// In week 1, B is empty beside a match that is bowled. In week 2 there is one stray score.
const EMPTY_SIDES: &str = "week,team,opponent,bowler,entering average,game 1
1,A,B,Ann,150,150\n1,A,B,Al,150,150\n1,C,D,Cy,150,150\n1,D,C,Dee,150,140\n2,A,C,Ann,150,150\n2,B,D";

fn check_only_week_1_is_forfeited(season: &Season) {
    assert_eq!(
        [outcomes(season, 1, "A"), outcomes(season, 1, "B")],
        ["Earned(280) Earned(280)", "Forfeited Forfeited"]
    );
    assert_eq!(outcomes(season, 2, "C"), "Open Open");
}

#[test]
fn an_empty_side_in_a_bowled_week_of_version_2_stays_a_forfeit() {
    let mut season = imported(EMPTY_SIDES, |_| {});
    check_only_week_1_is_forfeited(&season);
    check_only_week_1_is_forfeited(&imported(&write_season_csv(&season), |_| {}));

    season.apply(Edit::SetForfeit(1, id(&season, "B"), false)).unwrap();
    types(&mut season, 1, "B", "");
    assert_eq!(outcomes(&imported(&write_season_csv(&season), |_| {}), 1, "B"), "Open Open");
    let json = SeasonRecord::new(season, 0).write().replace("\"version\":3", "\"version\":2");
    let upgraded = SeasonRecord::read(&json).unwrap().write();
    let mut season = SeasonRecord::read(&upgraded).unwrap().season;
    check_only_week_1_is_forfeited(&season);
    types(&mut season, 1, "B", "Ben 200, Bo 200");
    assert_eq!(outcomes(&season, 1, "B"), "Won Won");
}
