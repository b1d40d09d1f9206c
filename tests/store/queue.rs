use crate::device::*;
use std::pin::pin;
use std::rc::Rc;
use tenpin::SeriesId;
use tenpin::format::at_once;
use tenpin::store::{Event, Failure};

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
    assert!(at_once(scorer.store.open(SeriesId(2))).is_err());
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
    let gave_way = second.events.borrow().iter().find_map(|event| match event {
        Event::GaveWay { stored, lost } => Some((card(stored), lost.join(" "))),
        _ => None,
    });
    assert_eq!(gave_way, Some(("X 7".into(), "3 4".into())));
}

#[test]
fn too_many_balls_to_name_are_kept_beside_the_other_copy() {
    let (disk, first) = alone();
    let second = Scorer::on(&disk, 2);
    first.bowl("3").flush();
    second.bowl("XXXXXXX").flush();
    assert_eq!(disk.cards(), ["3", "X X X X X X X"]);
    assert!(second.events.borrow().contains(&Event::KeptBeside { from: ID, to: SeriesId(99) }));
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
