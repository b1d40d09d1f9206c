//! Copies that come in backups.

use super::phone::{Phone, library_of, sharing};
use tenpin::format::{Library, Pace, Unreadable, at_once};
use tenpin::store::Choices;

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
