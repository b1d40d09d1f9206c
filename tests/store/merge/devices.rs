//! One property for every kind of document: random edits on three devices, and copies swapped in
//! any order.

use super::events::Events;
use super::kinds::{Kind, Leagues, SeriesKind};
use super::model::{Cells, Knowledge, goes_on, is_score, labels};
use super::phone::{Phone, all, drawn, questions};
use crate::support::any_series::Step;
use crate::support::seeded;
use proptest::prelude::*;
use tenpin::format::Library;
use tenpin::store::{Additions, Choice, Choices};

#[derive(Clone)]
struct Device {
    phone: Phone,
    knows: Knowledge,
    /// As it was before the last merge, while that can be undone.
    before_merge: Option<Box<Device>>,
}

/// Answers every question so, also those that an answer brings up.
fn answered(phone: &Phone, copy: &Library, mut answer: impl FnMut() -> Choice) -> Additions {
    let mut choices = Choices::default();
    loop {
        let plan = phone.plan(copy, &choices);
        let Some(open) = plan.conflicts.iter().find(|conflict| conflict.choice.is_none()) else {
            return plan;
        };
        choices.choose(open.id, answer());
    }
}

impl Device {
    fn edit<K: Kind>(&mut self, step: Step) {
        let before = K::cells(&self.phone);
        K::edit(&mut self.phone, step);
        self.knows.note(drawn(), &before, &K::cells(&self.phone));
        self.before_merge = None;
    }

    fn receive<K: Kind>(&mut self, sender: &Self, answer: impl FnMut() -> Choice) {
        let (copy, [mine, theirs]) =
            (K::send(&sender.phone), [&*self, sender].map(|at| K::cells(&at.phone)));
        let open = self.phone.plan(&copy, &Choices::default());
        self.check_questions_are_due::<K>(sender, &open, [&mine, &theirs]);
        for (choice, side, other, cells) in
            [(Choice::Mine, &*self, sender, &mine), (Choice::Theirs, sender, &*self, &theirs)]
        {
            let plan = answered(&self.phone, &copy, || choice);
            let merged = K::cells(self.phone.clone().store(&plan));
            side.check_nothing_is_lost(other, cells, &merged, open.conflicts.is_empty());
            for (label, value) in merged.iter().filter(|(label, _)| is_score(label)) {
                assert!(
                    [mine.get(label), theirs.get(label)].contains(&Some(value)),
                    "{label} is from nowhere"
                );
            }
        }
        let plan = answered(&self.phone, &copy, answer);
        if plan.is_empty() {
            return;
        }
        self.before_merge = Some(Box::new(Self { before_merge: None, ..self.clone() }));
        let merged = K::cells(self.phone.store(&plan));
        assert!(self.phone.plan(&copy, &Choices::default()).is_empty(), "merging again changes it");

        // An answer is a change of its own, and so is what could not stay.
        let (edit, mut knows) = (drawn(), self.knows.clone());
        knows.learn(&sender.knows);
        for label in labels([&mine, &theirs, &merged]) {
            let newest = if sender.knows.has_changed(label, &self.knows) { &theirs } else { &mine };
            let was_asked = !plan.conflicts.is_empty() && mine.get(label) != theirs.get(label);
            if was_asked || merged.get(label) != newest.get(label) {
                knows.touch(edit, label);
            }
        }
        self.knows = knows;
    }

    /// A question needs something that both have changed, or a change that may not stand with others.
    fn check_questions_are_due<K: Kind>(
        &self,
        sender: &Self,
        plan: &Additions,
        cells: [&Cells; 2],
    ) {
        let [mine, theirs] = [(self, sender), (sender, self)]
            .map(|(one, other)| Vec::from_iter(one.knows.changes_since(&other.knows)));
        let is_disputed = |label: &&String| {
            theirs.contains(label) && cells[0].get(*label) != cells[1].get(*label)
        };
        let restricts = |changes: &[&String], own: &Cells, other: &Cells| {
            changes.iter().any(|&label| {
                let is_less =
                    own.get(label).is_none() || goes_on(label, other.get(label), own.get(label));
                is_less || K::RESTRICTING.iter().any(|word| label.contains(word))
            })
        };
        let is_due = mine.iter().any(is_disputed)
            || restricts(&mine, cells[0], cells[1])
            || restricts(&theirs, cells[1], cells[0]);
        assert!(is_due || plan.conflicts.is_empty(), "{:?}", questions(plan));
    }

