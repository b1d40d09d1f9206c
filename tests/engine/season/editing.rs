use crate::secretary::*;
use tenpin::engine::season::{
    Adjustment, ChangedResult, Edit, Part, Points, Roster, Season, SeasonId,
};

const FOUR: &str = "A: Ann 200\nB: Ben 150\nC: Cy 170\nD: Dee 120";

fn refusal(season: &mut Season, edit: Edit) -> String {
    let before = season.clone();
    let refusal = season.apply(edit).unwrap_err().to_string();
    assert_eq!(*season, before);
    refusal
}

fn pair(season: &Season, week: u32, team: &str, opponent: &str) -> Edit {
    Edit::Pair {
        week,
        team: id(season, team),
        opponent: (opponent != "bye").then(|| id(season, opponent)),
    }
}

#[test]
fn a_roster_reads_alike_however_it_is_pasted() {
    let wanted = Roster::read("Hawks: Ann Lee 180, Player 2\nOwls: Cy 150\nSubstitutes: Sue 140");
    assert_eq!(
        wanted.0.bowlers.iter().map(|b| b.name.as_str()).collect::<Vec<_>>(),
        ["Ann Lee", "Player 2", "Cy", "Sue"]
    );
    assert_eq!((wanted.0.teams.len(), wanted.0.bowlers[3].team), (2, None));
    for text in [
        "Team\tBowler\tAverage\nHawks\tAnn Lee\t180\nhawks\tPlayer 2\t\nOwls\tCy\t150.4\nSubs\tSue\t140",
        "Hawks\tAnn Lee\t180\n\tPlayer 2\nOwls\tCy\t150\nSubs\tSue\t140",
        "Hawks, Ann Lee, 180, Player 2\r\nOwls, Cy, 150\r\nSubs, Sue (140)",
        "Hawks\nAnn Lee 180\nPlayer 2\n\nOwls\nCy, 150\n\nSubstitutes\nSue 140\n",
        "Hawks:\nAnn Lee 180\nPlayer 2\nOwls:\nCy 150\nSubs:\nSue 140",
    ] {
        assert_eq!(Roster::read(text), wanted, "{text}");
    }
    let (_, unread) = Roster::read("Hawks: Ann 301\nOwls: Cy\nJays: cy\nBye");
    assert_eq!(unread.iter().map(|(line, _)| *line).collect::<Vec<_>>(), [1, 3, 4]);
}

#[test]
fn every_edit_is_undone() {
    let mut season = league(FOUR, 1, 2);
    let (a, mut plans) = (id(&season, "A"), Vec::new());
    let mut longer = season.plan().settings.clone();
    (longer.weeks, longer.first_lane) = (9, 11);
    for edit in [
        Edit::SetSettings(longer),
        Edit::AddTeam("E".into()),
        Edit::Holiday(3),
        Edit::SetPosition(4, true),
        Edit::HandOut(4, tenpin::engine::season::TeamId(1)),
        Edit::SetMatchDate(2, a, "2026-03-01".parse().ok()),
        Edit::SetLane(2, a, Some(21)),
        Edit::Adjust(a, Adjustment::new(1, Points::whole(1), "Late fee")),
        Edit::Leave(a, Some(6)),
        Edit::RemoveBowler("Dee".into()),
        Edit::RemoveTeam(a),
    ] {
        plans.push((season.plan().clone(), season.apply(edit).unwrap().unwrap()));
    }
    for (plan, what) in plans.into_iter().rev() {
        assert_eq!((season.undo(), season.plan()), (Ok(what), &plan));
    }
    assert!(season.undo().is_err());
    assert_eq!(
        try_typing(&mut season, 1, "A", "Ann . 150"),
        Ok(Some("Ann’s game 2 in week 1".into()))
    );
    assert_eq!(try_typing(&mut season, 1, "A", "Ann . 150"), Ok(None));
}

#[test]
fn a_holiday_moves_all_later_weeks() {
    let mut season = league(FOUR, 1, 1);
    season.apply(Edit::Holiday(4)).unwrap();
    let dates: Vec<String> =
        season.plan().weeks.iter().map(|week| week.date.unwrap().to_string()).collect();
    assert_eq!(dates[2..5], ["2026-01-20", "2026-02-03", "2026-02-10"]);
}

#[test]
fn a_new_start_date_can_take_the_later_weeks_along() {
    let mut season = league(FOUR, 1, 1);
    let last = |season: &Season| season.plan().weeks[5].date.unwrap().to_string();
    season.apply(Edit::SetDate(1, "2026-02-25".parse().ok())).unwrap();
    assert_eq!(last(&season), "2026-02-10");
    season.apply(Edit::WeeklyFrom(1)).unwrap();
    assert_eq!(last(&season), "2026-04-01");
}

#[test]
fn a_position_week_that_is_set_up_takes_no_turn_of_the_round() {
    let plan = league(FOUR, 1, 1).plan().clone();
    let new = |weeks: &[u32]| {
        let (settings, roster) = (plan.settings.clone(), plan.roster.clone());
        Season::with_position_weeks(SeasonId::new(1), settings, roster, 1, None, weeks)
    };
    let (plain, season) = (new(&[]).unwrap(), new(&[2]).unwrap());
    assert_eq!(pairings(&season, 2), ["A-B", "C-D"]);
    assert_eq!(pairings(&season, 3), pairings(&plain, 2));
    assert_eq!(new(&[7]).unwrap_err().to_string(), "The season has no week 7.");
}

