//! Two copies of a league, and of a league and its sheets.

use super::phone::{Phone, library_of, questions};
use crate::secretary::*;
use tenpin::Command;
use tenpin::engine::season::{Edit, Part, Season};
use tenpin::format::Record;
use tenpin::store::Choice::{Mine, Theirs};
use tenpin::store::Choices;

const FOUR_TEAMS: &str = "Hawks: Ann 180, Ben\nOwls: Cy 150, Di\nLarks: Ed, Flo\nWrens: Gus, Hal";

/// Two devices with the same league, after `so_far`.
fn sharing(so_far: impl FnOnce(&mut Season)) -> (Phone, Phone) {
    let mut first = Phone::running(league(FOUR_TEAMS, 2, 1));
    first.edit_league(so_far);
    (first.clone(), Phone(first.backup()))
}

/// Makes a change on each device, swaps backups with no question, and checks both.
fn check(
    so_far: impl FnOnce(&mut Season),
    change: impl FnOnce(&mut Season),
    other_change: impl FnOnce(&mut Season),
    holds: impl Fn(&Season),
) {
    let (mut one, mut other) = sharing(so_far);
    one.edit_league(change);
    other.edit_league(other_change);
    let sent = one.backup();
    holds(&one.restore(&other.backup()).season());
    holds(&other.restore(&sent).season());
    assert_eq!(one.season().tally(), other.season().tally());
}

fn apply(season: &mut Season, edit: Edit) {
    season.apply(edit).unwrap();
}

fn types_for_cy(season: &mut Season) {
    types(season, 1, "Owls", "Cy 170, Di");
}

/// A team's typed lineup, as `types` takes it.
fn lineup(season: &Season, week: u32, team: &str) -> String {
    let (tally, team) = (season.tally(), id(season, team));
    let nights = tally.recap(week, team).unwrap().team(team).unwrap().nights.iter();
    let pins = |night: &tenpin::engine::season::Night| {
        night.games[0].map_or(String::new(), |game| game.score.to_string())
    };
    Vec::from_iter(
        nights.map(|night| format!("{} {}", night.entry.bowler, pins(night)).trim().to_string()),
    )
    .join(", ")
}

#[test]
fn a_cleared_score_and_a_removed_bowler_team_or_week_stay_gone() {
    let typed = |season: &mut Season| types(season, 1, "Hawks", "Ann 200, Ben 150");
    check(
        typed,
        |season| types(season, 1, "Hawks", "Ann 200, Ben"),
        types_for_cy,
        |season| {
            assert_eq!(
                [lineup(season, 1, "Hawks"), lineup(season, 1, "Owls")],
                ["Ann 200, Ben", "Cy 170, Di"]
            );
        },
    );
    check(
        |_| {},
        |season| apply(season, Edit::RemoveBowler("Di".into())),
        types_for_cy,
        |season| {
            assert_eq!(
                (season.tally().roster().bowler("Di"), &*lineup(season, 1, "Owls")),
                (None, "Cy 170")
            );
        },
    );
    check(
        |_| {},
        |season| apply(season, Edit::RemoveTeam(id(season, "Wrens"))),
        types_for_cy,
        |season| {
            assert_eq!(
                (season.plan().roster.teams.len(), &*lineup(season, 1, "Owls")),
                (3, "Cy 170, Di")
            );
            assert_eq!(pairings(season, 1), ["Hawks", "Larks-Owls"]);
        },
    );
    check(
        |_| {},
        |season| drop(set(season, |settings| settings.weeks = 3)),
        types_for_cy,
        |season| {
            assert_eq!((season.plan().weeks.len(), season.plan().matches.len()), (3, 6));
        },
    );
}

