//! How much a series holds, and the range of each number that people type.

/// The most players in a series.
pub const MAX_PLAYERS: usize = 48;
/// The most games in a series.
pub const MAX_GAMES: usize = 30;
/// The most characters in a player's or a team's name.
pub const MAX_NAME: usize = 60;
/// The most characters in a place or note.
pub const MAX_PLACE: usize = 200;

/// A kind of number that people type, with its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// A player's average.
    Average,
    /// A handicap typed directly.
    Handicap,
    /// [`League::basis`](crate::League::basis).
    Basis,
    /// [`League::percent`](crate::League::percent).
    Percent,
    /// [`League::absent_penalty`](crate::League::absent_penalty).
    AbsentPenalty,
    /// [`League::vacancy_score`](crate::League::vacancy_score).
    VacancyScore,
    /// A game's final score.
    Score,
}

impl Figure {
    /// What a form calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Average => "Average",
            Self::Handicap => "Handicap",
            Self::Basis => "Handicap basis",
            Self::Percent => "Handicap percent",
            Self::AbsentPenalty => "Absent penalty",
            Self::VacancyScore => "Vacancy score",
            Self::Score => "Score",
        }
    }

    /// The highest value. The lowest is 0.
    pub fn max(self) -> u32 {
        if self == Self::Percent { 100 } else { 300 }
    }
}
