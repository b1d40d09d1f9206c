//! One game or series between two teams, or between two places of their lineups.

use super::{MatchRules, Points, Scored};
use std::cmp::Ordering;

/// How a game or a series went for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It is not bowled yet, or not to its end.
    #[default]
    Open,
    /// The higher total.
    Won,
    /// The same total.
    Tied,
    /// The lower total.
    Lost,
    /// The team had no legal lineup, or its forfeit was entered.
    Forfeited,
    /// There was no opponent, and the league awards such points.
    Awarded,
    /// There was no opponent, and the scratch total reached this target.
    Earned(u32),
    /// There was no opponent, and the scratch total fell short of this target.
    Missed(u32),
}

/// How a side turns up for a game or a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Showing {
    #[default]
    Undecided,
    Bowls,
    Forfeits,
    /// It is awarded the points, whether it bowls or not.
    WalksOver,
}

/// One side's game, or its series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contest {
    /// The sum of its places. A series leaves forfeited games out.
    pub scratch: u32,
    /// The same with handicaps.
    pub total: u32,
    /// How it went.
    pub outcome: Outcome,
    /// The points that it won.
    pub won: Points,
    /// The points that it did not.
    pub lost: Points,
    pub(super) showing: Showing,
    /// The scratch total that earns it.
    target: u32,
    has_bowlers: bool,
}

impl Contest {
    /// Whether its pins count for the team.
    pub fn counts(&self) -> bool {
        self.has_bowlers && !matches!(self.outcome, Outcome::Open | Outcome::Forfeited)
    }

    pub(super) fn of_game(places: impl IntoIterator<Item = Scored>, rules: &MatchRules) -> Self {
        let mut sum = Self::default();
        for place in places {
            sum.scratch += place.pins;
            sum.total += place.pins + place.handicap;
            sum.target += place.average.saturating_sub(rules.earning_margin);
            sum.has_bowlers |= place.score.is_bowled();
        }
        sum
    }

    pub(super) fn of_series(games: &[Self]) -> Self {
        let has = |showing: &Showing| games.iter().any(|game| game.showing == *showing);
        let showing =
            [Showing::Undecided, Showing::WalksOver, Showing::Bowls].into_iter().find(has);
        let mut sum = Self { showing: showing.unwrap_or(Showing::Forfeits), ..Self::default() };
        let highest = games.iter().map(|game| game.target).max().unwrap_or(0);
        for game in games {
            if game.showing == Showing::Forfeits {
                // Leaving its boxes empty must not make the series easier to earn.
                sum.target += highest;
            } else {
                sum.target += game.target;
                sum.scratch += game.scratch;
                sum.total += game.total;
                sum.has_bowlers |= game.has_bowlers;
            }
        }
        sum
    }

    /// Decides it against the other side's, which a bye does not have.
    pub(super) fn meet(&mut self, other: Option<&Self>, worth: Points, rules: &MatchRules) {
        let other = other.filter(|other| other.showing == Showing::Bowls);
        self.outcome = match (self.showing, other) {
            (Showing::Undecided, _) => return,
            (Showing::Forfeits, _) => Outcome::Forfeited,
            (Showing::WalksOver, _) => Outcome::Awarded,
            (Showing::Bowls, Some(other)) => match self.total.cmp(&other.total) {
                Ordering::Greater => Outcome::Won,
                Ordering::Equal => Outcome::Tied,
                Ordering::Less => Outcome::Lost,
            },
            (Showing::Bowls, None) if rules.awards_forfeits => Outcome::Awarded,
            (Showing::Bowls, None) if self.scratch >= self.target => Outcome::Earned(self.target),
            (Showing::Bowls, None) => Outcome::Missed(self.target),
        };
        self.won = match self.outcome {
            Outcome::Won | Outcome::Awarded | Outcome::Earned(_) => worth,
            Outcome::Tied => worth.half(),
            Outcome::Open | Outcome::Lost | Outcome::Forfeited | Outcome::Missed(_) => Points::ZERO,
        };
        self.lost = worth - self.won;
    }
}
