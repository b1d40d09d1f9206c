//! Divisions, adjustments and ties.

use crate::secretary::*;
use tenpin::engine::season::{Adjustment, Edit, Part, Season, Setting, Settings};
use tenpin::format::season::{SeasonRecord, write_season_csv};

const DIVIDED: &str = "week,division,team,opponent,bowler,entering average,game 1
1,East,A,B,Ann,200,150\n1,West,B,A,Ben,200,160\n1,east,C,D,Cy,200,190\n1,West,D,C,Dee,200,180";

fn places(season: &Season, week: u32, part: Part) -> Vec<String> {
    let rows = season.tally().standings(week, part).into_iter();
    rows.map(|row| {
        format!(
            "{}{}{} {}",
            row.division,
            row.rank,
            if row.is_tied_for_first { "=" } else { "" },
            row.name
        )
    })
    .collect()
}

fn adjust(season: &mut Season, week: u32, team: &str, points: &str, reason: &str) -> bool {
    season
        .apply(Edit::Adjust(
            id(season, team),
            Adjustment::new(week, points.parse().unwrap(), reason),
        ))
        .is_ok()
}

#[test]
fn places_and_position_weeks_go_by_division() {
    let mut season = imported(DIVIDED, |settings| settings.weeks = 3);
    assert_eq!(places(&season, 1, Part::Season), ["East1 C", "East2 A", "West1 B", "West2 D"]);
    season.apply(Edit::SetPosition(2, true)).unwrap();
    assert_eq!(pairings(&season, 2), ["A-C", "B-D"]);
    let other = file(&format!("{DIVIDED}\n2,West,A,bye,Ann,,100"));
    assert_eq!(
        other.unread()[0].cause,
        "A stays in the division East of an earlier row, not West."
    );
}

#[test]
fn a_league_has_at_most_eight_divisions() {
    let mut season = league("A\nB\nC\nD\nE\nF\nG\nH\nI", 1, 1);
    let taken = season.plan().roster.teams.clone().into_iter().map(|mut team| {
        team.division.clone_from(&team.name);
        season.apply(Edit::ChangeTeam(team)).is_ok()
    });
    assert_eq!(taken.filter(|&is_taken| is_taken).count(), 8);
}

#[test]
fn an_adjustment_counts_from_its_week_on_and_needs_a_reason() {
    let mut season = imported(EXAMPLE, |settings| settings.second_half = Some(2));
    assert!(!adjust(&mut season, 2, "Hawks", "-2.5", " "));
    assert!(adjust(&mut season, 2, "Hawks", "-2.5", "Late fees"));
    let hawks = |season: &Season, week, part| {
        table(season, week, part).into_iter().find(|row| row.starts_with("Hawks")).unwrap()
    };
    assert_eq!(hawks(&season, 1, Part::Season), "Hawks 4 0 1285 934");
    assert_eq!(hawks(&season, 2, Part::Season), "Hawks 3.5 2 2518 1819");
    assert_eq!(hawks(&season, 2, Part::SecondHalf), "Hawks -0.5 2 1233 885");
    assert_eq!(side(&season, 2, "Hawks").adjustment.unwrap().reason, "Late fees");
    assert!(adjust(&mut season, 2, "Hawks", "0", ""));
    assert_eq!(hawks(&season, 2, Part::Season), "Hawks 6 2 2518 1819");
}

#[test]
fn a_tie_for_first_shows_only_at_the_end_of_a_half_or_the_season() {
    let mut season = league("A: Ann 200\nB: Ben 200", 1, 1);
    types(&mut season, 1, "A", "Ann 200");
    types(&mut season, 1, "B", "Ben 100");
    types(&mut season, 2, "A", "Ann 150");
    types(&mut season, 2, "B", "Ben 160");
    assert_eq!(places(&season, 6, Part::Season), ["1 A", "2 B"]);
    rules(&mut season, &[(Setting::SecondHalf, "3")]);
    assert_eq!(places(&season, 4, Part::FirstHalf), ["1= A", "1= B"]);
    assert_eq!(places(&season, 4, Part::Season), ["1 A", "2 B"]);
    rules(&mut season, &[(Setting::SecondHalf, ""), (Setting::Weeks, "2")]);
    assert_eq!(places(&season, 2, Part::Season), ["1= A", "1= B"]);
}

#[test]
fn the_record_and_the_export_hold_every_rule_and_the_name() {
    use Setting::*;
    let mut season = imported(DIVIDED, |settings| {
        (settings.weeks, settings.name) = (4, "Mixed; late: 2026".into())
    });
    rules(
        &mut season,
        &[
            (GamePoints, "1.5"),
            (BowlerGamePoints, "0.5"),
            (BowlerSeriesPoints, "2"),
            (LegalLineup, "0"),
            (EarningMargin, "5"),
            (AbsentScore, "Fixed"),
        ],
    );
    forfeits(&mut season, 2, "A");
    forfeits(&mut season, 3, "B");
    assert!(
        adjust(&mut season, 1, "A", "-1", "=Late, \"again\"")
            && adjust(&mut season, 4, "D", "0.5", "Gift")
    );
    season.apply(Edit::Leave(id(&season, "D"), Some(4))).unwrap();
    let record = SeasonRecord::new(season.clone(), 5);
    assert_eq!(SeasonRecord::read(&record.write()), Ok(record));

    let file = file(&write_season_csv(&season));
    assert_eq!(file.unread(), []);
    let again = file.season(season.id(), file.settings(Settings::default()), None).unwrap();
    assert_eq!(again.plan(), season.plan());
}
