//! Copies that meet by link.

use crate::phone::{Phone, sharing};
use crate::support::lane::{Lane, entrant};
use tenpin::store::Choice::{Mine, Theirs};
use tenpin::{Command, Date, Entrant, League, PlayerId, Presence, Scoring, Statistics};

fn add(name: &str) -> Command {
    Command::AddPlayer { entrant: Entrant::named(name), skip: false }
}

fn remove(player: u32) -> Command {
    Command::RemovePlayer(PlayerId(player))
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
fn a_rename_or_a_label_here_stays_while_the_sender_bowls_on() {
    let (mut sender, mut saver) = sharing(&["Ann"], |lane| lane.total(0, 300));
    saver.rename("Ann", "Annie").run(Command::SetPlace("League".into()));
    sender.score(|lane| lane.run(Command::NextGame).total(0, 150));
    sender
        .run(Command::SetPlace("Lane 7".into()))
        .run(Command::SetDate(Date::new(2025, 3, 14).ok()));
    let told = ["Sets the date to 2025-03-14.", "Adds Annie’s game 2: 150."];
    assert_eq!(saver.preview(&sender).previews[0].sentences, told);
    saver.clone().save(&sender).has("Annie 300 / Annie 150");
    saver.in_version_1().save(&sender.in_version_1()).has("Annie 300 / Annie 150");

    // The sender has now seen the rename, and kept its own name. That is no reason to lose it here.
    saver.run(Command::NextGame).score(|lane| lane.total(0, 150));
    sender.run(Command::NextGame).score(|lane| lane.bowl("X"));
    saver.run(Command::NextGame).score(|lane| lane.bowl("X 7"));
    sender.save(&saver).score(|lane| lane.bowl("2")).has("Ann 300 / Ann 150 / Ann X 72");
    saver.save(&sender).has("Annie 300 / Annie 150 / Annie X 72");
    assert_eq!(saver.record().series.heading().place, "League");
}

#[test]
fn a_copy_with_all_the_changes_stands_and_says_what_it_replaces() {
    let (mut ann, mut bob) = sharing(&["Ann", "Bob", "Cy"], |lane| lane.bowl("72 X 9"));
    ann.score(|lane| lane.correct(0, 0, "7/")).rename("Bob", "Rob").run(remove(2));
    let preview = bob.preview(&ann);
    let told = [
        "Renames Bob to Rob.",
        "Changes Ann’s game 1 from 72 (9) to 7/ (10).",
        "Removes Cy’s game 1: 9 (9).",
    ];
    assert_eq!(preview.previews[0].sentences, told);
    assert_eq!(preview.corrected_games, 1);
    assert!(ann.preview(&bob).is_empty());
    bob.save(&ann).has("Ann 7/, Rob X");
}

#[test]
fn different_balls_wait_for_a_choice() {
    let (mut ann, mut bob) = sharing(&["Ann", "Bob"], |lane| lane.bowl("X X"));
    ann.score(|lane| lane.bowl("72"));
    bob.score(|lane| lane.bowl("81 9"));
    assert_eq!(ann.questions(&bob), ["Ann 1: X 72 (28) or X 81 (28)"]);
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
    assert_eq!(ann.questions(&bob), ["Ann 1: 7 (7) or 81 (9)"]);
}

#[test]
fn what_one_side_took_back_is_never_put_back_unasked() {
    let shared = || {
        let (ann, mut bob) = sharing(&["Ann", "Bob", "Cy"], |lane| lane.bowl("X X 72"));
        bob.score(|lane| lane.bowl("9"));
        (ann, bob)
    };
    let check = |ann: &mut Phone, bob: &Phone, mine: &str, result: &str| {
        assert_eq!(ann.questions(bob), [format!("Cy 1: {mine} or 72 (9)")]);
        assert_eq!(bob.questions(ann), [format!("Cy 1: 72 (9) or {mine}")]);
        bob.clone().save_choosing(ann, Theirs).has(result);
        ann.clone().save_choosing(bob, Theirs).has("Ann X 9, Bob X, Cy 72");
        ann.save_choosing(bob, Mine).has(result);
    };
    let (mut ann, bob) = shared();
    check(ann.undo(), &bob, "7 (7)", "Ann X 9, Bob X, Cy 7");
    let (mut ann, bob) = shared();
    check(ann.score(|lane| lane.correct(2, 0, "7")), &bob, "7 (7)", "Ann X 9, Bob X, Cy 7");
    let (mut ann, bob) = shared();
    check(ann.score(|lane| lane.correct(2, 0, "7/")), &bob, "7/ (10)", "Ann X 9, Bob X, Cy 7/");
    let (mut ann, bob) = shared();
    check(ann.rename("Cy", "Cyril").run(remove(2)), &bob, "removed", "Ann X 9, Bob X");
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
    ann.run(remove(2)).run(add("Dee"));
    bob.score(|lane| lane.bowl("X"));
    bob.clone().save(&ann).has("Ann X, Bob, Dee");
    ann.save(&bob).has("Ann X, Bob, Dee");
}

#[test]
fn players_added_on_each_side_stay_two_and_one_added_on_both_is_one() {
    let (mut ann, mut bob) = sharing(&["Ann"], |lane| lane.bowl("X"));
    ann.run(add("Cy")).run(add("Eli")).score(|lane| lane.bowl("9-"));
    bob.run(add("Dee")).run(add("Flo")).run(add("eli")).score(|lane| lane.bowl("8- 7- 6-"));
    let all = "Ann X, Cy 9-, Eli 6-, Dee 8-, Flo 7-";
    ann.in_version_1().save(&bob.in_version_1()).has(all);
    ann.save(&bob).has(all);

    // Not even the same balls make them one.
    let (mut ann, mut bob) = sharing(&["Ann"], |lane| lane.bowl("X"));
    ann.run(add("Cy")).score(|lane| lane.bowl("X"));
    bob.run(add("Dee")).score(|lane| lane.bowl("X"));
    ann.save(&bob).has("Ann X, Cy X, Dee X");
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
    bob.rename("Ann", "Sue").run(add("Ann")).score(|lane| lane.bowl("9"));
    ann.save(&bob).has("Ann X 7, Ann (2) 9");
}

#[test]
fn two_spellings_made_one_on_one_side_count_once() {
    let (mut ann, mut bob) = sharing(&["Jon", "Bob"], |lane| {
        lane.total(0, 150).total(1, 100).run(Command::NextGame).run(add("John")).run(remove(0))
    });
    ann.edit(|series| series.respell("Jon", "John")).unwrap();
    bob.score(|lane| lane.total(1, 160));
    let sent = ann.clone();
    ann.save(&bob).has("John 150, Bob 100 / Bob, John 160");
    bob.save(&sent).has("Jon 150, Bob 100 / Bob, John 160");
}

#[test]
fn a_baker_team_keeps_its_line_under_another_name() {
    let teams = [entrant("Ann", "Red", None), entrant("Bob", "Blue", None)];
    let mut ann = Phone::starting(Lane::new(Scoring::Baker, League::default(), &teams).0);
    let mut bob = Phone::default();
    bob.save(ann.score(|lane| lane.bowl("X X")));
    ann.score(|lane| lane.run(lane.change("Ann", |entrant| entrant.team = "Reds".into())));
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
    assert_eq!(ann.questions(&bob), ["Bob 1: 299 or X X X X X X X X X XXX (300)"]);
    ann.save_choosing(&bob, Mine).has("Ann X X X X X X X X X XXX, Bob 299");
}

#[test]
fn sitting_out_and_an_early_end_give_way_to_balls() {
    let (mut ann, mut bob) = sharing(&["Ann", "Bob"], |lane| lane);
    ann.score(|lane| lane.bowl("X")).run(Command::SitOut(PlayerId(1))).run(Command::EndGame);
    bob.score(|lane| lane.bowl_for(1, "7"));
    let sheet = &ann.save(&bob).record().series.games()[0];
    assert_eq!((sheet.ended, sheet.lineup[1].presence), (false, Presence::Bowling));
}

#[test]
fn an_absence_and_its_average_are_filled_in() {
    let (mut ann, mut bob) = sharing(&["Ann", "Bob"], |lane| lane);
    ann.score(|lane| lane.bowl("X"));
    bob.score(|lane| {
        lane.run(lane.change("Bob", |it| (it.average, it.presence) = (Some(160), Presence::Absent)))
    });
    let told = ["Sets Bob’s average to 160.", "Changes Bob’s game 1: absent."];
    assert_eq!(ann.preview(&bob).previews[0].sentences, told);
    assert_eq!(ann.save(&bob).record().series.board(0).unwrap().lines[1].max, 150);
}
