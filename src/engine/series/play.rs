//! The commands of the score sheet itself, which leave the lineup as it is.

use super::change::Change;
use super::{Correction, Series};
use crate::engine::error::BowlingError;
use crate::engine::game::Ball;
use crate::engine::limits::MAX_GAMES;

/// The [`Command`](super::Command)s of these names. A program that gives no others carries no code
/// for changing a lineup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Play {
    /// Adds a ball for whoever is up.
    Bowl(Ball),
    /// Puts the split mark on, or takes it off.
    ToggleSplit,
    /// Replaces one frame.
    Correct(Correction),
    /// Puts the line at this index up.
    Pick(usize),
    /// Serves the next team.
    SwitchTeam,
    /// Follows the latest game with another.
    NextGame,
}

impl Series {
    /// Carries out a play in the game at an index, as one step to undo.
    pub fn play(&mut self, game: usize, play: Play) -> Result<(), BowlingError> {
        let mut change = Change::of(self, game)?;
        let what = match play {
            Play::Bowl(ball) => change.bowl(ball)?,
            Play::ToggleSplit => change.toggle_split(self.ball_just_entered(game))?,
            Play::Correct(correction) => change.correct(&correction)?,
            Play::Pick(line) => change.pick(line)?,
            Play::SwitchTeam => change.switch_team()?,
            Play::NextGame => return self.next_game(game, change),
        };
        self.commit(game, what, change)
    }

    fn next_game(&mut self, game: usize, mut change: Change) -> Result<(), BowlingError> {
        if game != self.last_game() {
            return Err(BowlingError::NoSuchGame);
        }
        if self.games.len() == MAX_GAMES {
            return Err(BowlingError::TooManyGames);
        }
        if !change.sheet.is_over() {
            return Err(BowlingError::GameNotOver);
        }
        change.sheet = change.sheet.next(&self.heading);
        self.commit(game + 1, "the start of the next game".into(), change)
    }

    /// Whether [`Play::ToggleSplit`] is possible, and if so whether the mark is on.
    pub fn split_mark(&self, game: usize) -> Option<bool> {
        let (line, frame) = self.ball_just_entered(game)?;
        self.games.get(game)?.lines.get(line)?.game.frames().get(frame)?.rack_split_mark()
    }

    /// The line and frame of the last step's ball; failing that, the frame of whoever is up.
    fn ball_just_entered(&self, game: usize) -> Option<(usize, usize)> {
        let last = self.undo.last().filter(|step| step.game == game).and_then(|step| step.ball);
        last.or_else(|| self.turn(game).map(|turn| (turn.line, turn.frame)))
    }
}
