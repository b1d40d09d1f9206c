//! A front on [`Game`] for callers who hold whole frames. It has no scoring of its own.
//!
//! ```
//! use tenpin::by_frame::{BowlingGame, Frame};
//!
//! let mut game = BowlingGame::new();
//! for _ in 0..10 {
//!     game.add_frame(Frame::new(10, 0)?)?;
//! }
//! assert_eq!(game.get_frame_at(0)?, Frame::new(10, 0)?);
//! game.set_first_bonus_throw(7)?;
//! game.set_second_bonus_throw(2)?;
//! assert_eq!(game.calculate_score()?, 286);
//! # Ok::<(), tenpin::BowlingError>(())
//! ```

use super::{FRAMES, Game};
use crate::engine::error::BowlingError;

/// The two throws of a frame. A strike is `(10, 0)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    first: i32,
    second: i32,
}

impl Frame {
    /// A frame of two possible throws.
    pub fn new(first: i32, second: i32) -> Result<Self, BowlingError> {
        let frame = Self { first, second };
        frame.roll_into(&mut Game::new())?;
        Ok(frame)
    }

    /// The pins of the first throw.
    pub fn first_throw(&self) -> u32 {
        self.first.unsigned_abs()
    }

    /// The pins of the second throw; 0 after a strike.
    pub fn second_throw(&self) -> u32 {
        self.second.unsigned_abs()
    }

    fn roll_into(self, game: &mut Game) -> Result<(), BowlingError> {
        game.roll(self.first)?;
        let is_strike = game.rack().is_some_and(|rack| rack.is_fresh());
        match self.second {
            0 if is_strike => Ok(()),
            1.. if is_strike => Err(BowlingError::FrameOver),
            second => game.roll(second),
        }
    }
}

/// A game entered as ten frames and up to two bonus throws.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BowlingGame {
    frames: Vec<Frame>,
    bonus_throws: Vec<i32>,
}

impl BowlingGame {
    /// A game with no frames.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the next frame. An eleventh is an error.
    pub fn add_frame(&mut self, frame: Frame) -> Result<(), BowlingError> {
        if self.frames.len() == FRAMES {
            return Err(BowlingError::TooManyFrames);
        }
        self.frames.push(frame);
        Ok(())
    }

    /// The frame at an index from 0 to 9.
    pub fn get_frame_at(&self, index: usize) -> Result<Frame, BowlingError> {
        self.frames.get(index).copied().ok_or(BowlingError::NoSuchFrame)
    }

    /// Sets the throw that a strike or spare in the tenth earns.
    pub fn set_first_bonus_throw(&mut self, pins: i32) -> Result<(), BowlingError> {
        self.set_bonus_throw(0, pins)
    }

    /// Sets the second throw that a strike in the tenth earns, once the first is set.
    pub fn set_second_bonus_throw(&mut self, pins: i32) -> Result<(), BowlingError> {
        self.set_bonus_throw(1, pins)
    }

    /// The final score. An error until the game is complete.
    pub fn calculate_score(&self) -> Result<u32, BowlingError> {
        let game = self.play(&self.bonus_throws)?;
        game.is_over().then(|| game.score()).ok_or(BowlingError::GameNotOver)
    }

    fn set_bonus_throw(&mut self, index: usize, pins: i32) -> Result<(), BowlingError> {
        if self.frames.len() < FRAMES || index > self.bonus_throws.len() {
            return Err(BowlingError::NoBonusThrow);
        }
        let mut throws = self.bonus_throws.clone();
        match throws.get_mut(index) {
            Some(throw) => *throw = pins,
            None => throws.push(pins),
        }
        self.play(&throws)?;
        self.bonus_throws = throws;
        Ok(())
    }

    fn play(&self, bonus_throws: &[i32]) -> Result<Game, BowlingError> {
        let mut game = Game::new();
        for frame in &self.frames {
            frame.roll_into(&mut game)?;
        }
        for &pins in bonus_throws {
            if game.is_over() {
                return Err(BowlingError::NoBonusThrow);
            }
            game.roll(pins)?;
        }
        Ok(game)
    }
}
