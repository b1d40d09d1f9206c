use super::{MAX_WEEKS, MatchRules};
use crate::engine::limits::Figure;
use std::ops::RangeInclusive;

/// One of the [`Settings`](super::Settings), with its name and the values that it can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// [`MatchRules::places`].
    Places,
    /// [`MatchRules::games`].
    Games,
    /// [`Settings::weeks`](super::Settings::weeks).
    Weeks,
    /// [`Settings::first_lane`](super::Settings::first_lane).
    FirstLane,
    /// [`Settings::second_half`](super::Settings::second_half).
    SecondHalf,
    /// [`League::basis`](crate::League::basis).
    Basis,
    /// [`League::percent`](crate::League::percent).
    Percent,
    /// [`MatchRules::max_handicap`].
    MaxHandicap,
    /// [`League::absent_penalty`](crate::League::absent_penalty).
    AbsentPenalty,
    /// [`League::vacancy_score`](crate::League::vacancy_score).
    VacancyScore,
    /// [`MatchRules::game_points`].
    GamePoints,
    /// [`MatchRules::series_points`].
    SeriesPoints,
    /// [`Settings::holds_for`](super::Settings::holds_for).
    HoldsFor,
    /// [`MatchRules::awards_forfeits`].
    Forfeits,
    /// [`MatchRules::absent_score`].
    AbsentScore,
    /// [`MatchRules::bowler_game_points`].
    BowlerGamePoints,
    /// [`MatchRules::bowler_series_points`].
    BowlerSeriesPoints,
    /// [`MatchRules::legal_lineup`].
    LegalLineup,
    /// [`MatchRules::earning_margin`].
    EarningMargin,
}

impl Setting {
    /// Every one.
    pub const ALL: [Self; 19] = [
        Self::Places,
        Self::Games,
        Self::Weeks,
        Self::FirstLane,
        Self::SecondHalf,
        Self::Basis,
        Self::Percent,
        Self::MaxHandicap,
        Self::AbsentPenalty,
        Self::VacancyScore,
        Self::GamePoints,
        Self::SeriesPoints,
        Self::HoldsFor,
        Self::Forfeits,
        Self::AbsentScore,
        Self::BowlerGamePoints,
        Self::BowlerSeriesPoints,
        Self::LegalLineup,
        Self::EarningMargin,
    ];

    /// What a form and a season file call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Places => "Bowlers a team",
            Self::Games => "Games a night",
            Self::Weeks => "Number of weeks",
            Self::FirstLane => "First lane",
            Self::SecondHalf => "Second half starts in week",
            Self::Basis => Figure::Basis.name(),
            Self::Percent => Figure::Percent.name(),
            Self::MaxHandicap => "Maximum handicap",
            Self::AbsentPenalty => Figure::AbsentPenalty.name(),
            Self::VacancyScore => Figure::VacancyScore.name(),
            Self::GamePoints => "Points for a game",
            Self::SeriesPoints => "Points for the series",
            Self::HoldsFor => "Entering average holds for",
            Self::Forfeits => "Byes and forfeits",
            Self::AbsentScore => "Absent score",
            Self::BowlerGamePoints => "Bowler points for a game",
            Self::BowlerSeriesPoints => "Bowler points for the series",
            Self::LegalLineup => "Legal lineup",
            Self::EarningMargin => "Earning margin",
        }
    }

    /// The words to choose among; none for a number.
    pub fn choices(self) -> &'static [&'static str] {
        match self {
            Self::Forfeits => &["Earned", "Awarded"],
            Self::AbsentScore => &["Average less pins", "Average less percent", "Fixed"],
            _ => &[],
        }
    }

    /// Whether it is a number of points, which may end in a half.
    pub(crate) fn is_points(self) -> bool {
        use Setting::{BowlerGamePoints, BowlerSeriesPoints, GamePoints, SeriesPoints};
        matches!(self, GamePoints | SeriesPoints | BowlerGamePoints | BowlerSeriesPoints)
    }

    /// The lowest and the highest number, or index of a choice.
    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Places => 1..=MatchRules::MAX_PLACES,
            Self::Games => 1..=MatchRules::MAX_GAMES,
            Self::Weeks => 1..=MAX_WEEKS,
            Self::FirstLane => 1..=200,
            Self::SecondHalf => 2..=MAX_WEEKS,
            Self::Basis => 0..=Figure::Basis.max(),
            Self::Percent => 0..=Figure::Percent.max(),
            Self::MaxHandicap => 0..=Figure::Handicap.max(),
            Self::AbsentPenalty => 0..=Figure::AbsentPenalty.max(),
            Self::VacancyScore => 0..=Figure::VacancyScore.max(),
            Self::GamePoints
            | Self::SeriesPoints
            | Self::BowlerGamePoints
            | Self::BowlerSeriesPoints => 0..=MatchRules::MAX_POINTS,
            Self::HoldsFor => 1..=30,
            Self::Forfeits | Self::AbsentScore => 0..=self.choices().len() as u32 - 1,
            Self::LegalLineup => 0..=MatchRules::MAX_PLACES,
            Self::EarningMargin => 0..=50,
        }
    }
}
