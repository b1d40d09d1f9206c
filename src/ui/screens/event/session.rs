//! The open event, and the one way that it changes.

use super::address::{Address, Place};
use crate::engine::event::{Event, EventError, EventPlan, EventTally};
use crate::store::{NotOpened, OpenEvent};
use crate::ui::state::{Notices, Saving};
use leptos::prelude::*;

/// One signal holds the event, and all that a view shows is derived from it.
#[derive(Clone, Copy)]
pub struct EventSession {
    pub open: ReadSignal<OpenEvent>,
    pub place: Memo<Place>,
    /// The index of the stage that is shown.
    pub stage: Memo<usize>,
    /// False for an event that came by a link.
    pub is_editable: bool,
    pub notices: Notices,
    pub saving: Saving,
    address: Memo<Address>,
    set_open: WriteSignal<OpenEvent>,
    edits: StoredValue<usize>,
}

impl EventSession {
    pub fn new(open: OpenEvent, is_editable: bool) -> Self {
        let ((open, set_open), address): (_, Memo<Address>) = (signal(open), expect_context());
        let place = Memo::new(move |_| address.read().place());
        let stage = Memo::new(move |_| {
            let (chosen, current) = (place.get().stage, open.read().tally().current_stage());
            chosen.unwrap_or(current).min(current)
        });
        let (notices, saving, edits) = (expect_context(), expect_context(), StoredValue::new(0));
        Self { open, place, stage, is_editable, notices, saving, address, set_open, edits }
    }

    /// For views that only show the event.
    pub fn without_controls(self) -> Self {
        Self { is_editable: false, ..self }
    }

    /// Reads what was entered and what follows from it.
    pub fn read<T>(self, read: impl FnOnce(&EventPlan, &EventTally) -> T) -> T {
        let open = self.open.read();
        read(open.event().plan(), open.tally())
    }

    /// A memo of something about the stage that is shown.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&EventPlan, &EventTally, usize) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| {
            let stage = self.stage.get();
            self.read(|plan, tally| read(plan, tally, stage))
        })
    }

    pub fn address_of(self, place: Place) -> Address {
        self.address.get().at(place)
    }

    /// Carries out an edit, which `what` puts into words, or returns why not.
    pub fn apply(
        self,
        what: &str,
        edit: impl FnOnce(&mut Event) -> Result<(), EventError>,
    ) -> Result<(), EventError> {
        let is_changed = self.set_open.write().edit(what, edit)?;
        match is_changed {
            true => self.keep(&format!("Done: {what}.")),
            false => self.notices.say(""),
        }
        Ok(())
    }

    /// The same for a change to the plan.
    pub fn change(
        self,
        what: &str,
        change: impl FnOnce(&mut EventPlan) -> Result<(), EventError>,
    ) -> Result<(), EventError> {
        self.apply(what, |event| event.change(change))
    }

    /// Carries out an edit, or shows why not. Returns whether it was taken.
    pub fn run(self, what: &str, edit: impl FnOnce(&mut Event) -> Result<(), EventError>) -> bool {
        self.notices.or_refuse(self.apply(what, edit)).is_some()
    }

    /// The same for a change to the plan that only the checks can refuse.
    pub fn set(self, what: &str, change: impl FnOnce(&mut EventPlan)) -> bool {
        let change = |plan: &mut EventPlan| {
            change(plan);
            Ok(())
        };
        self.run(what, |event| event.change(change))
    }

    pub fn undo(self) {
        let undone = self.set_open.write().undo();
        if let Some(what) = self.notices.or_refuse(undone) {
            self.keep(&format!("Took back {what}."));
        }
    }

    /// Takes what is stored now. Where storage fails the event goes on, and the alert tells of that.
    pub async fn catch_up(self) -> Result<(), NotOpened> {
        loop {
            let (edits, shown) = (self.edits.get_value(), self.open.get_untracked());
            let stored = self.saving.store().open_event(shown.event().id(), Some(&shown)).await;
            // What went with the site's storage has been queued again.
            self.saving.flush();
            match stored {
                // What was read lacks an edit that was made meanwhile.
                Ok(_) if edits != self.edits.get_value() => {}
                Err(NotOpened::Failed(_)) => return Ok(()),
                stored => return stored.map(|stored| self.set_open.set(stored)),
            }
        }
    }

    fn keep(self, sentence: &str) {
        self.edits.update_value(|edits| *edits += 1);
        self.saving.save(self.open.read_untracked().record());
        self.notices.say(sentence);
    }
}
