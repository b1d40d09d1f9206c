//! What a file cannot tell, and what a person says instead.

use super::dates::DateOrder;
use crate::Entrant;
use crate::format::composed;
use std::collections::{BTreeMap, BTreeSet};

/// What a person says where a file does not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answers {
    /// Whose the games with no name are.
    pub whose: String,
    /// How to read a date such as 2/3/2025.
    pub date_order: Option<DateOrder>,
    /// By the number of an [`UnclearLine`], the index of its true reading. `None` leaves it out.
    pub readings: BTreeMap<usize, Option<usize>>,
    /// Names, as the file has them, that are nobody's. Their games are left out.
    pub turned_down: BTreeSet<String>,
}

impl Answers {
    /// `None` until `whose` is a valid name.
    pub(super) fn name(&self) -> Option<String> {
        let entrant = Entrant::named(&composed(&self.whose));
        entrant.check().ok().map(|()| entrant.name)
    }
}

/// A line of notes that can be read in more than one way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnclearLine {
    /// Its number, from 1.
    pub line: usize,
    /// The line as it is written.
    pub text: String,
    /// Each way to read it, in words.
    pub readings: Vec<String>,
}
