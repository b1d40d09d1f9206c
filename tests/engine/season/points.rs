use crate::secretary::*;
use crate::support::seeded;
use proptest::prelude::*;
use tenpin::engine::season::{Edit, High, Part, Points, Score, Source};

#[test]
fn the_worked_example() {
    let season = imported(EXAMPLE, |_| {});
    let tally = season.tally();
    let first = &tally.recaps(1)[0];
    let figures =
        first.nights().map(|night| (night.average.unwrap().pins, night.handicap.unwrap()));
    assert_eq!(figures.collect::<Vec<_>>(), [(180, 36), (130, 81), (150, 63), (120, 90)]);
    assert_eq!(outcomes(&season, 1, "Hawks"), "Earned(290) Won Won Won");
    assert_eq!(outcomes(&season, 1, "Owls"), "Forfeited Lost Lost Lost");
    let totals = |side: usize| {
        let side = &first.teams[side];
        [side.games[1].total, side.games[2].total, side.series.total]
    };
    assert_eq!([totals(0), totals(1)], [[438, 440, 1285], [433, 438, 871]]);
    assert_eq!(outcomes(&season, 2, "Hawks"), "Missed(291) Earned(291) Missed(291) Earned(873)");
    assert_eq!(table(&season, 2, Part::Season), ["Hawks 6 2 2518 1819", "Owls 0 4 871 565"]);
    assert_eq!(bowlers(&season, 2), ["Ann 6 175 40", "Ben 6 127 83", "Cy 2 150 63"]);
}

#[test]
fn awarded_points_need_no_target() {
    let season = imported(EXAMPLE, |settings| settings.rules.awards_forfeits = true);
    assert_eq!(outcomes(&season, 2, "Hawks"), "Awarded Awarded Awarded Awarded");
}

#[test]
fn a_tie_splits_the_points_of_the_seven_point_system() {
    let mut season = league("A: Ann 200\nB: Ben 200", 1, 3);
    set(&mut season, |settings| settings.rules.game_points = Points::whole(2)).unwrap();
    types(&mut season, 1, "A", "Ann 200 190 180");
    types(&mut season, 1, "B", "Ben 200 180 190");
    assert_eq!(table(&season, 1, Part::Season), ["A 3.5 3.5 624 570", "B 3.5 3.5 624 570"]);
    let ranks = season.tally().standings(1, Part::Season).into_iter().map(|row| row.rank);
    assert_eq!(ranks.collect::<Vec<_>>(), [1, 1]);
}

#[test]
fn a_night_under_way_has_only_its_finished_games_and_is_provisional() {
    let mut season = league("A: Ann 200\nB: Ben", 1, 2);
    types(&mut season, 1, "A", "Ann 190");
    types(&mut season, 1, "B", "Ben 100");
    assert_eq!(outcomes(&season, 1, "A"), "Tied Open Open");
    assert!(season.tally().recaps(1)[0].is_provisional());
    types(&mut season, 1, "A", "Ann 190 190");
    types(&mut season, 1, "B", "Ben 100 200");
    assert_eq!(outcomes(&season, 1, "A"), "Won Lost Lost");
    assert!(!season.tally().recaps(1)[0].is_provisional());
}

#[test]
fn an_absence_noted_ahead_is_no_match_but_two_absent_teams_both_lose() {
    let mut season = league("A: Ann 200\nB: Ben 150", 1, 1);
    types(&mut season, 1, "A", "Ann a");
    assert_eq!(
        (outcomes(&season, 1, "A"), season.tally().last_bowled()),
        ("Open Open".into(), None)
    );
    types(&mut season, 1, "B", "Ben a");
    assert_eq!(table(&season, 1, Part::Season), ["A 0 2 0 0", "B 0 2 0 0"]);
}

#[test]
fn a_forfeit_keeps_its_bowlers_games_for_their_averages() {
    let mut season = league("A: Ann, Al, Amy\nB: Ben, Bo, Bea", 3, 1);
    types(&mut season, 1, "A", "Ann 200, Al a, Amy a");
    types(&mut season, 1, "B", "Ben 100, Bo i50, Bea a");
    // Those with no average at all stand as vacancies: 120 and 90.
    assert_eq!(table(&season, 1, Part::Season), ["B 0 2 558 270", "A 0 2 0 0"]);
    assert_eq!(outcomes(&season, 1, "B"), "Missed(310) Missed(310)");
    assert_eq!(bowlers(&season, 1)[..2], ["Ann 1 200 18", "Al 0 - -"]);
}

#[test]
fn totals_so_far_start_a_league_in_mid_season() {
    let mut season = league("A: Ann 200\nB: Ben 150", 1, 1);
    let mut ann = season.plan().roster.bowlers[0].clone();
    (ann.so_far.pins, ann.so_far.games) = (1709, 10);
    season.apply(Edit::ChangeBowler(ann)).unwrap();
    let mut team = season.plan().roster.teams[1].clone();
    (team.so_far[0].won, team.so_far[0].pins) = ("7.5".parse().unwrap(), 2000);
    season.apply(Edit::ChangeTeam(team)).unwrap();
    types(&mut season, 1, "A", "Ann 171");
    types(&mut season, 1, "B", "Ben 150");
    assert_eq!(table(&season, 1, Part::Season), ["B 7.5 2 2213 150", "A 2 0 216 171"]);
    assert_eq!(bowlers(&season, 1)[0], "Ann 11 170 45");
}

