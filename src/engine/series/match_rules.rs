use crate::engine::points::Points;

/// How a league's matches are bowled and won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchRules {
    /// How many bowl for a team in each game.
    pub places: u32,
    /// How many games a night has.
    pub games: u32,
    /// What a game is worth.
    pub game_points: Points,
    /// What the series is worth.
    pub series_points: Points,
    /// What a game is worth between two bowlers in the same place of their lineups.
    pub bowler_game_points: Points,
    /// What the series is worth between them.
    pub bowler_series_points: Points,
    /// How many must bowl a game for their team not to forfeit it. `None` is half of the places.
    pub legal_lineup: Option<u32>,
    /// Whether points against a bye or a forfeit are awarded, or must be earned.
    pub awards_forfeits: bool,
    /// How far below its average each place may bowl and still earn a point.
    pub earning_margin: u32,
    /// What the absent penalty means.
    pub absent_score: AbsentScore,
    /// The highest handicap that an average can give.
    pub max_handicap: Option<u32>,
}

impl MatchRules {
    /// The most that [`MatchRules::places`] can be.
    pub const MAX_PLACES: u32 = 8;
    /// The most that [`MatchRules::games`] can be.
    pub const MAX_GAMES: u32 = 6;
    /// The most that a game or the series can be worth.
    pub const MAX_POINTS: u32 = 20;

    /// How many make a legal lineup.
    pub fn fewest_bowlers(&self) -> u32 {
        self.legal_lineup.unwrap_or(self.places.div_ceil(2))
    }

    /// Whether single bowlers win points.
    pub fn has_bowler_points(&self) -> bool {
        self.bowler_game_points + self.bowler_series_points > Points::ZERO
    }

    /// The points that one match has to give.
    pub fn points_a_night(&self) -> Points {
        let night = |game, series| (0..self.games).map(|_| game).sum::<Points>() + series;
        let bowler = night(self.bowler_game_points, self.bowler_series_points);
        night(self.game_points, self.series_points) + (0..self.places).map(|_| bowler).sum()
    }

    /// Whether a game or a series can be worth this.
    pub(crate) fn can_be_worth(points: Points) -> bool {
        (0..=4 * Self::MAX_POINTS as i32).contains(&points.quarters) && points.quarters % 2 == 0
    }

    pub(super) fn is_sound(&self) -> bool {
        let Self { game_points, series_points, bowler_game_points, bowler_series_points, .. } =
            *self;
        let worths = [game_points, series_points, bowler_game_points, bowler_series_points];
        (1..=Self::MAX_PLACES).contains(&self.places)
            && (1..=Self::MAX_GAMES).contains(&self.games)
            && worths.into_iter().all(Self::can_be_worth)
    }
}

impl Default for MatchRules {
    fn default() -> Self {
        Self {
            places: 4,
            games: 3,
            game_points: Points::whole(1),
            series_points: Points::whole(1),
            bowler_game_points: Points::ZERO,
            bowler_series_points: Points::ZERO,
            legal_lineup: None,
            awards_forfeits: false,
            earning_margin: 10,
            absent_score: AbsentScore::LessPins,
            max_handicap: None,
        }
    }
}

/// How an absent bowler's score follows from [`League::absent_penalty`](super::League).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AbsentScore {
    /// Their average less so many pins.
    #[default]
    LessPins,
    /// Their average less so many percent, the fraction dropped.
    LessPercent,
    /// That number itself.
    Fixed,
}

impl AbsentScore {
    /// Every kind. Sheets store a kind by its place here.
    pub const ALL: [Self; 3] = [Self::LessPins, Self::LessPercent, Self::Fixed];

    /// The score for this average.
    pub fn of(self, average: u32, penalty: u32) -> u32 {
        match self {
            Self::LessPins => average.saturating_sub(penalty),
            Self::LessPercent => average * 100u32.saturating_sub(penalty) / 100,
            Self::Fixed => penalty,
        }
    }
}
