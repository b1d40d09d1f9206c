//! Copies that meet by link.

use super::phone::{Phone, sharing};
use crate::support::lane::{Lane, entrant};
use std::collections::BTreeSet;
use tenpin::store::Choice::{Mine, Theirs};
use tenpin::{Command, Date, Entrant, League, Presence, Scoring, Statistics};

fn add(name: &str) -> Command {
    Command::AddPlayer { entrant: Entrant::named(name), skip: false }
}

#[test]
fn each_scores_their_own_third_game_and_they_swap_links() {
    let (mut ann, mut bob) = sharing(&["Ann", "Bob"], |lane| {
        lane.total(0, 90).total(1, 100).run(Command::NextGame).total(0, 63).total(1, 110)
    });
    ann.score(|lane| lane.run(Command::NextGame).bowl_for(0, "X X X X X X X X X XXX"));
    bob.score(|lane| lane.run(Command::NextGame).total(1, 120));
    let preview = ann.preview(&bob);
    assert_eq!(preview.previews[0].title, "Ann and Bob");
    assert_eq!(preview.previews[0].sentences, ["Adds Bob’s game 3: 120."]);
    assert_eq!((preview.new_games, preview.corrected_games, preview.known_games), (1, 0, 5));

    let sent = ann.clone();
    for phone in [ann.save(&bob), bob.save(&sent)] {
        phone.has("Ann 90, Bob 100 / Ann 63, Bob 110 / Ann X X X X X X X X X XXX, Bob 120");
        assert_eq!(Statistics::of(&phone.0.counted_games("Ann")).average(), Some(151));
    }
    assert!(ann.preview(&bob).is_empty() && bob.preview(&ann).is_empty());
}

#[test]
fn a_name_or_a_date_that_one_side_mends_is_mended_on_both() {
    let (mut sender, mut saver) = sharing(&["Ann"], |lane| lane.total(0, 300));
    let older = saver.clone();
    saver.rename("Ann", "Annie").run(Command::SetPlace("League".into()));
    sender.score(|lane| lane.run(Command::NextGame).total(0, 150));
    sender.run(Command::SetDate(Date::new(2025, 3, 14).ok()));
    let told = ["Adds the date: 2025-03-14.", "Adds Annie’s game 2: 150."];
    assert_eq!(saver.preview(&sender).previews[0].sentences, told);
    older.clone().restore(&saver.backup()).has("Annie 300");
    sender.clone().save(&saver).has("Annie 300 / Annie 150");
    saver.save(&sender).save(&older).has("Annie 300 / Annie 150");

    sender.run(Command::SetPlace("Lane 7".into()));
    assert_eq!(saver.questions(&sender), ["The place: League or Lane 7"]);
}

#[test]
fn a_substitute_before_any_ball_keeps_her_own_balls() {
    let (mut ann, mut bob) = sharing(&["Ann", "Bob"], |lane| lane);
    ann.score(|lane| {
        let substitute =
            Command::Substitute { player: lane.id("Bob"), substitute: Entrant::named("Eve") };
        lane.run(substitute).bowl_for(1, "81")
    });
    bob.score(|lane| lane.bowl("X"));
    bob.clone().save(&ann).has("Ann X, Eve 81");
    ann.save(&bob).has("Ann X, Eve 81");
}

#[test]
fn a_choice_settles_one_frame_and_those_after_it_stay() {
    let (mut ann, mut bob) = sharing(&["Ann"], |lane| lane);
    ann.score(|lane| lane.bowl("53"));
    bob.score(|lane| lane.bowl("52 X X"));
    assert_eq!(ann.questions(&bob), ["Ann’s game 1, frame 1: 53 or 52"]);
    bob.save(ann.save_choosing(&bob, Mine)).has("Ann 53 X X");
}

#[test]
fn a_copy_with_all_the_changes_stands_and_says_what_it_replaces() {
    let (mut ann, mut bob) = sharing(&["Ann", "Bob", "Cy"], |lane| lane.bowl("72 X 9"));
    ann.score(|lane| lane.correct(0, 0, "7/")).rename("Bob", "Rob").remove("Cy");
    let preview = bob.preview(&ann);
    let told = [
        "Renames Bob to Rob.",
        "Changes Ann’s game 1 from 72 (9) to 7/ (10).",
        "Removes Cy’s game 1: 9 (9).",
    ];
    let sentences = &preview.previews[0].sentences;
    assert!(sentences.len() == 3 && told.iter().all(|told| sentences.contains(&told.to_string())));
    assert_eq!(preview.corrected_games, 1);
    assert!(ann.preview(&bob).is_empty());
    bob.save(&ann).has("Ann 7/, Rob X");
}

