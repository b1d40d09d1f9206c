/// A line of a file that gave no game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unread {
    /// Its number, from 1.
    pub line: usize,
    /// Why, as a sentence.
    pub cause: String,
}
