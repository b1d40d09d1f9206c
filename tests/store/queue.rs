use crate::device::*;
use std::pin::pin;
use std::rc::Rc;
use tenpin::format::{Pace, at_once};
use tenpin::store::{Event, Failure, NotOpened};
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
    assert_eq!(at_once(scorer.store.open(SeriesId(2))), Err(NotOpened::Missing));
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
fn the_loser_of_a_race_overwrites_nothing_and_names_its_balls() {
    let (disk, first) = alone();
    first.bowl("X").flush();
    let second = Scorer::on(&disk, 2);
    second.bowl("34");
    first.bowl("7").flush();
    second.flush();
    assert_eq!((disk.cards(), second.state()), (vec!["X 7".into()], "Saved"));
    assert!(second.warnings().ends_with("this was not saved: 3, 4."));
}

#[test]
fn too_many_balls_to_name_are_kept_beside_the_other_copy() {
    let (disk, first) = alone();
    let second = Scorer::on(&disk, 2);
    first.bowl("3").flush();
    second.bowl("XXXXXXX").flush();
    assert_eq!(disk.cards(), ["3", "X X X X X X X"]);
    assert!(second.events.borrow().contains(&Event::KeptBeside { from: ID, to: SeriesId(99) }));
    let library = at_once(first.store.library(&Pace::default())).unwrap();
    assert_eq!(at_once(library.doubles(&Pace::default())).len(), 1);
}

#[test]
fn a_newer_record_is_never_overwritten() {
    let (disk, scorer) = alone();
    scorer.bowl("X").flush();
    let newer = r#"{"version":99}"#;
    disk.entries.borrow_mut().get_mut(&ID.to_string()).unwrap().text = newer.into();
    scorer.bowl("7").flush();
    assert_eq!(disk.entries.borrow()[&ID.to_string()].text, newer);
    assert_eq!(card(&at_once(scorer.store.open(SeriesId(99))).unwrap()), "X 7");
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
        bowler.bowl("X").run(Command::SetDate(old), "a date").flush();
        let clerk = Scorer::on(&disk, 3);
        let mut tabs = [clerk.run(Command::SetDate(new), "a date"), bowler.bowl("7")];
        tabs.rotate_left(is_ball_first.into());
        tabs.iter().for_each(|tab| tab.flush());
        let stored = at_once(clerk.store.open(ID)).unwrap();
        assert_eq!((disk.cards(), stored.series.heading().date), (vec!["X 7".into()], new));
        assert_eq!(bowler.warnings(), "");
    }
}

#[test]
fn a_first_game_is_saved_and_followed_with_no_more_of_the_program() {
    let disk = Rc::default();
    let scorer = Scorer::cut_off(&disk, 1);
    assert_eq!(at_once(scorer.store.in_progress(NOW)), Ok(None));
    scorer.bowl("X").flush();
    scorer.bowl("7").flush();
    assert_eq!((disk.cards(), scorer.state()), (vec!["X 7".into()], "Saved"));
    assert_eq!(at_once(scorer.store.catch_up(scorer.shown())), Ok(scorer.shown()));
    assert!(at_once(scorer.store.has_any()));
}

#[test]
fn a_part_that_cannot_load_loses_no_ball() {
    let disk = Rc::default();
    let scorer = Scorer::cut_off(&disk, 1);
    scorer.bowl("X").flush();
    Scorer::on(&disk, 2).run(Command::SetPlace("Northside".into()), "a place").flush();
    assert!(!is_done(pin!(scorer.bowl("7").store.flush())));
    assert_eq!(scorer.store.status().failure, Some(Failure::NotLoaded));

    let still_cut_off = Scorer::cut_off(&disk, 3);
    assert!(!is_done(pin!(still_cut_off.store.flush())));
    assert_eq!(still_cut_off.state(), "Not saved");
    Scorer::on(&disk, 4).flush();
    assert_eq!(disk.cards(), ["X 7"]);
}

#[test]
fn a_series_that_went_with_cleared_storage_is_stored_again() {
    let (disk, scorer, _) = two_tabs();
    disk.entries.take();
    assert_eq!(at_once(scorer.store.catch_up(scorer.shown())), Ok(scorer.shown()));
    scorer.flush();
    assert_eq!(disk.cards(), ["X"]);
    disk.entries.take();
    scorer.bowl("7").flush();
    assert_eq!(disk.cards(), ["X 7"]);
}

#[test]
fn a_deletion_stands_against_another_tabs_ball_until_that_tab_puts_it_back() {
    let (disk, scorer, clerk) = two_tabs();
    scorer.bowl("7");
    at_once(clerk.store.delete(ID)).unwrap();
    scorer.flush();
    assert!(scorer.warnings().ends_with("deleted the series, so this was not saved: 7."));
    assert_eq!(at_once(scorer.store.catch_up(scorer.shown())), Err(NotOpened::Missing));
    assert_eq!(disk.cards().len(), 0);
    scorer.store.save_anew(scorer.shown(), "the series".into());
    scorer.flush();
    assert_eq!(disk.cards(), ["X 7"]);
}
