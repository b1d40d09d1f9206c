//! Records which facts an edit changes, so that no merge has to guess.

use super::{Content, Facts};
use crate::engine::event::{Event, EventError};
use crate::engine::ids::{Aliases, Seed};
use crate::engine::season::Season;
use crate::format::event::EventRecord;
use crate::format::fact::Key;
use crate::format::season::SeasonRecord;
use crate::format::stamps::Stamps;
use crate::format::{History, Record};
use crate::{BowlingError, Series};

impl Record {
    /// Changes the series, and stamps each fact that this changes. `writer` is a random number: see
    /// [`History::count`]. An edit that is refused or changes nothing counts for nothing.
    ///
    /// ```
    /// use tenpin::{Ball, Command, Series, format::Record};
    ///
    /// let shared = Record::new(Series::of(&["Ada"])?, 0);
    /// let mut record = shared.clone();
    /// record.edit(7, |series| series.apply(0, Command::Bowl(Ball::new(9)?)))?;
    /// assert!(!shared.history.includes(&record.history));
    /// # Ok::<(), tenpin::BowlingError>(())
    /// ```
    pub fn edit<T>(&mut self, writer: u32, edit: impl FnOnce(&mut Series) -> T) -> T {
        let before = self.series.draft();
        self.series.heading.seed = seed(&self.history, writer);
        let result = edit(&mut self.series);
        if before.heading() != self.series.heading() || before.games() != self.series.games() {
            stamp(&before, &self.series, &self.history.count(writer), &mut self.stamps);
        }
        result
    }
}

impl SeasonRecord {
    /// Changes the season, as [`Record::edit`] changes a series.
    pub fn edit<T>(&mut self, writer: u32, edit: impl FnOnce(&mut Season) -> T) -> T {
        let before = self.season.plan().clone();
        self.season.seed = seed(&self.history, writer);
        let result = edit(&mut self.season);
        if before != *self.season.plan() {
            stamp(&before, self.season.plan(), &self.history.count(writer), &mut self.stamps);
        }
        result
    }
}

impl EventRecord {
    /// Changes the event, as [`Record::edit`] changes a series, in one step to undo that `what` puts
    /// into words. Returns whether anything changed. A refusal changes nothing.
    pub fn edit(
        &mut self,
        writer: u32,
        what: &str,
        edit: impl FnOnce(&mut Event) -> Result<(), EventError>,
    ) -> Result<bool, EventError> {
        let before = self.event.plan.clone();
        self.event.plan.seed = seed(&self.history, writer);
        if let Err(refusal) = edit(&mut self.event) {
            self.event.plan = before;
            return Err(refusal);
        }
        let is_changed = before != self.event.plan;
        if is_changed {
            self.add_step(what, &before);
            stamp(&before, &self.event.plan, &self.history.count(writer), &mut self.stamps);
        }
        Ok(is_changed)
    }

    /// Takes back the last edit, which is a new change, and returns it in words.
    pub fn undo(&mut self, writer: u32) -> Result<String, EventError> {
        let (what, plan) = self.take_step().ok_or(BowlingError::NothingToUndo)?;
        stamp(&self.event.plan, &plan, &self.history.count(writer), &mut self.stamps);
        self.event.plan = plan;
        Ok(what)
    }
}

/// Never the same for two edits, and never 0.
fn seed(history: &History, writer: u32) -> Seed {
    Seed(u64::from(writer) << 32 | u64::from(history.changes_by(writer).saturating_add(1)))
}

fn stamp<C: Content>(before: &C, after: &C, change: &History, stamps: &mut Stamps) {
    let aliases = after.aliases();
    if aliases != before.aliases() {
        *stamps = under_aliases(stamps, aliases);
    }
    let [old, new] = [(before, after), (after, before)]
        .map(|(state, other)| with_aliases(state.facts(Some(other)), aliases));
    stamps.changed.extend(old.differing(&new).map(|key| (key, change.clone())));
}

fn lowest(key: Key, aliases: &Aliases) -> Key {
    key.of_team(aliases.lowest(key.team)).of_person(aliases.lowest(key.person))
}

/// The facts with the lowest of its aliases for each id.
pub(crate) fn with_aliases(facts: Facts, aliases: &Aliases) -> Facts {
    if aliases.pairs().next().is_none() {
        return facts;
    }
    let mut renamed = Facts::default();
    for (key, mut value) in facts.0 {
        value.ids.iter_mut().for_each(|id| *id = aliases.lowest(*id));
        renamed.0.entry(lowest(key, aliases)).or_insert(value);
    }
    renamed
}

/// The same for stamps. Where two facts become one, a copy must have seen both.
pub(crate) fn under_aliases(stamps: &Stamps, aliases: &Aliases) -> Stamps {
    let mut renamed = Stamps::starting(&stamps.first);
    for (&key, stamp) in &stamps.changed {
        renamed.changed.entry(lowest(key, aliases)).or_default().add(stamp);
    }
    renamed
}
