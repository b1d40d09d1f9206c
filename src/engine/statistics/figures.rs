//! The figures of a run of games.

use super::CountedGame;
use crate::engine::game::{Frame, Game, NoTap};
use std::fmt;
use std::iter::Sum;

/// So many out of so many. It prints as `5/11`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate {
    /// How often it happened.
    pub made: u32,
    /// How often it could have.
    pub attempts: u32,
}

impl Rate {
    /// The rate in hundredths, rounded; `None` with no attempts.
    pub fn percent(self) -> Option<u32> {
        let attempts = u64::from(self.attempts);
        (u64::from(self.made) * 100 + attempts / 2)
            .checked_div(attempts)
            .map(|percent| percent as u32)
    }

    /// How often it did not happen.
    pub fn missed(self) -> u32 {
        self.attempts.saturating_sub(self.made)
    }

    fn count(&mut self, made: bool) {
        self.made += u32::from(made);
        self.attempts += 1;
    }
}

impl Sum for Rate {
    fn sum<I: Iterator<Item = Self>>(rates: I) -> Self {
        rates.fold(Self::default(), |sum, rate| Self {
            made: sum.made + rate.made,
            attempts: sum.attempts + rate.attempts,
        })
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.made, self.attempts)
    }
}

/// How one player bowls.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// How many games count.
    pub games: u32,
    /// The sum of their scores.
    pub pins: u32,
    /// The best game.
    pub high_game: Option<u32>,
    /// The best sum of a series' first three games.
    pub high_series: Option<u32>,
    /// Strikes among first balls at a rack, the tenth's extra racks included.
    pub strikes: Rate,
    /// Spares among second balls at a rack.
    pub spares: Rate,
    /// Spares after a first ball of 9.
    pub single_pins: Rate,
    /// Spares after a split.
    pub splits: Rate,
    /// Frames with neither a strike nor a spare at their first rack.
    pub open_frames: Rate,
    /// Games with no open frame.
    pub clean_games: Rate,
    /// Spares after a first ball of 9, of 8, of 7, and of 6 or fewer.
    pub spares_by_first_ball: [Rate; 4],
    first_ball_pins: u32,
    single_pin_cost: u32,
}

impl Statistics {
    /// The figures for games in the order bowled.
    pub fn of(games: &[CountedGame]) -> Self {
        let mut statistics = Self::default();
        for counted in games {
            statistics.games += 1;
            statistics.pins += counted.score;
            statistics.high_game = statistics.high_game.max(Some(counted.score));
            if let Some(game) = &counted.game {
                statistics.count_balls(game);
                let mended = score_with_single_pins_made(game);
                statistics.single_pin_cost +=
                    mended.map_or(0, |score| score.saturating_sub(counted.score));
            }
        }
        let first_threes = games.windows(3).filter(|three| three[2].place_in_series == 2);
        statistics.high_series =
            first_threes.map(|three| three.iter().map(|game| game.score).sum()).max();
        statistics
    }

    /// Pins a game, the fraction dropped.
    pub fn average(&self) -> Option<u32> {
        self.pins.checked_div(self.games)
    }

    /// Pins for each first ball at a rack, in hundredths.
    pub fn first_ball_hundredths(&self) -> Option<u32> {
        Rate { made: self.first_ball_pins, attempts: self.strikes.attempts }.percent()
    }

    /// How many of the games have their balls, which all the rates rest on.
    pub fn games_with_balls(&self) -> u32 {
        self.clean_games.attempts
    }

    /// What such a game would gain with its missed single-pin spares made, in tenths of a pin.
    pub fn single_pin_cost_tenths(&self) -> Option<u32> {
        let games = self.games_with_balls();
        (self.single_pin_cost * 10 + games / 2).checked_div(games)
    }

    pub(super) fn count_balls(&mut self, game: &Game) {
        let open_before = self.open_frames.made;
        for frame in game.frames() {
            self.open_frames.count(!frame.is_strike() && !frame.is_spare());
            let mut after_split = false;
            for throw in frame.throws() {
                if throw.rack().is_fresh() {
                    self.strikes.count(throw.cleared());
                    self.first_ball_pins += throw.ball().pins();
                    after_split = throw.ball().is_split();
                    continue;
                }
                self.spares.count(throw.cleared());
                let left = throw.rack().standing() as usize;
                self.spares_by_first_ball[left.min(4) - 1].count(throw.cleared());
                if left == 1 {
                    self.single_pins.count(throw.cleared());
                }
                if after_split {
                    self.splits.count(throw.cleared());
                }
            }
        }
        self.clean_games.count(self.open_frames.made == open_before);
    }
}

/// `None` where none was missed. A spare made in the tenth earns a ball that stays unbowled.
fn score_with_single_pins_made(game: &Game) -> Option<u32> {
    let throws = || game.frames().iter().flat_map(Frame::throws);
    throws().find(|throw| throw.rack().standing() == 1 && !throw.cleared())?;
    let mut mended = Game::new();
    for throw in throws() {
        let is_single_pin = throw.rack().standing() == 1;
        let ball = if is_single_pin { throw.rack().clearing_ball() } else { throw.ball() };
        mended.bowl(ball, NoTap::Off).ok()?;
    }
    Some(mended.score())
}
