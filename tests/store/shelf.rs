use crate::device::*;
use std::pin::pin;
use std::rc::Rc;
use tenpin::format::{Library, Pace, at_once};
use tenpin::store::{Additions, Failure, NotChanged, NotOpened};
use tenpin::{Series, SeriesId};

const HOUR: u64 = 3_600_000;

fn holding(count: u64) -> (Rc<Disk>, Scorer) {
    let disk = Rc::default();
    let (scorer, mut additions) = (Scorer::on(&disk, 1), Additions::default());
    additions.added = (1..=count).map(|id| record(id, id * HOUR)).collect();
    at_once(scorer.store.add(&additions, &Pace::default())).unwrap();
    (disk, scorer)
}

fn library(scorer: &Scorer) -> Result<Library, Failure> {
    at_once(scorer.store.library(&Pace::default()))
}

#[test]
fn the_library_has_every_page_and_this_tabs_unsaved_balls() {
    let (_, scorer) = holding(5);
    let cards: Vec<String> = library(scorer.bowl("X")).unwrap().records.iter().map(card).collect();
    assert_eq!(cards, ["", "", "", "", "X"]);
}

#[test]
fn a_failed_read_is_no_empty_library() {
    let (disk, scorer) = holding(1);
    disk.failure.set(Some(Failure::Unreachable));
    assert_eq!(library(&scorer), Err(Failure::Unreachable));
    assert_eq!(at_once(scorer.store.open(ID)), Err(NotOpened::Failed(Failure::Unreachable)));
}

#[test]
fn where_storage_is_blocked_the_library_is_what_this_tab_has() {
    let (disk, scorer) = holding(0);
    disk.failure.set(Some(Failure::Blocked));
    assert_eq!(card(&library(scorer.bowl("X")).unwrap().records[0]), "X");
}

#[test]
fn the_latest_series_is_in_progress_for_twelve_hours() {
    let (_, scorer) = holding(3);
    assert_eq!(at_once(scorer.store.in_progress(15 * HOUR - 1)), Ok(Some(SeriesId(3))));
    assert_eq!(at_once(scorer.store.in_progress(15 * HOUR)), Ok(None));
}

#[test]
fn an_edit_that_another_tab_overtakes_changes_nothing() {
    let (disk, scorer) = holding(2);
    let other = Scorer::on(&disk, 2);
    let rename = |series: &mut Series| {
        if series.id() != ID {
            other.bowl("X").flush();
        }
        series.respell("Ann", "Anna")
    };
    let edited = at_once(scorer.store.edit(&[ID, SeriesId(2)], &rename, &Pace::default()));
    assert_eq!(edited, Err(NotChanged::Overtaken));
    assert_eq!(library(&scorer).unwrap().names(), ["Ann"]);
    assert_eq!(disk.cards(), ["X", ""]);
}

#[test]
fn a_deleted_series_is_not_brought_back_by_a_retry() {
    let (disk, scorer) = holding(1);
    disk.failure.set(Some(Failure::Full));
    let mut flush = pin!(scorer.bowl("X").store.flush());
    assert!(!is_done(flush.as_mut()));
    disk.failure.set(None);
    at_once(scorer.store.delete(ID)).unwrap();
    assert!(is_done(flush));
    assert_eq!((disk.cards().len(), scorer.state()), (0, "Saved"));
}