#[test]
fn a_maximum_caps_a_handicap_unless_it_is_typed() {
    let csv = "week,team,opponent,bowler,game 1,typed average,typed handicap\n1,A,B,Ann,90,100,\n1,B,A,Ben,90,,70";
    let season = imported(csv, |settings| settings.rules.max_handicap = Some(50));
    assert_eq!(table(&season, 1, Part::Season), ["B 2 0 160 90", "A 0 2 140 90"]);
    assert_eq!(
        season.tally().recaps(1)[0].teams[0].nights[0].average.unwrap().source,
        Source::Typed
    );
}

#[test]
fn each_half_has_its_own_points_and_averages_run_on() {
    let season = imported(EXAMPLE, |settings| settings.second_half = Some(2));
    assert_eq!(table(&season, 2, Part::FirstHalf), ["Hawks 4 0 1285 934", "Owls 0 4 871 565"]);
    assert_eq!(table(&season, 2, Part::SecondHalf), ["Hawks 2 2 1233 885", "Owls 0 0 0 0"]);
    assert_eq!(table(&season, 2, Part::Season)[0], "Hawks 6 2 2518 1819");
}

#[test]
fn highs_and_most_improved() {
    let season = imported(&EXAMPLE.replace("125,125,125", "125,125,200"), |_| {});
    let tally = season.tally();
    let list = |highs: &[High]| {
        highs.iter().map(|h| format!("{} {} {}", h.name, h.pins, h.week)).collect::<Vec<_>>()
    };
    let (own, teams) = (tally.bowler_highs(1..=2), tally.team_highs(1..=1));
    assert_eq!(list(High::top(&own.scratch_games, 1)), ["Ann 200 2", "Ben 200 2"]);
    assert_eq!(list(&own.handicap_games), ["Ben 281 2", "Ann 235 2", "Cy 228 1"]);
    assert_eq!(list(&own.scratch_series), ["Ann 543 1", "Ben 450 2"]);
    assert_eq!(list(&own.handicap_series), ["Ben 693 2", "Ann 651 1"]);
    assert_eq!(list(&teams.handicap_series), ["Hawks 1285 1"]);
    let improved = tally.most_improved(2).into_iter().map(|own| (own.gain(), own.name));
    assert_eq!(improved.collect::<Vec<_>>(), [(Some(10), "Ben".into())]);
}

#[test]
fn a_correction_rescores_later_weeks_and_names_the_results_that_changed() {
    let mut season = imported(EXAMPLE, |_| {});
    let before = season.tally();
    types(&mut season, 1, "Hawks", "Ann 170 190 153, Ben 120 131 140");
    let changes: Vec<String> =
        season.tally().changes_since(&before).iter().map(ToString::to_string).collect();
    assert_eq!(
        changes,
        ["Week 1, Hawks v Owls: now 3 to 1, was 4 to 0.", "Week 2, Hawks, bye: now 3, was 2."]
    );
}

#[test]
fn next_season_enters_with_the_final_averages() {
    let roster = imported(EXAMPLE, |_| {}).next_roster();
    let bowlers =
        roster.bowlers.iter().map(|b| (roster.team_name(b.team.unwrap()), b.entering_average));
    assert_eq!(
        bowlers.collect::<Vec<_>>(),
        [("Hawks", Some(175)), ("Hawks", Some(127)), ("Owls", Some(162))]
    );
}

#[test]
fn scores_read_as_typed() {
    for (text, printed) in
        [(" 187 ", "187"), ("A", "a"), ("a130", "a130"), ("V", "v"), ("i 73", "i73"), ("0", "0")]
    {
        assert_eq!(text.parse::<Score>().unwrap().to_string(), printed);
    }
    for text in ["301", "a301", "-5", "1.5", "i", "x", "18o", "é"] {
        assert!(text.parse::<Score>().is_err(), "{text}");
    }
}

const TEAMS: [&str; 5] = ["A", "B", "C", "D", "E"];

/// Five teams' lineups for six weeks, in order and in any order.
pub fn nights() -> impl Strategy<Value = [Vec<(u32, &'static str, String)>; 2]> {
    let cell = prop_oneof![6 => (140..150u32).prop_map(|pins| pins.to_string()), 3 => Just("a".into()), 1 => Just("i70".into())];
    prop::collection::vec([cell.clone(), cell.clone(), cell.clone(), cell], 30).prop_flat_map(
        |cells| {
            let night = |(index, [a, b, c, d]): (usize, [String; 4])| {
                let team = TEAMS[index % 5];
                (index as u32 / 5 + 1, team, format!("{team}1 {a} {b}, {team}2 {c} {d}"))
            };
            let nights: Vec<_> = cells.into_iter().enumerate().map(night).collect();
            Just(nights.clone()).prop_shuffle().prop_map(move |shuffled| [nights.clone(), shuffled])
        },
    )
}

pub fn bowled(nights: &[(u32, &str, String)]) -> tenpin::engine::season::Season {
    let mut season = league("A: A1 150, A2\nB: B1, B2\nC: C1, C2 130\nD: D1, D2\nE: E1, E2", 2, 2);
    nights.iter().for_each(|(week, team, lineup)| types(&mut season, *week, team, lineup));
    season
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn points_add_up_in_whatever_order_the_weeks_are_typed([in_order, shuffled] in nights()) {
        let tally = bowled(&in_order).tally();
        prop_assert_eq!(&tally, &bowled(&shuffled).tally());
        for row in tally.standings(6, Part::Season) {
            prop_assert_eq!((row.totals.won + row.totals.lost).to_string(), "18");
        }
        for recap in (1..=6).flat_map(|week| tally.recaps(week)) {
            let won: Points = recap.teams.iter().map(|side| side.totals().won).sum();
            let all_bowled = recap.teams.iter().flat_map(|side| &side.games).all(|game| game.counts());
            let whole: Points = "3".parse().unwrap();
            prop_assert!(won == whole || (won < whole && !(all_bowled && recap.teams.len() == 2)));
        }
    }
}
