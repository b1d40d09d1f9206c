use super::{AbsentScore, MatchRules, Points, Roster, SeasonError, Setting};
use crate::engine::limits::Figure;
use crate::engine::series::League;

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

    /// A setting as a form shows it; empty for an optional one that is not set.
    pub fn text(&self, setting: Setting) -> String {
        let (league, rules) = (&self.league, &self.rules);
        let optional = |number: Option<u32>| number.map(|n| n.to_string()).unwrap_or_default();
        match setting {
            Setting::Places => rules.places.to_string(),
            Setting::Games => rules.games.to_string(),
            Setting::Weeks => self.weeks.to_string(),
            Setting::FirstLane => self.first_lane.to_string(),
            Setting::SecondHalf => optional(self.second_half),
            Setting::Basis => league.basis.to_string(),
            Setting::Percent => league.percent.to_string(),
            Setting::MaxHandicap => optional(rules.max_handicap),
            Setting::AbsentPenalty => league.absent_penalty.to_string(),
            Setting::VacancyScore => league.vacancy_score.to_string(),
            Setting::GamePoints => rules.game_points.to_string(),
            Setting::SeriesPoints => rules.series_points.to_string(),
            Setting::HoldsFor => self.holds_for.to_string(),
            Setting::Forfeits => setting.choices()[usize::from(rules.awards_forfeits)].into(),
            Setting::AbsentScore => setting.choices()[rules.absent_score as usize].into(),
            Setting::BowlerGamePoints => rules.bowler_game_points.to_string(),
            Setting::BowlerSeriesPoints => rules.bowler_series_points.to_string(),
            Setting::LegalLineup => optional(rules.legal_lineup),
            Setting::EarningMargin => rules.earning_margin.to_string(),
        }
    }

    /// Sets a setting from what was typed or chosen. Only an optional one may be empty.
    pub fn set(&mut self, setting: Setting, text: &str) -> Result<(), SeasonError> {
        let refusal = || SeasonError::OutOfRange(setting);
        let optional = || {
            let value = Figure::Basis.read(text).map_err(|_| refusal())?;
            setting.check(value).map(|()| value)
        };
        let number = || optional()?.ok_or_else(refusal);
        let points = || {
            Points::read(text).filter(|&read| MatchRules::can_be_worth(read)).ok_or_else(refusal)
        };
        let is_chosen = |choice: &&str| choice.eq_ignore_ascii_case(text.trim());
        let choice = || setting.choices().iter().position(is_chosen).ok_or_else(refusal);
        let (league, rules) = (&mut self.league, &mut self.rules);
        match setting {
            Setting::Places => rules.places = number()?,
            Setting::Games => rules.games = number()?,
            Setting::Weeks => self.weeks = number()?,
            Setting::FirstLane => self.first_lane = number()?,
            Setting::SecondHalf => self.second_half = optional()?,
            Setting::Basis => league.basis = number()?,
            Setting::Percent => league.percent = number()?,
            Setting::MaxHandicap => rules.max_handicap = optional()?,
            Setting::AbsentPenalty => league.absent_penalty = number()?,
            Setting::VacancyScore => league.vacancy_score = number()?,
            Setting::GamePoints => rules.game_points = points()?,
            Setting::SeriesPoints => rules.series_points = points()?,
            Setting::HoldsFor => self.holds_for = number()?,
            Setting::Forfeits => rules.awards_forfeits = choice()? == 1,
            Setting::AbsentScore => rules.absent_score = AbsentScore::ALL[choice()?],
            Setting::BowlerGamePoints => rules.bowler_game_points = points()?,
            Setting::BowlerSeriesPoints => rules.bowler_series_points = points()?,
            Setting::LegalLineup => rules.legal_lineup = optional()?,
            Setting::EarningMargin => rules.earning_margin = number()?,
        }
        Ok(())
    }

    /// Refuses what could not have been typed.
    pub(super) fn check_ranges(&self) -> Result<(), SeasonError> {
        let mut typed = Self::default();
        Setting::ALL.into_iter().try_for_each(|setting| typed.set(setting, &self.text(setting)))
    }

    pub(super) fn games(&self) -> usize {
        self.rules.games as usize
    }

    pub(super) fn places(&self) -> usize {
        self.rules.places as usize
    }
}

impl Setting {
    pub(crate) fn check(self, value: Option<u32>) -> Result<(), SeasonError> {
        match value {
            Some(value) if !self.range().contains(&value) => Err(SeasonError::OutOfRange(self)),
            _ => Ok(()),
        }
    }
}
