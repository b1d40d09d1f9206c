use crate::engine::date::Date;
use crate::engine::game::{Frame, Game, NoTap, Scoring};
use crate::engine::series::{PlayerId, Series};
use std::fmt;

/// A game that counts for statistics: finished, standard, and bowled whole with no no-tap.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CountedGame {
    /// The date of its series.
    pub date: Option<Date>,
    /// Its place among the player's counted games of that series, from 0.
    pub place_in_series: usize,
    /// The scratch score.
    pub score: u32,
    /// The balls; `None` for a game known only by its total.
    pub game: Option<Game>,
}

impl Series {
    /// The games of a player that count for statistics, in order.
    pub fn counted_games(&self, player: PlayerId) -> Vec<CountedGame> {
        let is_unusual = |frame: &Frame| {
            frame.is_skipped() || frame.throws().any(|throw| throw.ball().is_no_tap_strike())
        };
        (self.games.iter().filter(|sheet| sheet.scoring == Scoring::Standard))
            .filter_map(|sheet| {
                sheet.lineup.iter().zip(&sheet.lines).find(|(seat, _)| seat.player == player)
            })
            .filter(|(seat, line)| line.is_finished() && !seat.presence.is_missing())
            .filter(|(seat, line)| {
                line.no_taps.iter().all(|own| own.unwrap_or(seat.no_tap) == NoTap::Off)
            })
            .filter(|(_, line)| line.bowlers.iter().flatten().all(|&bowler| bowler == player))
            .filter(|(_, line)| !line.game.frames().iter().any(is_unusual))
            .enumerate()
            .map(|(place_in_series, (_, line))| CountedGame {
                date: self.heading.date,
                place_in_series,
                score: line.score(),
                game: line.total.is_none().then(|| line.game.clone()),
            })
            .collect()
    }
}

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

    fn count(&mut self, made: bool) {
        self.made += u32::from(made);
        self.attempts += 1;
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
    first_ball_pins: u32,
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

    /// The average after each of the games.
    pub fn running_averages(games: &[CountedGame]) -> Vec<u32> {
        let mut pins = 0;
        let after = |(counted, number): (&CountedGame, u32)| {
            pins += counted.score;
            pins / number
        };
        games.iter().zip(1..).map(after).collect()
    }

    fn count_balls(&mut self, game: &Game) {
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
                if throw.rack().standing() == 1 {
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
