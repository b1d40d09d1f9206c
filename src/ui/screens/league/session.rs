//! The open league, and the one way that it changes.

use super::address::{Address, Place};
use crate::engine::season::{ChangedResult, Edit, Plan, SeasonError, SeasonId, Tally};
use crate::format::season::SharedLeague;
use crate::store::{Done, NotOpened, OpenLeague};
use crate::ui::state::{Notices, Saving};
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::cell::Cell;
use std::sync::Arc;

thread_local! {
    /// The league that was last left, so that a correction on a match's own sheet is told too.
    static LAST_SEEN: Cell<Option<(SeasonId, Tally)>> = const { Cell::new(None) };
}

/// One signal holds the league, and all that a view shows is derived from it.
#[derive(Clone, Copy)]
pub struct LeagueSession {
    pub id: SeasonId,
    pub open: ReadSignal<OpenLeague>,
    pub place: Memo<Place>,
    /// The week that is shown.
    pub week: Memo<u32>,
    /// The results that corrections have changed, until they are dismissed.
    pub changed: RwSignal<Vec<ChangedResult>>,
    /// False in a copy that is only for reading.
    pub is_secretary: bool,
    pub notices: Notices,
    pub saving: Saving,
    /// A bowler's copy, which takes what a captain types.
    copy: Option<RwSignal<SharedLeague>>,
    set_open: WriteSignal<OpenLeague>,
    edits: StoredValue<usize>,
}

impl LeagueSession {
    pub fn new(open: OpenLeague) -> Self {
        let (id, address): (_, Memo<Address>) = (open.season().id(), expect_context());
        let seen = LAST_SEEN.take().filter(|(seen, _)| *seen == id);
        let changed = seen.map(|(_, before)| open.tally().changes_since(&before));
        let (open, set_open) = signal(open);
        on_cleanup(move || {
            LAST_SEEN.set(open.try_with_untracked(|league| (id, league.tally().clone())))
        });
        let place = Memo::new(move |_| address.read().place());
        let week = Memo::new(move |_| {
            let (chosen, open) = (place.get().week, open.read());
            let is_real = |&week: &u32| open.season().plan().week(week).is_ok();
            chosen.filter(is_real).unwrap_or_else(|| open.tally().current_week())
        });
        Self {
            id,
            open,
            place,
            week,
            changed: RwSignal::new(changed.unwrap_or_default()),
            is_secretary: true,
            notices: expect_context(),
            saving: expect_context(),
            copy: None,
            set_open,
            edits: StoredValue::new(0),
        }
    }

    pub fn of_copy(open: OpenLeague, copy: RwSignal<SharedLeague>) -> Self {
        Self { is_secretary: false, copy: Some(copy), ..Self::new(open) }
    }

    pub fn plan<T>(self, read: impl FnOnce(&Plan) -> T) -> T {
        read(self.open.read().season().plan())
    }

    /// Reads the tally, with the week that is shown.
    pub fn tally<T>(self, read: impl FnOnce(&Tally, u32) -> T) -> T {
        let week = self.week.get();
        read(self.open.read().tally(), week)
    }

    pub fn href(self, place: Place) -> String {
        Address::League(self.id, place).href()
    }

    /// Carries out an edit, or shows why not. Returns whether it was taken.
    pub fn run(self, edit: Edit) -> bool {
        self.notices.or_refuse(self.apply(edit)).is_some()
    }

    pub fn apply(self, edit: Edit) -> Result<(), SeasonError> {
        let done = self.set_open.write().apply(edit)?;
        match done {
            Some(done) => self.keep("Done:", done),
            None => self.notices.say(""),
        }
        Ok(())
    }

    pub fn undo(self) {
        let done = self.set_open.write().undo();
        if let Some(done) = self.notices.or_refuse(done) {
            self.keep("Took back", done);
        }
    }

    /// Gives a bowler another name, here and on the league's sheets.
    pub fn rename(self, from: String, to: String) -> Result<(), SeasonError> {
        let (sheets, done) = self.set_open.write().respell(&from, &to)?;
        self.keep("Done:", done);
        spawn_local(async move {
            let (store, pace) = (self.saving.store(), self.notices.pace());
            self.notices
                .or_refuse(store.edit(&sheets, &|sheet| sheet.respell(&from, &to), &pace).await);
            self.saving.flush();
        });
        Ok(())
    }

    /// Takes what is stored now. Where storage fails the league goes on, and the alert tells of that.
    pub async fn catch_up(self) -> Result<(), NotOpened> {
        loop {
            let (edits, shown) = (self.edits.get_value(), self.open.get_untracked());
            let stored = self.saving.store().catch_up_league(&shown).await;
            // What went with the site's storage has been queued again.
            self.saving.flush();
            match stored {
                // What was read lacks an edit that was made meanwhile.
                Ok(_) if edits != self.edits.get_value() => {}
                Ok(stored) => {
                    self.note(stored.tally().changes_since(shown.tally()));
                    self.set_open.set(stored);
                    return Ok(());
                }
                Err(NotOpened::Failed(_)) => return Ok(()),
                Err(gone) => return Err(gone),
            }
        }
    }

    fn keep(self, doing: &str, Done { what, changed }: Done) {
        self.edits.update_value(|edits| *edits += 1);
        match self.copy {
            None => self.saving.save(self.open.read_untracked().record()),
            Some(copy) => {
                copy.write().note_typed(self.open.read_untracked().season());
                self.saving.save(Arc::new(copy.get_untracked()));
            }
        }
        self.note(changed);
        self.notices.say(&format!("{doing} {what}."));
    }

    fn note(self, changed: Vec<ChangedResult>) {
        self.changed.update(|list| changed.into_iter().for_each(|result| result.add_to(list)));
    }
}