#[test]
fn a_rename_or_a_substitute_doubles_nobody() {
    let typed = |season: &mut Season| types(season, 1, "Hawks", "Ann 200, Ben");
    let types_for_ben = |season: &mut Season| types(season, 1, "Hawks", "Ann 200, Ben 150");
    check(
        typed,
        |season| season.respell("Ann", "Anna").unwrap(),
        types_for_ben,
        |season| {
            assert_eq!(
                (season.tally().roster().bowlers.len(), &*lineup(season, 1, "Hawks")),
                (8, "Anna 200, Ben 150")
            );
        },
    );
    check(
        typed,
        |season| types(season, 1, "Hawks", "Sue 200, Ben"),
        types_for_ben,
        |season| {
            assert_eq!(lineup(season, 1, "Hawks"), "Sue 200, Ben 150");
        },
    );
    // Also where neither had typed the lineup before.
    let types_for_ben = |season: &mut Season| types(season, 1, "Hawks", "Ann, Ben 150");
    check(
        |_| {},
        |season| types(season, 1, "Hawks", "Sue 200, Ben"),
        types_for_ben,
        |season| {
            assert_eq!(lineup(season, 1, "Hawks"), "Sue 200, Ben 150");
        },
    );
}

#[test]
fn a_postponement_a_lane_and_a_pairing_outlast_a_typed_score() {
    let arranges = |season: &mut Season| {
        let [hawks, owls] = ["Hawks", "Owls"].map(|team| id(season, team));
        apply(season, Edit::SetMatchDate(1, owls, "2026-02-01".parse().ok()));
        apply(season, Edit::SetLane(1, owls, Some(9)));
        apply(season, Edit::Pair { week: 2, team: hawks, opponent: Some(owls) });
    };
    check(
        |_| {},
        arranges,
        types_for_cy,
        |season| {
            let recap = season.tally().recap(1, id(season, "Owls")).unwrap().clone();
            assert_eq!((recap.date, recap.lane), ("2026-02-01".parse().ok(), Some(9)));
            assert_eq!(
                (pairings(season, 2), &*lineup(season, 1, "Owls")),
                (vec!["Hawks-Owls".into(), "Larks-Wrens".into()], "Cy 170, Di")
            );
        },
    );
}

#[test]
fn teams_added_on_each_device_stay_two_and_the_weeks_to_come_are_drawn_for_all() {
    let adds = |team: &'static str, bowler: &'static str| {
        move |season: &mut Season| {
            apply(season, Edit::AddTeam(team.into()));
            apply(
                season,
                Edit::AddBowler(tenpin::engine::season::Bowler::new(
                    bowler,
                    Some(id(season, team)),
                )),
            );
        }
    };
    let members = |season: &Season, team| season.plan().roster.members(id(season, team)).count();
    check(types_for_cy, adds("Jays", "Ida"), adds("Kites", "Jo"), |season| {
        assert_eq!([members(season, "Jays"), members(season, "Kites")], [1, 1]);
        assert_eq!([1, 2, 6].map(|week| pairings(season, week).len()), [2, 3, 3]);
    });
    check(types_for_cy, adds("Jays", "Ida"), adds("jays", "Jo"), |season| {
        assert_eq!((season.plan().roster.teams.len(), members(season, "Jays")), (5, 2));
    });
}

#[test]
fn a_score_keeps_its_opponent_when_the_other_copy_draws_the_week_anew() {
    check(
        |_| {},
        |season| apply(season, Edit::AddTeam("Jays".into())),
        types_for_cy,
        |season| {
            assert_eq!(pairings(season, 1), pairings(&league(FOUR_TEAMS, 2, 1), 1));
            assert_eq!(pairings(season, 2).len(), 3);
        },
    );
}

#[test]
fn only_a_score_that_both_changed_is_asked_about_and_each_by_itself() {
    let (mut one, mut other) = sharing(|season| types(season, 1, "Hawks", "Ann 200, Ben 150"));
    one.edit_league(|season| types(season, 1, "Hawks", "Ann 201, Ben 151"));
    other.edit_league(|season| types(season, 1, "Hawks", "Ann 202, Ben 150"));
    one.edit_league(types_for_cy);
    other.edit_league(|season| types(season, 1, "Owls", "Cy 171, Di"));
    let open = one.plan(&other.backup(), &Choices::default());
    assert_eq!(
        questions(&open),
        ["Ann’s game 1 in week 1: 201 or 202", "Cy’s game 1 in week 1: 170 or 171"]
    );
    let mut choices = Choices::default();
    open.conflicts
        .iter()
        .zip([Theirs, Mine])
        .for_each(|(conflict, choice)| choices.choose(conflict.id, choice));
    let plan = one.plan(&other.backup(), &choices);
    assert_eq!(plan.previews[0].sentences, ["Changes Ann’s week 1 for Hawks from 201 to 202."]);
    let season = other.restore(&one.store(&plan).backup()).season();
    assert_eq!(
        [lineup(&season, 1, "Hawks"), lineup(&season, 1, "Owls")],
        ["Ann 202, Ben 151", "Cy 170, Di"]
    );
}

