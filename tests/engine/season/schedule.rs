use crate::secretary::*;
use std::collections::{HashMap, HashSet};
use tenpin::engine::season::{Edit, Points, Roster, Season, SeasonId, Settings};

fn drawn(teams: usize, weeks: u32) -> Season {
    let names: Vec<String> = (1..=teams).map(|team| format!("T{team}")).collect();
    let mut settings = Settings::named("Tuesday");
    settings.weeks = weeks;
    Season::new(SeasonId::new(7), settings, Roster::read(&names.join("\n")).0, 1, None).unwrap()
}

fn check_rounds(season: &Season) {
    let (teams, weeks) = (season.plan().roster.teams.len(), season.plan().settings.weeks);
    for round in (1..=weeks).collect::<Vec<_>>().chunks(teams.next_multiple_of(2) - 1) {
        let mut met = HashSet::new();
        for &week in round {
            let matches = season.plan().matches_in(week);
            assert_eq!(matches.iter().flat_map(|game| game.teams()).count(), teams);
            assert_eq!(matches.len(), teams.div_ceil(2));
            for game in matches {
                let pair = (game.teams().min(), game.teams().max());
                assert!(met.insert(pair), "{teams} teams: {pair:?} again in week {week}");
            }
        }
    }
}

#[test]
fn every_pair_meets_once_a_round_and_each_has_one_bye() {
    for teams in 2..=64 {
        check_rounds(&drawn(teams, if teams <= 16 { 32 } else { (teams as u32).min(60) }));
    }
}

#[test]
fn twelve_teams_are_spread_as_a_real_table_has_them() {
    let season = drawn(12, 11);
    let (mut pairs, mut left) = (HashMap::<_, u32>::new(), HashMap::<_, u32>::new());
    for game in &season.plan().matches {
        *left.entry(game.lineups[0].team).or_default() += 1;
        game.teams().for_each(|team| *pairs.entry((team, game.lane)).or_default() += 1);
    }
    assert_eq!((pairs.len(), pairs.values().max()), (12 * 6, Some(&2)));
    assert!(left.len() == 12 && left.values().all(|nights| (5..=6).contains(nights)), "{left:?}");
}

#[test]
fn any_league_is_spread_over_its_lanes() {
    for teams in [5, 8, 10, 16, 24, 48] {
        let season = drawn(teams, 36);
        for team in &season.plan().roster.teams {
            let own: Vec<_> =
                season.plan().matches.iter().filter(|game| game.has(team.id)).collect();
            let lanes = (1..=teams as u32).step_by(2);
            let nights: Vec<usize> = lanes
                .map(|lane| own.iter().filter(|game| game.lane == Some(lane)).count())
                .collect();
            assert!(
                nights.iter().max().unwrap() - nights.iter().min().unwrap() <= 2,
                "{teams}: {nights:?}"
            );
            let met = own.iter().filter(|game| game.lineups.len() == 2);
            let lean: i32 =
                met.map(|game| if game.lineups[0].team == team.id { 1 } else { -1 }).sum();
            assert!(lean.abs() <= 2, "{teams}: {lean}");
        }
    }
}

#[test]
fn a_schedule_goes_on_from_someone_elses_table() {
    let csv = "week,date,team,opponent,bowler,game 1\n1,2025-12-30,A,B\n1,,C,D\n1,,E,F\n2,2026-01-06,A,C\n2,,B,E\n2,,D,F";
    let season = imported(csv, |settings| settings.weeks = 10);
    check_rounds(&season);
    assert_eq!(season.plan().weeks[9].date, "2026-03-03".parse().ok());
}

#[test]
fn a_position_week_follows_the_standings_until_it_is_bowled() {
    let mut season = league("A: Ann\nB: Ben\nC: Cy\nD: Dee\nE: Eve", 1, 1);
    set(&mut season, |settings| {
        (settings.league.percent, settings.rules.game_points, settings.rules.series_points) =
            (0, Points::ZERO, Points::ZERO)
    })
    .unwrap();
    season.apply(Edit::SetPosition(2, true)).unwrap();
    for (team, lineup) in
        [("A", "Ann 100"), ("B", "Ben 200"), ("C", "Cy 150"), ("D", "Dee 190"), ("E", "Eve 110")]
    {
        types(&mut season, 1, team, lineup);
    }
    assert_eq!(pairings(&season, 2), ["A", "B-D", "C-E"]);
    types(&mut season, 1, "A", "Ann 195");
    assert_eq!(pairings(&season, 2), ["A-B", "C-D", "E"]);
    types(&mut season, 2, "C", "Cy 150");
    types(&mut season, 1, "A", "Ann 100");
    assert_eq!(pairings(&season, 2), ["A-B", "C-D", "E"]);
    let round: HashSet<String> =
        [1, 3, 4, 5, 6].into_iter().flat_map(|week| pairings(&season, week)).collect();
    assert_eq!(round.len(), 15);
}
