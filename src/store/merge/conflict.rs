use crate::format::fingerprint;
use crate::store::facts::Choice;
use std::collections::HashMap;

/// Names a conflict by all that is in dispute, so that a choice never holds for other values.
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

/// Something on which two copies disagree, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The same each time that the merge is planned.
    pub id: ConflictId,
    /// The series or the league.
    pub document: String,
    /// What it is about, such as `Ann’s game 1, frame 3`.
    pub subject: String,
    /// What the copy here has.
    pub mine: String,
    /// What the other copy has.
    pub theirs: String,
    /// What was chosen, if anything yet.
    pub choice: Option<Choice>,
}

impl Conflict {
    /// A conflict with the choice that has been made for it. `place` tells it from others that read
    /// the same.
    pub(crate) fn new(
        place: &str,
        document: String,
        subject: &str,
        [mine, theirs]: [String; 2],
        choices: &Choices,
    ) -> Self {
        let id = ConflictId(fingerprint(&format!("{place}\n{subject}\n{mine}\n{theirs}")));
        Self {
            id,
            document,
            subject: Self::heading(subject),
            mine,
            theirs,
            choice: choices.get(id),
        }
    }

    /// A subject as the start of a line. A name keeps its case.
    pub(super) fn heading(subject: &str) -> String {
        match subject.split_once(' ') {
            Some(("the", rest)) => format!("The {rest}"),
            Some(("game", rest)) => format!("Game {rest}"),
            _ => subject.into(),
        }
    }
}
