use super::{MAX_WEEKS, MatchRules, Roster, SeasonError};
use crate::engine::limits::Figure;
use crate::engine::series::League;
use std::ops::RangeInclusive;

/// What a league decides before its first night.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The league's name.
    pub name: String,
    /// The handicap, the absent penalty and the vacancy score.
    pub league: League,
    /// How matches are bowled and won.
    pub rules: MatchRules,
    /// How many weeks the season has.
    pub weeks: u32,
    /// For how many games an entering average holds.
    pub holds_for: u32,
    /// The week that starts a second half.
    pub second_half: Option<u32>,
    /// The lowest lane that the league bowls on.
    pub first_lane: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            league: League::default(),
            rules: MatchRules::default(),
            weeks: 30,
            holds_for: 3,
            second_half: None,
            first_lane: 1,
        }
    }
}

impl Settings {
    /// The defaults, for a league of this name.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Gives a team as many places as most teams of a roster have bowlers.
    pub fn fit(&mut self, roster: &Roster) {
        if let Some(size) = roster.usual_size() {
            self.rules.places = (size as u32).min(MatchRules::MAX_PLACES);
        }
    }

    /// The handicap for an average.
    pub fn handicap(&self, average: u32) -> u32 {
        self.league.handicap(average).min(self.rules.max_handicap.unwrap_or(u32::MAX))
    }

    /// One of the numbers; `None` for an optional one that is not set.
    pub fn get(&self, setting: Setting) -> Option<u32> {
        match setting {
            Setting::Places => Some(self.rules.places),
            Setting::Games => Some(self.rules.games),
            Setting::Weeks => Some(self.weeks),
            Setting::FirstLane => Some(self.first_lane),
            Setting::SecondHalf => self.second_half,
            Setting::Basis => Some(self.league.basis),
            Setting::Percent => Some(self.league.percent),
            Setting::MaxHandicap => self.rules.max_handicap,
            Setting::AbsentPenalty => Some(self.league.absent_penalty),
            Setting::VacancyScore => Some(self.league.vacancy_score),
            Setting::GamePoints => Some(self.rules.game_points),
            Setting::SeriesPoints => Some(self.rules.series_points),
            Setting::HoldsFor => Some(self.holds_for),
        }
    }

    /// Sets one of the numbers from what was typed. Only an optional one may be empty.
    pub fn set(&mut self, setting: Setting, text: &str) -> Result<(), SeasonError> {
        let refusal = || SeasonError::OutOfRange(setting);
        let value = Figure::Basis.read(text).map_err(|_| refusal())?;
        setting.check(value)?;
        let needed = || value.ok_or_else(refusal);
        match setting {
            Setting::Places => self.rules.places = needed()?,
            Setting::Games => self.rules.games = needed()?,
            Setting::Weeks => self.weeks = needed()?,
            Setting::FirstLane => self.first_lane = needed()?,
            Setting::SecondHalf => self.second_half = value,
            Setting::Basis => self.league.basis = needed()?,
            Setting::Percent => self.league.percent = needed()?,
            Setting::MaxHandicap => self.rules.max_handicap = value,
            Setting::AbsentPenalty => self.league.absent_penalty = needed()?,
            Setting::VacancyScore => self.league.vacancy_score = needed()?,
            Setting::GamePoints => self.rules.game_points = needed()?,
            Setting::SeriesPoints => self.rules.series_points = needed()?,
            Setting::HoldsFor => self.holds_for = needed()?,
        }
        Ok(())
    }

    pub(super) fn games(&self) -> usize {
        self.rules.games as usize
    }

    pub(super) fn places(&self) -> usize {
        self.rules.places as usize
    }
}

/// A number among the [`Settings`], with its name and range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// [`MatchRules::places`].
    Places,
    /// [`MatchRules::games`].
    Games,
    /// [`Settings::weeks`].
    Weeks,
    /// [`Settings::first_lane`].
    FirstLane,
    /// [`Settings::second_half`].
    SecondHalf,
    /// [`League::basis`].
    Basis,
    /// [`League::percent`].
    Percent,
    /// [`MatchRules::max_handicap`].
    MaxHandicap,
    /// [`League::absent_penalty`].
    AbsentPenalty,
    /// [`League::vacancy_score`].
    VacancyScore,
    /// [`MatchRules::game_points`].
    GamePoints,
    /// [`MatchRules::series_points`].
    SeriesPoints,
    /// [`Settings::holds_for`].
    HoldsFor,
}

impl Setting {
    /// Every one, in a form's order.
    pub const ALL: [Self; 13] = [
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
        }
    }

    /// The values that it can have.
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
            Self::GamePoints | Self::SeriesPoints => 0..=MatchRules::MAX_POINTS,
            Self::HoldsFor => 1..=30,
        }
    }

    pub(crate) fn check(self, value: Option<u32>) -> Result<(), SeasonError> {
        match value {
            Some(value) if !self.range().contains(&value) => Err(SeasonError::OutOfRange(self)),
            _ => Ok(()),
        }
    }
}