#[test]
fn different_balls_wait_for_a_choice() {
    let (mut ann, mut bob) = sharing(&["Ann", "Bob"], |lane| lane.bowl("X X"));
    ann.score(|lane| lane.bowl("72"));
    bob.score(|lane| lane.bowl("81 9"));
    assert_eq!(ann.questions(&bob), ["Ann’s game 1, frame 2: 72 or 81"]);
    assert!(!ann.preview(&bob).is_settled());
    ann.clone().save_choosing(&bob, Theirs).has("Ann X 81, Bob X 9");
    ann.save_choosing(&bob, Mine).has("Ann X 72, Bob X 9");
    bob.save(&ann).has("Ann X 72, Bob X 9");
}

#[test]
fn two_who_each_keep_their_own_are_asked_again() {
    let (mut ann, mut bob) = sharing(&["Ann"], |lane| lane);
    ann.score(|lane| lane.bowl("7"));
    bob.score(|lane| lane.bowl("8"));
    let sent = ann.clone();
    ann.save_choosing(&bob, Mine);
    bob.save_choosing(&sent, Mine).score(|lane| lane.bowl("1"));
    assert_eq!(ann.questions(&bob), ["Ann’s game 1, frame 1: 7 or 81"]);
}

#[test]
fn what_one_side_took_back_stays_gone() {
    let check = |change: fn(&mut Phone) -> &mut Phone, result: &str| {
        let (mut ann, mut bob) = sharing(&["Ann", "Bob", "Cy"], |lane| lane.bowl("X X 72"));
        bob.score(|lane| lane.bowl("9"));
        bob.clone().save(change(&mut ann)).has(result);
        ann.save(&bob).has(result);
    };
    check(Phone::undo, "Ann X 9, Bob X, Cy 7");
    check(|ann| ann.score(|lane| lane.correct(2, 0, "7/")), "Ann X 9, Bob X, Cy 7/");
    check(|ann| ann.rename("Cy", "Cyril").remove("Cyril"), "Ann X 9, Bob X");
}

#[test]
fn a_removed_player_and_their_new_balls_are_asked_about() {
    let (mut ann, mut bob) = sharing(&["Ann", "Cy"], |lane| lane.bowl("X 72"));
    ann.remove("Cy");
    bob.score(|lane| lane.bowl("X 9/")).rename("Cy", "Cyril");
    assert_eq!(ann.questions(&bob), ["Cyril: removed or 72 9/ (19)"]);
    ann.clone().save_choosing(&bob, Mine).has("Ann X X");
    ann.save_choosing(&bob, Theirs).has("Ann X X, Cyril 72 9/");
}

#[test]
fn a_slip_on_the_other_line_asks_nothing() {
    let (mut ann, mut bob) = sharing(&["Ann", "Bob"], |lane| lane);
    ann.score(|lane| lane.bowl("X 7")).undo();
    bob.score(|lane| lane.bowl_for(1, "9/"));
    ann.save(&bob).has("Ann X, Bob 9/");
}

#[test]
fn a_player_removed_before_bowling_stays_out() {
    let (mut ann, mut bob) = sharing(&["Ann", "Bob", "Cy"], |lane| lane);
    ann.remove("Cy").run(add("Dee"));
    bob.score(|lane| lane.bowl("X"));
    bob.clone().save(&ann).has("Ann X, Bob, Dee");
    ann.save(&bob).has("Ann X, Bob, Dee");
}

#[test]
fn players_added_on_each_side_stay_two_and_one_added_on_both_is_one() {
    let (mut ann, mut bob) = sharing(&["Ann"], |lane| lane.bowl("X"));
    ann.run(add("Cy")).run(add("Eli")).score(|lane| lane.bowl("9-"));
    bob.run(add("Dee")).run(add("Flo")).run(add("eli")).score(|lane| lane.bowl("8- 7- 6-"));
    let lines =
        |phone: &Phone| BTreeSet::from_iter(phone.sheets()[0].split(", ").map(String::from));
    let all = BTreeSet::from(["Ann X", "Cy 9-", "Eli 6-", "Dee 8-", "Flo 7-"].map(String::from));
    assert_eq!(lines(ann.in_version_1().save(&bob.in_version_1())), all);
    assert_eq!(lines(ann.save(&bob)), all);
    // The two Elis stay one when the other device goes on with its own.
    assert!(lines(ann.save(bob.score(|lane| lane.bowl_for(3, "X")))).contains("Eli 6- X"));

    // Not even the same balls make two newcomers one.
    let (mut ann, mut bob) = sharing(&["Ann"], |lane| lane.bowl("X"));
    ann.run(add("Cy")).score(|lane| lane.bowl("X"));
    bob.run(add("Di")).score(|lane| lane.bowl("X"));
    assert_eq!(lines(ann.save(&bob)), BTreeSet::from(["Ann X", "Cy X", "Di X"].map(String::from)));
}

