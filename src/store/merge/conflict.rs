use super::preview::title;
use crate::format::fingerprint;
use crate::format::past::entered;
use crate::{Line, Series};
use std::collections::HashMap;

/// Which of two lines stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The one that is stored here.
    Mine,
    /// The other copy's.
    Theirs,
}

/// Names a conflict by all that is in dispute, so that a choice never holds for other balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConflictId(pub u64);

/// What the person has chosen so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices(HashMap<ConflictId, Choice>);

impl Choices {
    /// Notes a choice, in place of any earlier one.
    pub fn choose(&mut self, conflict: ConflictId, choice: Choice) {
        self.0.insert(conflict, choice);
    }

    /// The choice for a conflict, once it is made.
    pub fn get(&self, conflict: ConflictId) -> Option<Choice> {
        self.0.get(&conflict).copied()
    }
}

/// A line on which two copies disagree.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The same each time that the merge is planned.
    pub id: ConflictId,
    /// The series in words.
    pub series: String,
    /// The index of the game.
    pub game: usize,
    /// Whose line it is.
    pub name: String,
    /// The line here; `None` where it was removed.
    pub mine: Option<Line>,
    /// The line in the other copy; `None` where it was removed.
    pub theirs: Option<Line>,
    /// What was chosen, if anything yet.
    pub choice: Option<Choice>,
}

impl Conflict {
    /// A conflict in a stored series, with the choice that has been made for it.
    pub fn new(
        series: &Series,
        game: usize,
        name: &str,
        mine: Option<Line>,
        theirs: Option<Line>,
        choices: &Choices,
    ) -> Self {
        let balls = [&mine, &theirs].map(|line| line.as_ref().map(entered));
        let id = ConflictId(fingerprint(&format!("{} {game} {name} {balls:?}", series.id())));
        let (series, name) = (title(series), name.into());
        Self { id, series, game, name, mine, theirs, choice: choices.get(id) }
    }
}
