//! The open league, and the one way that it changes.

use super::address::{Address, Place};
use crate::engine::season::{ChangedResult, Edit, Plan, SeasonError, SeasonId, Tally};
use crate::store::league::{Desk, Done, NoLeague};
use crate::ui::state::{Notices, Saving};
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::cell::Cell;

thread_local! {
    /// The league that was last left, so that a correction on a match's own sheet is told too.
    static LAST_SEEN: Cell<Option<(SeasonId, Tally)>> = const { Cell::new(None) };
}

/// One signal holds the desk, and all that a view shows is derived from it.
#[derive(Clone, Copy)]
pub struct Office {
    pub id: SeasonId,
    pub desk: ReadSignal<Desk>,
    pub place: Memo<Place>,
    /// The week that is shown.
    pub week: Memo<u32>,
    /// The results that corrections have changed, until they are dismissed.
    pub changed: RwSignal<Vec<ChangedResult>>,
    pub notices: Notices,
    pub saving: Saving,
    set_desk: WriteSignal<Desk>,
    edits: StoredValue<usize>,
    is_retuning: StoredValue<bool>,
}

impl Office {
    pub fn new(desk: Desk) -> Self {
        let (id, address): (_, Memo<Address>) = (desk.season().id(), expect_context());
        let seen = LAST_SEEN.take().filter(|(seen, _)| *seen == id);
        let changed = seen.map(|(_, before)| desk.tally().changes_since(&before));
        let (desk, set_desk) = signal(desk);
        on_cleanup(move || LAST_SEEN.set(desk.try_with_untracked(|own| (id, own.tally().clone()))));
        let place = Memo::new(move |_| address.read().place());
        let week = Memo::new(move |_| {
            let (chosen, desk) = (place.get().week, desk.read());
            let is_real = |&week: &u32| desk.season().plan().week(week).is_ok();
            chosen.filter(is_real).unwrap_or_else(|| desk.tally().current_week())
        });
        let office = Self {
            id,
            desk,
            place,
            week,
            changed: RwSignal::new(changed.unwrap_or_default()),
            notices: expect_context(),
            saving: expect_context(),
            set_desk,
            edits: StoredValue::new(0),
            is_retuning: StoredValue::new(false),
        };
        spawn_local(office.retune());
        office
    }

    pub fn plan<T>(self, read: impl FnOnce(&Plan) -> T) -> T {
        read(self.desk.read().season().plan())
    }

    /// Reads the tally, with the week that is shown.
    pub fn tally<T>(self, read: impl FnOnce(&Tally, u32) -> T) -> T {
        let week = self.week.get();
        read(self.desk.read().tally(), week)
    }

    pub fn href(self, place: Place) -> String {
        Address::League(self.id, place).href()
    }

    /// Carries out an edit, or shows why not. Returns whether it was taken.
    pub fn run(self, edit: Edit) -> bool {
        self.notices.or_refuse(self.apply(edit)).is_some()
    }

    pub fn apply(self, edit: Edit) -> Result<(), SeasonError> {
        let done = self.set_desk.write().apply(edit)?;
        match done {
            Some(done) => self.keep("Done:", done),
            None => self.notices.say(""),
        }
        Ok(())
    }

    pub fn undo(self) {
        let done = self.set_desk.write().undo();
        if let Some(done) = self.notices.or_refuse(done) {
            self.keep("Took back", done);
        }
    }

    /// Gives a bowler another name. The league's sheets take it first, since that write can be refused.
    pub fn rename(self, from: String, to: String) -> Result<(), SeasonError> {
        let mut renamed = self.desk.get_untracked();
        let (sheets, done) = renamed.respell(&from, &to)?;
        spawn_local(async move {
            let (store, pace) = (self.saving.store(), self.notices.pace());
            let written = store.edit(&sheets, &|sheet| sheet.respell(&from, &to), &pace).await;
            if self.notices.or_refuse(written).is_some() {
                match self.set_desk.try_set(renamed) {
                    None => self.keep("Done:", done),
                    Some(closed) => self.save(&closed),
                }
            }
        });
        Ok(())
    }

    /// Ends a dispute between two copies, with the other's side in these weeks.
    pub fn settle(self, key: String, take_theirs: &[u32]) {
        let done = self.set_desk.write().settle(&key, take_theirs);
        let Some(done) = self.notices.or_refuse(done) else { return };
        self.keep("Done:", done);
        let desk = self.desk.get_untracked();
        spawn_local(async move {
            self.notices.or_refuse(self.saving.store().replace_copies(&desk, &[key]).await);
        });
    }

    /// Takes what is stored now. Where storage fails the league goes on, and the alert tells of that.
    pub async fn catch_up(self) -> Result<(), NoLeague> {
        loop {
            let edits = self.edits.get_value();
            match self.saving.store().open_league(self.id).await {
                // What was read lacks an edit that was made meanwhile.
                Ok(_) if edits != self.edits.get_value() => {}
                Ok(stored) => {
                    self.note(stored.tally().changes_since(self.desk.read_untracked().tally()));
                    self.set_desk.set(stored);
                    return Ok(());
                }
                Err(NoLeague::Failed(_)) => return Ok(()),
                Err(gone) => return Err(gone),
            }
        }
    }

    /// Gives the sheets the averages that the league has for them now, one write at a time.
    async fn retune(self) {
        if self.is_retuning.try_update_value(|is| std::mem::replace(is, true)) != Some(false) {
            return;
        }
        let stale = || self.set_desk.try_update_untracked(Desk::stale_sheets);
        while let Some(sheets) = stale().filter(|sheets| !sheets.is_empty()) {
            // The standings do not rest on this, and the next opening tries again.
            let _ = self.saving.store().retune(&sheets).await;
        }
        self.is_retuning.try_set_value(false);
    }

    fn keep(self, doing: &str, Done { what, changed }: Done) {
        self.edits.update_value(|edits| *edits += 1);
        self.save(&self.desk.read_untracked());
        self.note(changed);
        self.notices.say(&format!("{doing} {what}."));
        spawn_local(self.retune());
    }

    fn save(self, desk: &Desk) {
        self.saving.store().save_league(desk);
        self.saving.flush();
    }

    fn note(self, changed: Vec<ChangedResult>) {
        self.changed.update(|list| changed.into_iter().for_each(|result| result.add_to(list)));
    }
}