#[test]
fn a_result_is_listed_once_and_only_while_it_differs() {
    let (mut season, mut listed) = (league("A: Ann 200\nB: Ben 200", 1, 1), Vec::new());
    types(&mut season, 1, "B", "Ben 150");
    types(&mut season, 1, "A", "Ann 160");
    let mut after = |lineup| {
        let before = season.tally();
        types(&mut season, 1, "A", lineup);
        season.tally().changes_since(&before).into_iter().for_each(|own| own.add_to(&mut listed));
        let side = |own: &ChangedResult| own.title.find('A').unwrap().min(1);
        let points =
            |own: &ChangedResult| format!("{} {}", own.before[side(own)], own.after[side(own)]);
        listed.iter().map(points).collect::<Vec<_>>()
    };
    assert_eq!(after("Ann 150"), ["2 1"]);
    assert_eq!(after("Ann 140"), ["2 0"]);
    assert_eq!(after("Ann 170"), [""; 0]);
}

#[test]
fn a_match_bowled_ahead_goes_by_its_week() {
    let mut season = league(FOUR, 1, 3);
    season.apply(Edit::SetMatchDate(2, id(&season, "A"), "2026-01-01".parse().ok())).unwrap();
    types(&mut season, 2, "A", "Ann 100 100 100");
    types(&mut season, 1, "A", "Ann 150 150 150");
    let (tally, a) = (season.tally(), id(&season, "A"));
    let average =
        |week| tally.recap(week, a).unwrap().team(a).unwrap().nights[0].average.unwrap().pins;
    assert_eq!([1, 2, 3].map(average), [200, 150, 125]);
}

#[test]
fn a_changed_pairing_leaves_every_team_one_match() {
    let mut season = league(FOUR, 1, 1);
    for (opponent, wanted) in [
        ("B", &["A-B", "C-D"][..]),
        ("C", &["A-C", "B-D"]),
        ("bye", &["A", "B-D", "C"]),
        ("D", &["A-D", "B", "C"]),
    ] {
        season.apply(pair(&season, 1, "A", opponent)).unwrap();
        assert_eq!(pairings(&season, 1), wanted);
    }
    let edit = pair(&season, 1, "A", "A");
    assert_eq!(refusal(&mut season, edit), "A cannot bowl against itself.");
}

#[test]
fn a_bowler_bowls_for_one_team_a_night_and_keeps_one_average() {
    let mut season = league(FOUR, 1, 3);
    types(&mut season, 1, "A", "Ben 100 100 100");
    let twice = try_typing(&mut season, 1, "B", "ben 150").unwrap_err();
    assert_eq!(twice.to_string(), "Ben already bowls for A in week 1.");
    let (tally, b) = (season.tally(), id(&season, "B"));
    assert_eq!(tally.recap(1, b).unwrap().team(b).unwrap().nights[0].entry.bowler, "");
    types(&mut season, 2, "B", "Ben 200, Sue . 130 140");
    assert_eq!(
        [&bowlers(&season, 2)[1], &bowlers(&season, 2)[4]],
        ["Ben 4 125 85", "Sue 2 135 76"]
    );
    assert!(try_typing(&mut season, 2, "B", "Ben 200 200, Sue . 130 140").is_err());
    assert!(try_typing(&mut season, 3, "B", "- 200").is_err());
}

#[test]
fn a_change_of_team_leaves_earlier_weeks_alone() {
    let mut season = league("A: Ann, Al\nB: Ben", 1, 1);
    types(&mut season, 1, "A", "Ann 150");
    types(&mut season, 1, "B", "Ben 100");
    let (before, mut ann) =
        (table(&season, 1, Part::Season), season.plan().roster.bowlers[0].clone());
    ann.team = Some(id(&season, "B"));
    season.apply(Edit::ChangeBowler(ann)).unwrap();
    assert_eq!(table(&season, 1, Part::Season), before);
    let tally = season.tally();
    let mut next: Vec<&str> =
        tally.recaps(2)[0].nights().map(|night| night.entry.bowler.as_str()).collect();
    next.sort();
    assert_eq!(next, ["Al", "Ann", "Ben"]);
}

#[test]
fn nothing_drops_scores_by_the_way() {
    let mut season = league(FOUR, 1, 2);
    types(&mut season, 3, "A", "Ann 150 160");
    let a = id(&season, "A");
    for edit in [
        Edit::RemoveTeam(a),
        Edit::RemoveBowler("Ann".into()),
        Edit::Reschedule(2),
        Edit::SetPosition(3, true),
    ] {
        assert!(refusal(&mut season, edit).contains("has scores"));
    }
    assert!(set(&mut season, |settings| settings.weeks = 2).is_err());
    assert!(set(&mut season, |settings| settings.rules.games = 1).is_err());
    let bowled = side(&season, 3, "A");
    season.apply(Edit::AddTeam("E".into())).unwrap();
    assert_eq!((side(&season, 3, "A"), pairings(&season, 4).len()), (bowled, 3));
}

#[test]
fn a_mended_name_joins_its_games() {
    let mut season = league(FOUR, 1, 1);
    types(&mut season, 1, "A", "Ann 150");
    types(&mut season, 2, "A", "Anne 170");
    season.respell("Anne", "Ann").unwrap();
    assert_eq!((bowlers(&season, 2).len(), &*bowlers(&season, 2)[0]), (4, "Ann 2 200 18"));
    types(&mut season, 1, "B", "Ben 150");
    assert!(season.respell("Ben", "Ann").is_err());
}