#[test]
fn scores_in_a_week_or_a_team_that_the_other_removed_are_asked_about() {
    let (mut one, mut other) = sharing(|_| {});
    let mut third = one.clone();
    one.edit_league(|season| set(season, |settings| settings.weeks = 3)).unwrap();
    third.edit_league(|season| apply(season, Edit::RemoveTeam(id(season, "Owls"))));
    other.edit_league(|season| types(season, 5, "Owls", "Cy 170, Di"));
    for mut phone in [one, third] {
        assert_eq!(phone.plan(&other.backup(), &Choices::default()).conflicts.len(), 1);
        assert_eq!(
            phone.clone().restore_choosing(&other.backup(), Mine).season().tally().last_bowled(),
            None
        );
        assert_eq!(
            lineup(&phone.restore_choosing(&other.backup(), Theirs).season(), 5, "Owls"),
            "Cy 170, Di"
        );
    }
}

/// The Hawks' match of week 1 as its captain sends it back, with a game of 190 for Ann.
fn bowled_by_the_captain(secretary: &Phone) -> Phone {
    let season = secretary.season();
    let sheet = season.new_sheet(season.tally().recap(1, id(&season, "Hawks")).unwrap()).unwrap();
    let line = sheet.games()[0].line_of(sheet.heading().player_named("Ann").unwrap().id).unwrap();
    let mut captain = Phone(library_of([Record::new(sheet, 5)]));
    captain.run(Command::SetTotal { line, total: Some(190) });
    captain
}

#[test]
fn a_game_that_one_typed_and_the_other_bowled_is_asked_about() {
    let (mut secretary, mut other) = sharing(|_| {});
    let captain = bowled_by_the_captain(&secretary);
    secretary.edit_league(|season| types(season, 1, "Hawks", "Ann 187, Ben"));
    assert_eq!(
        secretary.questions(&captain),
        ["Ann’s game 1 in week 1: 187, typed or 190, on the sheet"]
    );
    let asked = other.save(&captain).plan(&secretary.backup(), &Choices::default());
    assert_eq!(questions(&asked), ["Ann’s game 1 in week 1: 190, on the sheet or 187, typed"]);
    for (choice, counts) in [(Mine, "Ann 187, Ben"), (Theirs, "Ann 190, Ben")] {
        let season = secretary.clone().save_choosing(&captain, choice).season();
        assert_eq!((&*lineup(&season, 1, "Hawks"), season.tally().overlaps(1)), (counts, vec![]));
    }
}

#[test]
fn a_match_that_was_sent_counts_for_a_bowler_who_is_renamed_since() {
    let (mut secretary, _) = sharing(|_| {});
    let captain = bowled_by_the_captain(&secretary);
    secretary.edit_league(|season| season.respell("Ann", "Anna")).unwrap();
    secretary.edit_league(|season| {
        apply(season, Edit::AddBowler(tenpin::engine::season::Bowler::new("Ann", None)))
    });
    let season = secretary.save(&captain).season();
    assert_eq!(
        (&*lineup(&season, 1, "Hawks"), &*bowlers(&season, 1)[0]),
        ("Anna 190, Ben", "Anna 1 180 36")
    );
    assert_eq!(table(&season, 1, Part::Season).len(), 4);
    tenpin::format::season::add_league_games(&mut secretary.0);
    assert_eq!(["Anna", "Ann"].map(|name| secretary.0.counted_games(name).len()), [1, 0]);
}