    /// What this device has entered stays where it wins every question, unless the other has had the
    /// very same and moved on from it.
    fn check_nothing_is_lost(&self, other: &Self, own: &Cells, merged: &Cells, is_unasked: bool) {
        for label in labels([own, merged]) {
            let (was, is) = (own.get(label), merged.get(label));
            let is_superseded =
                other.knows.has_changed(label, &self.knows) && other.knows.has_had(label, was);
            let is_line_whole =
                |total: &str| merged.contains_key(&total.replace("/total", "/frame 10"));
            let is_kept = was == is
                || is_superseded
                || goes_on(label, is, was)
                || (label.ends_with("/total") && is_line_whole(label));
            // Anything but a score goes with what it is inside of, and with the answer to a clash.
            let is_inside = |cells: &Cells| {
                label.rsplit_once('/').is_none_or(|(outer, _)| cells.contains_key(outer))
            };
            let is_checked = if is_score(label) {
                was.is_some()
            } else {
                is_unasked && was.is_some() && is.is_some() && is_inside(own)
            };
            assert!(is_kept || !is_checked, "{label}: {was:?} became {is:?}");
        }
    }
}

fn three_devices<K: Kind>(start: K::Start, shared: &[Step]) -> [Device; 3] {
    let mut first =
        Device { phone: K::start(start), knows: Knowledge::default(), before_merge: None };
    shared.iter().for_each(|&step| first.edit::<K>(step));
    let copy = Device { phone: Phone(K::send(&first.phone)), ..first.clone() };
    [first, copy.clone(), copy]
}

fn check_all_end_the_same<K: Kind>(
    start: K::Start,
    shared: &[Step],
    evening: &[(usize, usize, Step)],
) {
    let mut devices = three_devices::<K>(start, shared);
    let dice = |mut dice: usize| {
        move || {
            dice = dice.rotate_right(1);
            [Choice::Mine, Choice::Theirs][dice % 2]
        }
    };
    for &(at, from, step) in evening {
        match devices.get(from).cloned() {
            Some(sender) => devices[at].receive::<K>(&sender, dice(step.1)),
            None if from == 3 && devices[at].before_merge.is_some() => {
                devices[at] = *devices[at].before_merge.take().unwrap()
            }
            None => devices[at].edit::<K>(step),
        }
    }
    // One gathers all and decides. The others, where they are asked, agree.
    for (from, at, answers) in [
        (1, 0, 5),
        (2, 0, 6),
        (0, 1, usize::MAX),
        (0, 2, usize::MAX),
        (1, 0, usize::MAX),
        (2, 0, usize::MAX),
        (0, 1, usize::MAX),
    ] {
        let sender = devices[from].clone();
        devices[at].receive::<K>(&sender, dice(answers));
    }
    let [one, two, three] = devices.map(|device| K::cells(&device.phone));
    assert_eq!(one, two);
    assert_eq!(two, three);
}

fn check_one_sides_changes_are_taken<K: Kind>(start: K::Start, shared: &[Step], changes: &[Step]) {
    let [mut busy, mut idle, _] = three_devices::<K>(start, shared).map(|device| device.phone);
    changes.iter().for_each(|&step| K::edit(&mut busy, step));
    K::edit_something_else(&mut idle);
    let mut wanted = busy.clone();
    K::edit_something_else(&mut wanted);
    for (phone, sender) in [(&busy, &idle), (&idle, &busy)] {
        let plan = phone.plan(&K::send(sender), &all(Choice::Mine, &Additions::default()));
        assert_eq!(questions(&plan), [""; 0]);
        assert_eq!(K::cells(phone.clone().store(&plan)), K::cells(&wanted));
    }
}

fn step() -> impl Strategy<Value = Step> {
    (prop_oneof![0..40u8, 0..120u8], 0..1000usize, 0..1000usize)
}

macro_rules! properties {
    ($($module:ident: $kind:ty),+) => {$(
        mod $module {
            use super::*;

            proptest! {
                #![proptest_config(seeded(64))]

                #[test]
                fn nothing_is_lost_or_doubled_and_all_end_the_same(
                    start in <$kind>::any(),
                    shared in prop::collection::vec(step(), 0..30),
                    evening in prop::collection::vec((0..3usize, 0..16usize, step()), 0..80),
                ) {
                    check_all_end_the_same::<$kind>(start, &shared, &evening);
                }

                #[test]
                fn what_only_one_side_changed_is_taken_unasked(
                    start in <$kind>::any(),
                    shared in prop::collection::vec(step(), 0..40),
                    changes in prop::collection::vec(step(), 1..30),
                ) {
                    check_one_sides_changes_are_taken::<$kind>(start, &shared, &changes);
                }
            }
        }
    )+};
}

properties!(series: SeriesKind, leagues: Leagues, events: Events);
