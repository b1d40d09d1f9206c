//! Copies that come in backups and exports.

use crate::phone::{Phone, library_of, questions, sharing};
use tenpin::format::{Library, Pace, Record, Unreadable, at_once};
use tenpin::store::{Choice, Choices};
use tenpin::{Command, PlayerId};

/// An export keeps a series' id and sheets, and nothing of its past.
fn export(phone: &Phone) -> Library {
    library_of([Record::new(phone.record().series.clone().without_undo(), u64::MAX)])
}

#[test]
fn an_old_export_adds_nothing_whatever_has_changed_since() {
    let (mut ann, _) = sharing(&["Ann", "Bob", "Cy"], |lane| lane.bowl("72 X 9"));
    let old = export(&ann);
    ann.undo().score(|lane| lane.correct(0, 0, "7/")).rename("Ann", "Annie");
    ann.run(Command::RemovePlayer(PlayerId(1)));
    assert!(ann.plan(&old, &Choices::default()).is_empty());
}

#[test]
fn an_export_from_another_phone_merges_and_a_choice_is_remembered() {
    let (mut ann, mut bob) = sharing(&["Ann", "Bob"], |lane| lane.bowl("X"));
    ann.score(|lane| lane.bowl("7"));
    bob.score(|lane| lane.bowl("81 9"));
    assert_eq!(
        questions(&ann.plan(&export(&bob), &Choices::default())),
        ["Bob 1: 7 (7) or 81 (9)"]
    );
    ann.restore_choosing(&export(&bob), Choice::Mine).has("Ann X 9, Bob 7");
}

#[test]
fn a_copy_from_an_export_follows_its_original() {
    let (mut ann, _) = sharing(&["Ann"], |lane| lane.bowl("72"));
    let mut bob = Phone(export(&ann));
    bob.save(ann.score(|lane| lane.bowl("X")));
    bob.save(ann.score(|lane| lane.correct(0, 0, "7/"))).has("Ann 7/ X");
}

#[test]
fn an_edit_to_an_early_export_does_not_replace_a_later_one() {
    let (mut ann, _) = sharing(&["Ann"], |lane| lane.bowl("X"));
    let mut early = Phone(export(&ann));
    early.0.records[0].created = 1;
    early.run(Command::SetPlace("Northside".into()));
    Phone(export(ann.score(|lane| lane.bowl("7")))).save(&early).has("Ann X 7");
}

#[test]
fn a_series_that_is_in_a_backup_twice_is_stored_once() {
    let (mut ann, mut bob) = sharing(&["Ann", "Bob"], |lane| lane);
    let mut stored = ann.clone();
    ann.score(|lane| lane.bowl("X"));
    bob.score(|lane| lane.bowl_for(1, "7"));
    let backup = library_of([&ann, &ann, &bob].map(|phone| phone.record().clone()));
    Phone::default().restore(&backup).has("Ann X, Bob 7");
    assert_eq!(stored.plan(&backup, &Choices::default()).updated.len(), 1);
    stored.restore(&backup).has("Ann X, Bob 7");
}

#[test]
fn a_series_whose_id_is_held_by_a_damaged_record_is_still_one() {
    let (mut ann, _) = sharing(&["Ann"], |lane| lane.bowl("X"));
    let mut bob = Phone::default();
    bob.0.add_stored(ann.record().series.id().to_string(), "{".into());
    bob.save(&ann).save(ann.score(|lane| lane.bowl("7"))).has("Ann X 7");
}

#[test]
fn unreadable_records_are_kept_once_and_report_progress() {
    let mut backup = Library::default();
    let kept = |number| Unreadable { key: "k".into(), text: format!("{{{}", number % 5000) };
    backup.unreadable.extend((0..10_000).map(kept));
    let percents = std::rc::Rc::new(std::cell::RefCell::new(Vec::new()));
    let seen = percents.clone();
    let pace = Pace::new(move |percent| {
        seen.borrow_mut().push(percent);
        Box::pin(async {})
    });
    let additions = at_once(Library::default().plan_merge(&backup, &Choices::default(), &pace));
    assert_eq!(additions.unreadable.len(), 5000);
    assert!(percents.borrow().contains(&50));
}
