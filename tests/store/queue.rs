use crate::device::*;
use std::pin::pin;
use std::rc::Rc;
use tenpin::format::at_once;
use tenpin::store::{Choice, Failure, NotOpened};
use tenpin::{Command, Date, SeriesId};

fn alone() -> (Rc<Disk>, Scorer) {
    let disk = Rc::default();
    let scorer = Scorer::on(&disk, 1);
    (disk, scorer)
}

#[test]
fn a_ball_is_saved_only_once_it_is_on_disk() {
    let (disk, scorer) = alone();
    disk.is_stalled.set(true);
    let mut flush = pin!(scorer.bowl("X").store.flush());
    assert!(!is_done(flush.as_mut()));
    assert_eq!((scorer.state(), disk.cards().len()), ("Saving", 0));
    disk.is_stalled.set(false);
    assert!(is_done(flush));
    assert_eq!((scorer.state(), disk.cards()), ("Saved", vec!["X".into()]));
}

#[test]
fn one_write_is_in_flight_and_the_balls_behind_it_share_the_next() {
    let (disk, scorer) = alone();
    disk.is_stalled.set(true);
    let mut flush = pin!(scorer.bowl("X").store.flush());
    assert!(!is_done(flush.as_mut()));
    scorer.bowl("7").flush();
    scorer.bowl("2").flush();
    assert_eq!(disk.writes.get(), 1);
    assert_eq!(card(&at_once(scorer.store.open(ID)).unwrap()), "X 72");
    disk.is_stalled.set(false);
    assert!(is_done(flush));
    assert_eq!((disk.writes.get(), disk.cards()), (2, vec!["X 72".into()]));
}

#[test]
fn a_failed_write_is_told_and_tried_again() {
    let (disk, scorer) = alone();
    disk.failure.set(Some(Failure::Full));
    let mut flush = pin!(scorer.bowl("X").store.flush());
    for tries in 1..=3 {
        assert!(!is_done(flush.as_mut()));
        assert_eq!((scorer.state(), disk.writes.get()), ("Not saved", tries));
    }
    disk.failure.set(None);
    // A read that works does not say that the ball is saved.
    assert_eq!(at_once(scorer.store.open(SeriesId(2))), Err(NotOpened::Missing("series")));
    assert!(scorer.store.status().is_at_risk());
    assert!(is_done(flush));
    assert_eq!((scorer.state(), disk.cards()), ("Saved", vec!["X".into()]));
}

#[test]
fn what_is_unsaved_outlasts_a_reload() {
    let (disk, scorer) = alone();
    disk.failure.set(Some(Failure::Unreachable));
    assert!(!is_done(pin!(scorer.bowl("X72").store.flush())));
    disk.failure.set(None);
    let reloaded = Scorer::on(&disk, 2);
    assert_eq!(reloaded.state(), "Saving");
    reloaded.bowl("9").flush();
    assert_eq!((disk.cards(), disk.stash.take()), (vec!["X 72 9".into()], String::new()));
}

#[test]
fn what_version_2_left_unsaved_outlasts_the_upgrade() {
    let (disk, scorer) = alone();
    disk.stash.replace(format!("{}\tAnn’s strike\n", scorer.bowl("X").shown().write()));
    Scorer::on(&disk, 2).flush();
    assert_eq!(disk.cards(), ["X"]);
}

#[test]
fn the_loser_of_a_race_overwrites_nothing_and_keeps_its_balls_for_a_choice() {
    let (disk, first, second) = two_tabs();
    second.bowl("34X");
    first.bowl("72").flush();
    second.flush();
    assert_eq!((disk.cards(), second.state()), (vec!["X 72".into(), "X 34 X".into()], "Saved"));
    assert!(second.warnings().contains("until you choose"));
    assert!(at_once(first.store.has_waiting_copy(&ID.to_string())));
    assert_eq!(settle(&first.store, Choice::Mine), ["Ann’s game 1, frame 2: 72 or 34"]);
    assert_eq!(disk.cards(), ["X 72 X"]);
}

#[test]
fn a_newer_record_is_never_overwritten() {
    let (disk, scorer) = alone();
    scorer.bowl("X").flush();
    let newer = r#"{"version":99}"#;
    disk.items.borrow_mut().get_mut(&ID.to_string()).unwrap().text = newer.into();
    scorer.bowl("7").flush();
    scorer.bowl("2").flush();
    settle(&scorer.store, Choice::Mine);
    assert_eq!(disk.items.borrow_mut().remove(&ID.to_string()).unwrap().text, newer);
    assert_eq!(disk.cards(), ["X 72"]);
}

/// Two tabs that have the same strike open.
fn two_tabs() -> (Rc<Disk>, Scorer, Scorer) {
    let (disk, first) = alone();
    first.bowl("X").flush();
    let second = Scorer::on(&disk, 2);
    (disk, first, second)
}

#[test]
fn two_tabs_whose_balls_agree_are_merged_however_many_are_unsaved() {
    let (disk, first, second) = two_tabs();
    first.bowl("X").flush();
    second.bowl("XXXXXXX7").flush();
    assert_eq!((disk.cards(), second.state()), (vec!["X X X X X X X X 7".into()], "Saved"));
}

#[test]
fn a_ball_and_a_new_date_from_two_tabs_are_both_kept_in_either_order() {
    for is_ball_first in [true, false] {
        let (disk, bowler) = alone();
        let [old, new] = [1, 2].map(|day| Date::new(2025, 3, day).ok());
        bowler.bowl("X").run(Command::SetDate(old)).flush();
        let clerk = Scorer::on(&disk, 3);
        let mut tabs = [clerk.run(Command::SetDate(new)), bowler.bowl("7")];
        tabs.rotate_left(is_ball_first.into());
        tabs.iter().for_each(|tab| tab.flush());
        let stored = at_once(clerk.store.open(ID)).unwrap();
        assert_eq!((disk.cards(), stored.series.heading().date), (vec!["X 7".into()], new));
        assert_eq!(bowler.warnings(), "");
    }
}

#[test]
fn a_refusal_that_cannot_be_reconciled_yet_says_so_and_loses_no_ball() {
    let (disk, scorer, clerk) = two_tabs();
    clerk.run(Command::SetPlace("Northside".into())).flush();
    let refused = at_once(scorer.bowl("7").store.flush()).unwrap_err();
    at_once(scorer.store.put_off(refused));
    assert_eq!(scorer.state(), "Not saved");
    Scorer::on(&disk, 4).flush();
    assert_eq!(disk.cards(), ["X 7"]);
}

#[test]
fn a_series_that_went_with_cleared_storage_is_stored_again() {
    let (disk, scorer, _) = two_tabs();
    disk.items.take();
    assert_eq!(at_once(scorer.store.catch_up(scorer.shown())), Ok(scorer.shown()));
    scorer.flush();
    assert_eq!(disk.cards(), ["X"]);
    disk.items.take();
    scorer.bowl("7").flush();
    assert_eq!(disk.cards(), ["X 7"]);
}

#[test]
fn a_deletion_stands_against_another_tabs_ball_until_that_tab_puts_it_back() {
    let (disk, scorer, clerk) = two_tabs();
    scorer.bowl("7");
    at_once(clerk.store.delete(&ID.to_string())).unwrap();
    scorer.flush();
    assert!(scorer.warnings().contains("has deleted this"));
    assert_eq!(at_once(scorer.store.catch_up(scorer.shown())), Err(NotOpened::Missing("series")));
    assert_eq!(disk.cards().len(), 0);
    scorer.store.save_anew(scorer.shown());
    scorer.flush();
    assert_eq!(disk.cards(), ["X 7"]);
}
