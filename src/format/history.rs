use super::fingerprint;

/// How many changes each writer has made to a document. Clocks cannot tell whether one copy grew
/// out of another; these counts can.
///
/// ```
/// let mut old = tenpin::format::History::default();
/// old.count(1);
/// let (mut here, mut there) = (old.clone(), old.clone());
/// here.count(1);
/// there.count(2);
/// assert!(here.includes(&old) && !here.includes(&there) && !there.includes(&here));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct History(Vec<(u32, u32)>);

impl History {
    /// Notes one more change, and returns the history of that change alone.
    ///
    /// A writer is a random number. It must not go back to an older copy and count on from there,
    /// or two different changes would pass for one.
    pub fn count(&mut self, writer: u32) -> Self {
        let change = Self(vec![(writer, self.changes_by(writer).saturating_add(1))]);
        self.add(&change);
        change
    }

    /// Whether this copy has every change that the other has.
    pub fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|&(writer, changes)| self.changes_by(writer) >= changes)
    }

    /// Whether nothing has happened since the document began.
    pub(crate) fn is_start(&self) -> bool {
        matches!(self.0[..], [(_, 1)])
    }

    pub(crate) fn changes_by(&self, writer: u32) -> u32 {
        self.0.binary_search_by_key(&writer, |pair| pair.0).map_or(0, |index| self.0[index].1)
    }

    /// Adds the other's changes to this copy's.
    pub(crate) fn add(&mut self, other: &Self) {
        for &(writer, changes) in &other.0 {
            match self.0.binary_search_by_key(&writer, |pair| pair.0) {
                Ok(index) => self.0[index].1 = changes.max(self.0[index].1),
                Err(index) => self.0.insert(index, (writer, changes)),
            }
        }
    }

    /// One change, by a writer that is made from a text. Two devices that do the same thing describe
    /// it alike, and so record one change.
    pub(crate) fn of_event(event: &str) -> Self {
        Self(vec![((fingerprint(event) as u32).max(1), 1)])
    }

    /// Writers and their counts, in order of the writers.
    pub(crate) fn pairs(&self) -> &[(u32, u32)] {
        &self.0
    }

    pub(crate) fn of_pairs(mut pairs: Vec<(u32, u32)>) -> Self {
        pairs.sort_unstable_by_key(|&(writer, changes)| (writer, std::cmp::Reverse(changes)));
        pairs.dedup_by_key(|pair| pair.0);
        Self(pairs)
    }
}
