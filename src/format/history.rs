/// How many changes each writer has made to a series. Clocks cannot tell whether one copy grew out
/// of another; these counts can.
///
/// ```
/// let mut old = tenpin::format::History::default();
/// old.count(1);
/// let (mut here, mut there) = (old.clone(), old.clone());
/// here.count(1);
/// there.count(2);
/// assert!(here.includes(&old) && !here.includes(&there) && !there.includes(&here));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(pub(crate) Vec<(u32, u32)>);

/// The writer under which a file that has grown counts its additions.
const IMPORTER: u32 = 0;

impl History {
    /// Notes one more change. A writer is a random number that only ever continues its own last copy.
    pub fn count(&mut self, writer: u32) {
        match self.0.iter_mut().find(|(known, _)| *known == writer) {
            Some((_, changes)) => *changes = changes.saturating_add(1),
            None => self.0.push((writer, 1)),
        }
    }

    /// Whether this copy has every change that the other has.
    pub fn includes(&self, other: &Self) -> bool {
        let has = |&(writer, changes): &(u32, u32)| {
            self.0.iter().any(|own| own.0 == writer && own.1 >= changes)
        };
        other.0.iter().all(has)
    }

    /// Adds the other's changes to this copy's.
    pub(crate) fn add(&mut self, other: &Self) {
        for &(writer, changes) in &other.0 {
            match self.0.iter_mut().find(|(known, _)| *known == writer) {
                Some((_, own)) => *own = changes.max(*own),
                None => self.0.push((writer, changes)),
            }
        }
    }

    /// One change, by a writer that is made from a fingerprint.
    pub(crate) fn of_one(fingerprint: u64) -> Self {
        Self(vec![((fingerprint as u32).max(IMPORTER + 1), 1)])
    }

    /// Who first changed the series, other than by a score file.
    pub(crate) fn first_writer(&self) -> Option<u32> {
        self.0.iter().map(|&(writer, _)| writer).find(|&writer| writer != IMPORTER)
    }

    /// Whether someone has changed both copies, or the copy that they grew from.
    pub(crate) fn shares_a_writer(&self, other: &Self) -> bool {
        let writers = self.0.iter().map(|&(writer, _)| writer);
        writers.filter(|&own| own != IMPORTER).any(|own| other.0.iter().any(|it| it.0 == own))
    }

    /// Whether all that the series holds came from score files.
    pub(crate) fn is_only_imported(&self) -> bool {
        self.0.iter().all(|&(writer, _)| writer == IMPORTER)
    }

    /// Who counts a change that a file makes at a time. Once someone has edited the series, its
    /// copies are told apart by their histories alone, so each import needs a writer of its own.
    pub(crate) fn writer_for_a_file(&self, now: u64) -> u32 {
        if self.is_only_imported() { IMPORTER } else { (now as u32).max(IMPORTER + 1) }
    }

    pub(crate) fn imported_again(&self) -> Self {
        let mut history = self.clone();
        history.count(IMPORTER);
        history
    }
}
