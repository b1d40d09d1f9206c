use crate::device::*;
use std::pin::pin;
use std::rc::Rc;
use tenpin::format::{Library, Pace, Record, at_once};
use tenpin::store::{Additions, Choice, Choices, Document, Failure, NotChanged, NotOpened, Undo};
use tenpin::{Ball, Command, Series, SeriesId};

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
fn a_read_is_tried_once_more() {
    let (disk, scorer) = holding(3);
    disk.drops.set(1);
    assert_eq!(library(&scorer).unwrap().records.len(), 3);
    disk.drops.set(2);
    assert_eq!(library(&scorer), Err(Failure::Unreachable));
}

#[test]
fn an_edit_goes_on_from_another_tabs_ball_and_never_overwrites_one() {
    for (balls, outcome, name) in [(1, Ok(vec![]), "Anna"), (9, Err(NotChanged::Overtaken), "Ann")]
    {
        let (disk, scorer) = holding(2);
        let (other, left) = (Scorer::on(&disk, 2), std::cell::Cell::new(balls));
        let rename = |series: &mut Series| {
            if series.id() != ID && left.get() > 0 {
                left.update(|left| left - 1);
                other.bowl("X").flush();
            }
            series.respell("Ann", "Anna")
        };
        assert_eq!(
            at_once(scorer.store.edit(&[ID, SeriesId(2)], &rename, &Pace::default())),
            outcome
        );
        assert_eq!(library(&scorer).unwrap().names(), [name]);
        assert_eq!(disk.cards(), [card(&other.shown()), String::new()]);
    }
}

#[test]
fn a_deleted_series_is_not_brought_back_by_a_retry() {
    let (disk, scorer) = holding(1);
    disk.failure.set(Some(Failure::Full));
    let mut flush = pin!(scorer.bowl("X").store.flush());
    assert!(!is_done(flush.as_mut()));
    disk.failure.set(None);
    at_once(scorer.store.delete(&ID.to_string())).unwrap();
    assert!(is_done(flush));
    assert_eq!((disk.cards().len(), scorer.state()), (0, "Saved"));
}

fn restore(scorer: &Scorer, records: Vec<Record>) -> Result<Undo, NotChanged> {
    let (mut backup, pace) = (Library::default(), Pace::default());
    backup.records = records;
    let additions =
        at_once(library(scorer).unwrap().plan_merge(&backup, &Choices::default(), &pace));
    at_once(scorer.store.add(&additions, &pace))
}

/// Another device's copy, with one more ball and a clock that is years ahead.
fn bowled_on(record: &Record, pins: i32) -> Record {
    let mut record = record.clone();
    record.edit(7, |series| series.apply(0, Command::Bowl(Ball::new(pins)?))).unwrap();
    record.changed = 50 * NOW;
    record
}

#[test]
fn a_restored_series_is_never_the_game_in_progress() {
    let (disk, scorer) = holding(2);
    restore(&scorer, vec![record(3, NOW)]).unwrap();
    assert_eq!(at_once(scorer.store.in_progress(NOW)), Ok(None));
    scorer.bowl("X").flush();
    restore(&scorer, vec![bowled_on(&record(2, 0), 3), record(4, NOW + 1), record(5, 50 * NOW)])
        .unwrap();
    // As an earlier release restored it.
    let ahead = record(6, 50 * NOW).item();
    disk.items.borrow_mut().insert(ahead.key.clone(), ahead);
    assert_eq!(at_once(scorer.store.in_progress(NOW)), Ok(Some(ID)));
}

#[test]
fn nothing_is_stored_while_a_conflict_is_open() {
    let (disk, scorer) = holding(1);
    scorer.bowl("X").flush();
    assert_eq!(restore(&scorer, vec![bowled_on(&record(1, 0), 3)]), Err(NotChanged::Unsettled));
    assert_eq!(disk.cards(), ["X"]);
}

#[test]
fn an_undo_puts_back_the_very_entries_that_were_there() {
    let (disk, scorer) = holding(2);
    scorer.bowl("X").flush();
    let before = disk.items.borrow().clone();
    let restored = restore(&scorer, vec![bowled_on(&scorer.shown(), 3), record(3, 0)]).unwrap();
    let between = disk.items.borrow().clone();
    assert_eq!(disk.cards(), ["X 3", "", ""]);

    let (all, mut choices) = (library(&scorer).unwrap(), Choices::default());
    for conflict in all.plan_combine(SeriesId(2), ID, &choices).unwrap().conflicts {
        choices.choose(conflict.id, Choice::Theirs);
    }
    let combining = all.plan_combine(SeriesId(2), ID, &choices).unwrap();
    let combined = at_once(scorer.store.add(&combining, &Pace::default())).unwrap();
    assert_eq!(disk.cards(), ["X 3", ""]);

    for (undo, items) in [(combined, between), (restored, before)] {
        at_once(scorer.store.undo(&undo, &Pace::default())).unwrap();
        assert_eq!(*disk.items.borrow(), items);
    }
}

#[test]
fn an_undo_never_takes_a_later_ball_along() {
    let (disk, scorer) = holding(0);
    let undo = restore(&scorer, vec![record(1, 0), record(2, 0)]).unwrap();
    let undone = || at_once(scorer.store.undo(&undo, &Pace::default()));
    scorer.bowl("X");
    assert_eq!(undone(), Err(NotChanged::ChangedSince));
    scorer.flush();
    assert_eq!(undone(), Err(NotChanged::ChangedSince));
    assert_eq!(disk.cards(), ["X", ""]);
}

#[test]
fn an_undo_keeps_the_balls_that_were_unsaved_at_the_merge() {
    let (disk, scorer) = holding(1);
    let undo = restore(&scorer, vec![bowled_on(&scorer.bowl("X").shown(), 3)]).unwrap();
    assert_eq!((disk.cards(), scorer.state()), (vec!["X 3".into()], "Saved"));
    at_once(scorer.store.undo(&undo, &Pace::default())).unwrap();
    assert_eq!(disk.cards(), ["X"]);
}

#[test]
fn a_restored_backup_counts_unless_games_here_are_in_none() {
    let changed_at = |time| {
        let mut library = Library::default();
        library.records = vec![record(1, 0)];
        (library.records[0].created, library.records[0].changed) = (1, time);
        library
    };
    assert_eq!(Library::default().last_backup_with(&changed_at(50), None), Some(50));
    let after = [None, Some(10), Some(20), Some(60)];
    let after = after.map(|last| changed_at(20).last_backup_with(&changed_at(50), last));
    assert_eq!(after, [None, Some(10), Some(50), Some(60)]);
}

#[test]
fn a_backup_is_due_once_many_games_came_after_the_last() {
    let mut library = Library::default();
    library.records = (1..=30).map(|id| bowled_on(&record(id, 0), 3)).collect();
    library.records.iter_mut().for_each(|record| record.changed = 0);
    let due = [None, Some(6), Some(7)].map(|backup| library.games_to_back_up(backup));
    assert_eq!(due, [Some(30), Some(24), None]);
    library.records[0].changed = 8;
    assert_eq!(library.games_to_back_up(Some(7)), Some(24));
}