#[test]
fn a_rename_before_any_ball_is_followed() {
    let (mut ann, mut bob) = sharing(&["Player 1", "Player 2"], |lane| lane);
    ann.rename("Player 1", "Ann").rename("Player 2", "Bob");
    bob.score(|lane| lane.bowl("X 7"));
    ann.save(&bob).has("Ann X, Bob 7");
}

#[test]
fn a_newcomer_with_a_name_that_is_kept_here_gets_a_number() {
    let (mut ann, mut bob) = sharing(&["Ann"], |lane| lane.bowl("X"));
    ann.score(|lane| lane.bowl("7"));
    ann.rename("Ann", "Sue");
    bob.run(add("Sue")).score(|lane| lane.bowl("9"));
    ann.save(&bob).has("Sue X 7, Sue (2) 9");
}

#[test]
fn two_spellings_made_one_on_one_side_count_once() {
    let (mut ann, mut bob) = sharing(&["Jon", "Bob"], |lane| {
        lane.total(0, 150).total(1, 100).run(Command::NextGame).run(add("John"));
        lane.run(Command::RemovePlayer(lane.id("Jon")))
    });
    ann.edit(|series| series.respell("Jon", "John")).unwrap();
    bob.score(|lane| lane.total(1, 160));
    let sent = ann.clone();
    ann.save(&bob).has("John 150, Bob 100 / Bob, John 160");
    bob.save(&sent).has("John 150, Bob 100 / Bob, John 160");
}

#[test]
fn a_baker_team_keeps_its_line_under_another_name() {
    let teams = [entrant("Ann", "Red", None), entrant("Bob", "Blue", None)];
    let mut ann = Phone::starting(Lane::new(Scoring::Baker, League::default(), &teams).0);
    let mut bob = Phone::default();
    bob.save(ann.score(|lane| lane.bowl("X X")));
    ann.run(Command::RenameTeam { from: "Red".into(), to: "Reds".into() });
    bob.run(Command::AddPlayer { entrant: entrant("Cy", "Red", None), skip: false });
    bob.score(|lane| lane.bowl("7"));
    ann.save(&bob).has("Reds X 7, Blue X");
    let series = &ann.record().series;
    assert_eq!(series.heading().name(series.games()[0].lines[0].bowlers[1].unwrap()), "Cy");
}

#[test]
fn balls_go_on_from_the_total_that_they_make() {
    let (mut ann, mut bob) = sharing(&["Ann", "Bob"], |lane| lane);
    ann.score(|lane| lane.total(0, 300).total(1, 299));
    bob.score(|lane| lane.bowl(&"X".repeat(24)));
    assert_eq!(ann.questions(&bob), ["Bob’s game 1: 299 or X X X X X X X X X XXX (300)"]);
    ann.save_choosing(&bob, Mine).has("Ann X X X X X X X X X XXX, Bob 299");
}

#[test]
fn an_absence_is_asked_about_where_the_bowler_has_bowled() {
    let (mut ann, mut bob) = sharing(&["Ann", "Bob"], |lane| lane);
    ann.score(|lane| {
        lane.run(
            lane.change("Bob", |bob| (bob.average, bob.presence) = (Some(160), Presence::Absent)),
        )
    });
    bob.score(|lane| lane.bowl_for(1, "7"));
    assert_eq!(ann.preview(&bob).conflicts.len(), 1);
    let sheet = &ann.save_choosing(&bob, Theirs).record().series.games()[0];
    assert_eq!((sheet.lines[1].score(), sheet.lineup[1].presence), (7, Presence::Bowling));
}

#[test]
fn an_absence_and_its_average_are_filled_in() {
    let (mut ann, mut bob) = sharing(&["Ann", "Bob"], |lane| lane);
    ann.score(|lane| lane.bowl("X"));
    bob.score(|lane| {
        lane.run(lane.change("Bob", |it| (it.average, it.presence) = (Some(160), Presence::Absent)))
    });
    let told = ["Adds Bob’s average: 160.", "Adds Bob’s status in game 1: absent."];
    assert_eq!(ann.preview(&bob).previews[0].sentences, told);
    assert_eq!(ann.save(&bob).record().series.board(0).unwrap().lines[1].max, 150);
}
