//! Documents as maps of facts. Each kind of document supplies its facts, its words for them, and
//! the way from facts back to a checked value. Stamping and merging are written once, over this.

mod event;
mod league;
mod map;
pub(super) mod series;
mod stamping;

pub(super) use map::{Facts, Names, Value, in_order};
pub(super) use stamping::{under_aliases, with_aliases};

use crate::engine::ids::Aliases;
use crate::format::fact::Key;

/// Which of two copies' values stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The one that is stored here.
    Mine,
    /// The other copy's.
    Theirs,
}

impl Choice {
    pub(super) fn of<T>(self, [mine, theirs]: [T; 2]) -> T {
        match self {
            Self::Mine => mine,
            Self::Theirs => theirs,
        }
    }

    pub(super) fn mine_if(is_mine: bool) -> Self {
        if is_mine { Self::Mine } else { Self::Theirs }
    }

    /// For what nobody would want to be asked about: either value will do, so long as every device
    /// takes the same. Any value goes before none.
    fn greater(key: Key, [mine, theirs]: [&Facts; 2]) -> Option<Self> {
        Some(Self::mine_if(mine.get(key) > theirs.get(key)))
    }
}

/// What people have entered into a document.
pub(super) trait Content: Clone + PartialEq {
    /// Every fact. Given another state, it may leave out what is the same in both, for speed.
    fn facts(&self, unlike: Option<&Self>) -> Facts;

    fn aliases(&self) -> &Aliases;

    /// Which value stands of two that were both changed, where nobody need be asked.
    fn settle(key: Key, copies: [&Facts; 2]) -> Option<Choice>;

    /// The checked value of merged facts. What is no fact, such as who is up, is as in `self`.
    fn assemble(&self, merging: &Merging) -> Result<Self, Clash>;

    /// The document in a few words.
    fn title(&self) -> String;

    /// The fact under which a difference is told, such as a line for each of its frames. `None` for
    /// one that goes without saying.
    fn topic(key: Key, states: [&Facts; 2]) -> Option<Key>;

    /// What a fact is about, such as `Ann’s average`.
    fn subject(key: Key, names: Names) -> String;

    /// A fact's value in words; `None` where it has none.
    fn wording(key: Key, facts: &Facts, names: Names) -> Option<String>;
}

/// Merged facts, and the copies that they came from.
pub(super) struct Merging<'a> {
    pub facts: &'a Facts,
    /// Mine and theirs.
    pub copies: [&'a Facts; 2],
    pub aliases: &'a Aliases,
}

/// Facts that cannot stand together.
pub(super) enum Clash {
    /// Someone must choose one copy's side of these facts. `sides` are the two in words, where a
    /// list of the facts would not be clear.
    Between { subject: String, keys: Vec<Key>, sides: Option<[String; 2]> },
    /// No smaller choice than a whole copy helps, for this cause.
    Whole(String),
}

impl Merging<'_> {
    fn names(&self) -> Names<'_> {
        Names(self.copies)
    }

    /// A clash between the facts of either copy that `is_part` picks out.
    fn clash(&self, subject: String, is_part: impl Fn(Key, &Value) -> bool) -> Clash {
        let all = self.copies.iter().flat_map(|copy| copy.iter());
        let keys = all.filter(|(key, value)| is_part(*key, value)).map(|(key, _)| key).collect();
        Clash::Between { subject, keys, sides: None }
    }

    /// A text that is still needed, although one copy has dropped it.
    fn text_anywhere(&self, key: Key) -> &str {
        let mut all = [self.facts].into_iter().chain(self.copies);
        all.find_map(|facts| facts.text(key)).unwrap_or_default()
    }
}
