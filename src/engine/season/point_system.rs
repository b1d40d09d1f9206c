use super::{MatchRules, Points, Setting};

/// A usual way to give points. The numbers in the names are for a night of three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointSystem {
    /// What leagues call it.
    pub name: &'static str,
    worths: [u16; 4],
}

impl PointSystem {
    /// The usual ones, the default first.
    pub const ALL: [Self; 6] = [
        Self { name: "Four-point", worths: [1, 1, 0, 0] },
        Self { name: "Three-point", worths: [1, 0, 0, 0] },
        Self { name: "Seven-point", worths: [2, 1, 0, 0] },
        Self { name: "Eight-point", worths: [2, 2, 0, 0] },
        Self { name: "Match points", worths: [1, 1, 1, 1] },
        Self { name: "Thirty-point, for fives", worths: [4, 3, 1, 0] },
    ];

    /// The one that these rules follow, if any.
    pub fn of(rules: &MatchRules) -> Option<Self> {
        let MatchRules {
            game_points, series_points, bowler_game_points, bowler_series_points, ..
        } = *rules;
        let worths = [game_points, series_points, bowler_game_points, bowler_series_points];
        Self::ALL.into_iter().find(|system| system.worths.map(Points::whole) == worths)
    }

    /// The settings that make it.
    pub fn settings(self) -> impl Iterator<Item = (Setting, Points)> {
        use Setting::{BowlerGamePoints, BowlerSeriesPoints, GamePoints, SeriesPoints};
        let settings = [GamePoints, SeriesPoints, BowlerGamePoints, BowlerSeriesPoints];
        settings.into_iter().zip(self.worths.map(Points::whole))
    }
}
