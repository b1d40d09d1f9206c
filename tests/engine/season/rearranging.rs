//! Changes to the schedule of a season that is under way.

use crate::secretary::*;
use tenpin::engine::season::{Edit, Season};

const FOUR: &str = "A: Ann 200\nB: Ben 150\nC: Cy 170\nD: Dee 120";

/// Week 1 is bowled. Week 3 has a postponement, week 4 a lane and a substitute, week 5 a sent match.
fn arranged() -> Season {
    let mut season = league(FOUR, 1, 1);
    let a = id(&season, "A");
    bowl_week(&mut season, 1, 150);
    for edit in [
        Edit::SetMatchDate(3, a, "2026-05-01".parse().ok()),
        Edit::SetLane(4, a, Some(21)),
        Edit::HandOut(5, a),
    ] {
        season.apply(edit).unwrap();
    }
    types(&mut season, 4, "B", "Sue");
    season
}

fn arrangements(season: &Season) -> impl PartialEq + std::fmt::Debug + use<> {
    let (tally, a) = (season.tally(), id(season, "A"));
    let opponents = [3, 4, 5].map(|week| opponent(season, week, "A"));
    (
        opponents,
        tally.recap(3, a).unwrap().date,
        tally.recap(4, a).unwrap().lane,
        lineup(season, 4, "B"),
    )
}

#[test]
fn a_new_team_or_position_week_keeps_what_was_arranged_for_later() {
    for edit in [Edit::AddTeam("E".into()), Edit::SetPosition(2, true)] {
        let mut season = arranged();
        assert_eq!(season.losses(edit.clone()), Ok(Vec::new()));
        season.apply(edit).unwrap();
        assert_eq!(arrangements(&season), arrangements(&arranged()));
    }
}

#[test]
fn what_cannot_be_kept_is_named_first() {
    let season = arranged();
    let losses = |edit| season.losses(edit).unwrap().join("; ");
    assert!(losses(Edit::SetPosition(3, true)).starts_with("Week 3: the day of "));
    let fourth = losses(Edit::SetPosition(4, true));
    assert!(
        fourth.contains("Week 4: the lanes of ") && fourth.contains("Week 4: what was noted for B")
    );
    assert!(
        losses(Edit::Leave(id(&season, "A"), Some(5)))
            .ends_with("which was sent or paired by hand")
    );
    assert_eq!(season.losses(Edit::Reschedule(2)).unwrap().len(), 2);
}

#[test]
fn a_substitute_noted_in_a_position_week_outlasts_a_new_team() {
    let mut season = league(FOUR, 1, 1);
    season.apply(Edit::SetPosition(3, true)).unwrap();
    types(&mut season, 3, "B", "Sue");
    season.apply(Edit::AddTeam("E".into())).unwrap();
    assert_eq!(
        (pairings(&season, 3), lineup(&season, 3, "B")),
        (vec!["A-B".into(), "C-D".into(), "E".into()], vec!["Sue".into()])
    );
}

#[test]
fn an_absence_noted_ahead_keeps_no_new_team_off_the_schedule() {
    let mut season = league(FOUR, 1, 1);
    bowl_week(&mut season, 1, 150);
    types(&mut season, 2, "A", "Ann 150");
    types(&mut season, 5, "A", "Ann a");
    season.apply(Edit::AddTeam("E".into())).unwrap();
    let (tally, e) = (season.tally(), id(&season, "E"));
    // Week 2 is under way, and the rest of it may be on paper already.
    assert_eq!(
        Vec::from_iter((1..=6).filter(|&week| tally.recap(week, e).is_some())),
        [3, 4, 5, 6]
    );
    assert!(side(&season, 5, "A").nights[0].has_scores());
}

#[test]
fn a_holiday_leaves_bowled_weeks_their_days() {
    let mut season = league(FOUR, 1, 1);
    (1..=2).for_each(|week| bowl_week(&mut season, week, 150));
    assert_eq!(season.apply(Edit::Holiday(1)), Ok(Some("the holiday before week 3".into())));
    let dates = season.plan().weeks.iter().map(|week| week.date.unwrap().to_string());
    assert_eq!(Vec::from_iter(dates.take(3)), ["2026-01-06", "2026-01-13", "2026-01-27"]);
}

#[test]
fn a_postponed_match_is_outstanding_until_it_is_bowled() {
    let mut season = league(FOUR, 1, 1);
    season
        .apply(Edit::Pair { week: 1, team: id(&season, "A"), opponent: Some(id(&season, "B")) })
        .unwrap();
    season.apply(Edit::SetMatchDate(1, id(&season, "A"), "2026-05-01".parse().ok())).unwrap();
    types(&mut season, 1, "C", "Cy 150");
    types(&mut season, 1, "D", "Dee 150");
    bowl_week(&mut season, 2, 150);
    let outstanding = |season: &Season| {
        Vec::from_iter(season.tally().outstanding(2).map(|recap| (recap.week, recap.is_moved)))
    };
    assert_eq!(outstanding(&season), [(1, true)]);
    bowl_week(&mut season, 1, 150);
    assert_eq!(outstanding(&season), []);
}

#[test]
fn a_team_leaves_and_its_opponents_have_a_bye() {
    let mut season = league(FOUR, 1, 1);
    let d = id(&season, "D");
    (1..=2).for_each(|week| bowl_week(&mut season, week, 150));
    season.apply(Edit::SetPosition(6, true)).unwrap();
    let (before, met) = (season.tally(), [3, 4, 5].map(|week| opponent(&season, week, "D")));
    assert!(
        season
            .apply(Edit::Leave(d, Some(2)))
            .unwrap_err()
            .to_string()
            .starts_with("Week 2 of D has scores")
    );
    season.apply(Edit::Leave(d, Some(3))).unwrap();
    assert_eq!(season.tally().recaps(2), before.recaps(2));
    for (week, team) in (3..).zip(met) {
        assert_eq!(opponent(&season, week, &team), "bye");
    }
    let weeks_of_d =
        |season: &Season| (1..=6).filter(|&week| season.tally().recap(week, d).is_some()).count();
    assert_eq!((weeks_of_d(&season), season.next_roster().teams.len()), (2, 3));
    season.apply(Edit::AddTeam("E".into())).unwrap();
    assert_eq!((weeks_of_d(&season), pairings(&season, 3).len()), (2, 2));
    season.apply(Edit::Leave(d, None)).unwrap();
    assert_eq!(weeks_of_d(&season), 6);
}
