//! Undo keeps what each step overwrote. Whole snapshots would grow too fast, and replaying commands
//! would tie stored series to the rules of the release that made them.

use super::change::Change;
use super::{Heading, Line, Series, Sheet};
use crate::engine::error::BowlingError;

/// How many steps a series remembers.
pub const MAX_UNDO: usize = 500;

/// One part of a series, as it was before a step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Restore {
    /// The line at an index of the step's game.
    Line(usize, Box<Line>),
    /// The team that was served.
    Serving(Option<String>),
    /// The whole of the step's game.
    Sheet(Sheet),
    /// The step's game did not exist.
    NoSheet,
    /// The heading.
    Heading(Heading),
    /// The whole of another game, at an index.
    Game(usize, Sheet),
}

/// One change that can be taken back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct UndoStep {
    /// The change in words, such as `Ada’s strike in frame 3`.
    pub what: String,
    /// The index of the game that it was made in.
    pub game: usize,
    /// The line and frame of the ball that it entered, if any.
    pub ball: Option<(usize, usize)>,
    /// What it overwrote.
    pub restores: Vec<Restore>,
}

impl Series {
    /// The steps that can be taken back, oldest first.
    pub fn undo_steps(&self) -> &[UndoStep] {
        &self.undo
    }

    /// Takes back the last change, and returns it.
    pub fn undo(&mut self) -> Result<UndoStep, BowlingError> {
        let (step, older) = self.undo.split_last().ok_or(BowlingError::NothingToUndo)?;
        // A step may come from storage, so the outcome is checked like any other input.
        let (mut heading, mut games) = (self.heading.clone(), self.games.clone());
        for restore in step.restores.iter().cloned() {
            let is_last = step.game.checked_add(1) == Some(games.len());
            let sheet = games.get_mut(step.game).ok_or(BowlingError::Inconsistent)?;
            match restore {
                Restore::Line(index, line) => {
                    *sheet.lines.get_mut(index).ok_or(BowlingError::Inconsistent)? = *line
                }
                Restore::Serving(team) => sheet.serving = team,
                Restore::Sheet(old) => *sheet = old,
                Restore::NoSheet if is_last => drop(games.pop()),
                Restore::NoSheet => return Err(BowlingError::Inconsistent),
                Restore::Heading(old) => heading = old,
                Restore::Game(index, old) => {
                    *games.get_mut(index).ok_or(BowlingError::Inconsistent)? = old
                }
            }
        }
        if older.iter().any(|step| step.game >= games.len()) {
            return Err(BowlingError::Inconsistent);
        }
        let checked = Self::from_parts(self.id(), heading, games, Vec::new())?;
        (self.heading, self.games) = (checked.heading, checked.games);
        self.undo.pop().ok_or(BowlingError::NothingToUndo)
    }

    /// Checks a change and makes it. One that changes nothing leaves no step.
    pub(crate) fn commit(
        &mut self,
        game: usize,
        what: String,
        change: Change,
    ) -> Result<(), BowlingError> {
        let Change { mut heading, sheet, ball } = change;
        let (earlier, later) = (self.games.iter().take(game), self.games.iter().skip(game + 1));
        self.drop_overtaken(&mut heading, earlier.chain([&sheet]).chain(later));
        sheet.check(&heading)?;
        let mut restores =
            self.games.get(game).map_or(vec![Restore::NoSheet], |old| overwritten(old, &sheet));
        if heading != self.heading {
            heading.check()?;
            let mut others = self.games.iter().enumerate().filter(|&(index, _)| index != game);
            others.try_for_each(|(_, other)| other.check(&heading))?;
            // First, since the step's game is gone after a `NoSheet`.
            restores.insert(0, Restore::Heading(std::mem::replace(&mut self.heading, heading)));
        }
        match self.games.get_mut(game) {
            Some(old) => *old = sheet,
            None => self.games.push(sheet),
        }
        self.remember(UndoStep { what, game, ball, restores });
        Ok(())
    }

    /// A copy to work on, for a change that reaches beyond one game.
    pub(crate) fn draft(&self) -> Self {
        Self { id: self.id, heading: self.heading.clone(), games: self.games.clone(), undo: vec![] }
    }

    /// Checks a draft and takes it over as one step, which may have added the game that it is in.
    pub(super) fn adopt(
        &mut self,
        mut draft: Self,
        game: usize,
        what: String,
    ) -> Result<(), BowlingError> {
        self.drop_overtaken(&mut draft.heading, draft.games.iter());
        let Self { heading, games, .. } =
            Self::from_parts(self.id, draft.heading, draft.games, vec![])?;
        let mut restores = Vec::new();
        for (index, new) in games.iter().enumerate() {
            match self.games.get(index) {
                Some(old) if index == game => restores.extend(overwritten(old, new)),
                Some(old) if old != new => restores.push(Restore::Game(index, old.clone())),
                Some(_) => {}
                None if index == game => restores.push(Restore::NoSheet),
                None => return Err(BowlingError::NoSuchGame),
            }
        }
        if heading != self.heading {
            restores.push(Restore::Heading(std::mem::replace(&mut self.heading, heading)));
        }
        self.games = games;
        self.remember(UndoStep { what, game, ball: None, restores });
        Ok(())
    }

    fn remember(&mut self, step: UndoStep) {
        if step.restores.is_empty() {
            return;
        }
        if self.undo.len() == MAX_UNDO {
            self.undo.remove(0);
        }
        self.undo.push(step);
    }
}

fn overwritten(old: &Sheet, new: &Sheet) -> Vec<Restore> {
    if old.lineup != new.lineup || old.ended != new.ended {
        return vec![Restore::Sheet(old.clone())];
    }
    let lines = old.lines.iter().zip(&new.lines).enumerate().filter(|(_, (old, new))| old != new);
    let lines = lines.map(|(index, (old, _))| Restore::Line(index, Box::new(old.clone())));
    lines
        .chain((old.serving != new.serving).then(|| Restore::Serving(old.serving.clone())))
        .collect()
}
