use super::{Bowler, Match, Plan, Season, SeasonError, Settings, Team, Week};
use crate::engine::error::BowlingError;

/// The most edits that can be taken back.
pub const MAX_STEPS: usize = 500;
/// The most bowlers and matches that the steps keep in all, since a new schedule replaces hundreds.
const MAX_KEPT: usize = 2500;

/// The stretch of a list that an edit replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splice<T> {
    /// Where it starts.
    pub at: usize,
    /// How many items stand there now.
    pub count: usize,
    /// What stood there.
    pub old: Vec<T>,
}

impl<T: Clone + PartialEq> Splice<T> {
    fn between(old: &[T], new: &[T]) -> Option<Self> {
        let at = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let (old, new) = (&old[at..], &new[at..]);
        let same = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
        let splice = Self { at, count: new.len() - same, old: old[..old.len() - same].to_vec() };
        (splice.count > 0 || !splice.old.is_empty()).then_some(splice)
    }

    fn put_back(splice: &Option<Self>, list: &mut Vec<T>) -> Result<(), SeasonError> {
        let Some(Self { at, count, old }) = splice else { return Ok(()) };
        let end = at.checked_add(*count).filter(|&end| end <= list.len());
        list.splice(*at..end.ok_or(SeasonError::Inconsistent)?, old.iter().cloned());
        Ok(())
    }
}

/// What it takes to undo one edit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// The edit, in words that follow "Took back".
    pub what: String,
    /// The settings before it.
    pub settings: Option<Settings>,
    /// The teams before it.
    pub teams: Option<Splice<Team>>,
    /// The bowlers before it.
    pub bowlers: Option<Splice<Bowler>>,
    /// The weeks before it.
    pub weeks: Option<Splice<Week>>,
    /// The matches before it.
    pub matches: Option<Splice<Match>>,
}

impl Step {
    fn between(old: &Plan, new: &Plan) -> Self {
        Self {
            what: String::new(),
            settings: (old.settings != new.settings).then(|| old.settings.clone()),
            teams: Splice::between(&old.roster.teams, &new.roster.teams),
            bowlers: Splice::between(&old.roster.bowlers, &new.roster.bowlers),
            weeks: Splice::between(&old.weeks, &new.weeks),
            matches: Splice::between(&old.matches, &new.matches),
        }
    }

    fn kept(&self) -> usize {
        self.bowlers.as_ref().map_or(0, |splice| splice.old.len())
            + self.matches.as_ref().map_or(0, |splice| splice.old.len())
    }
}

impl Season {
    /// The edits that can be taken back, oldest first.
    pub fn undo_steps(&self) -> &[Step] {
        &self.undo
    }

    /// Takes back the last edit, and returns it in words.
    pub fn undo(&mut self) -> Result<String, SeasonError> {
        let step = self.undo.last().ok_or(BowlingError::NothingToUndo)?;
        let mut plan = self.plan.clone();
        if let Some(settings) = &step.settings {
            plan.settings = settings.clone();
        }
        Splice::put_back(&step.teams, &mut plan.roster.teams)?;
        Splice::put_back(&step.bowlers, &mut plan.roster.bowlers)?;
        Splice::put_back(&step.weeks, &mut plan.weeks)?;
        Splice::put_back(&step.matches, &mut plan.matches)?;
        plan.roster.give_ids();
        plan.check_since(&self.plan)?;
        self.check_sheets_stay(&plan)?;
        self.plan = plan;
        Ok(self.undo.pop().map(|step| step.what).unwrap_or_default())
    }

    /// Makes a plan the season's, as one step to undo. Returns whether it differs.
    pub(super) fn commit(&mut self, plan: Plan, what: &str) -> Result<bool, SeasonError> {
        let step = Step::between(&self.plan, &plan);
        if step == Step::default() {
            return Ok(false);
        }
        plan.check_since(&self.plan)?;
        self.check_sheets_stay(&plan)?;
        self.plan = plan;
        self.undo.push(Step { what: what.into(), ..step });
        let mut kept = 0;
        let fits = self.undo.iter().rev().take(MAX_STEPS).take_while(|step| {
            kept += step.kept();
            kept <= MAX_KEPT
        });
        let dropped = self.undo.len() - fits.count().max(1);
        self.undo.drain(..dropped);
        Ok(true)
    }
}
