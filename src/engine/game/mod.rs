//! One line's balls: racks, frames, scoring and sheet notation.

mod ball;
pub mod by_frame;
mod frame;
pub(crate) mod notation;
mod scoring;

pub use ball::{Ball, Mark, NoTap, Rack, Throw};
pub use frame::Frame;
pub use scoring::{ScoredFrame, Scoring};

use crate::engine::error::BowlingError;
use scoring::tally;

/// The frames in a game.
pub const FRAMES: usize = 10;

/// What a figure for a whole game comes to for some of its frames, the fraction dropped.
pub(crate) fn tenths(whole: u32, frames: usize) -> u32 {
    whole * frames as u32 / FRAMES as u32
}

/// One player's game. It parses from sheet notation and prints it.
///
/// ```
/// let mut game: tenpin::Game = "X X 4".parse()?;
/// game.roll(2)?;
/// assert_eq!(game.running_totals(), [24, 40, 46]);
/// assert_eq!(game.max(), 256);
/// assert_eq!(game.to_string(), "X X 42");
/// # Ok::<(), tenpin::BowlingError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    scoring: Scoring,
    // No ball stands after an unfinished frame.
    frames: [Frame; FRAMES],
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl Game {
    /// A standard game with no balls.
    pub fn new() -> Self {
        Self::with_scoring(Scoring::Standard)
    }

    /// A game with no balls, scored in the given way.
    pub fn with_scoring(scoring: Scoring) -> Self {
        let mut frames = [Frame::new(false); FRAMES];
        frames[FRAMES - 1] = Frame::new(scoring.has_bonus_balls());
        Self { scoring, frames }
    }

    /// How the game is scored.
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// Adds a ball of so many pins.
    pub fn roll(&mut self, pins: i32) -> Result<(), BowlingError> {
        self.bowl(Ball::new(pins)?, NoTap::Off)
    }

    /// Adds any ball, fouls and splits included, under the bowler's no-tap.
    pub fn bowl(&mut self, ball: Ball, no_tap: NoTap) -> Result<(), BowlingError> {
        let index = self.current_frame().ok_or(BowlingError::GameOver)?;
        self.frames[index].bowl(ball, no_tap)
    }

    /// Replaces one begun frame and moves no other ball. Only the latest may be left unfinished.
    ///
    /// ```
    /// let mut game: tenpin::Game = "X 81 7".parse()?;
    /// let mut frame = game.frames()[0].blank();
    /// frame.bowl("7".parse()?, tenpin::NoTap::Off)?;
    /// frame.bowl("2".parse()?, tenpin::NoTap::Off)?;
    /// game.correct(0, frame)?;
    /// assert_eq!(game.to_string(), "72 81 7");
    /// # Ok::<(), tenpin::BowlingError>(())
    /// ```
    pub fn correct(&mut self, index: usize, frame: Frame) -> Result<(), BowlingError> {
        let fits = |old: &Frame| old.is_begun() && old.has_fill() == frame.has_fill();
        if !self.frames.get(index).is_some_and(fits) {
            return Err(BowlingError::NoSuchFrame);
        }
        if !frame.is_begun() || !(frame.is_over() || self.latest_frame() == Some(index)) {
            return Err(BowlingError::UnfinishedFrame);
        }
        self.frames[index] = frame;
        Ok(())
    }

    /// Skips every frame before `index` that has no ball. The tenth is never skipped.
    pub fn skip_to(&mut self, index: usize) {
        for frame in &mut self.frames[..index.min(FRAMES - 1)] {
            if !frame.is_begun() {
                *frame = Frame::SKIPPED;
            }
        }
    }

    /// The score, with the bonus balls bowled so far.
    pub fn score(&self) -> u32 {
        tally(self).iter().map(|tally| tally.points).sum()
    }

    /// The best final score still possible.
    pub fn max(&self) -> u32 {
        let mut best = self.clone();
        for frame in &mut best.frames {
            while frame
                .rack()
                .is_some_and(|rack| frame.bowl(rack.clearing_ball(), NoTap::Off).is_ok())
            {
            }
        }
        best.score()
    }

    /// The running total of each begun frame.
    pub fn running_totals(&self) -> Vec<u32> {
        self.scored_frames().iter().flatten().map(ScoredFrame::running_total).collect()
    }

    /// A frame from 0 to 9 with its score; `None` until it is begun.
    pub fn frame(&self, index: usize) -> Option<ScoredFrame> {
        *self.scored_frames().get(index)?
    }

    /// Every frame with its score; `None` for those not begun.
    pub fn scored_frames(&self) -> [Option<ScoredFrame>; FRAMES] {
        ScoredFrame::all(self)
    }

    /// The ten frames as entered.
    pub fn frames(&self) -> &[Frame; FRAMES] {
        &self.frames
    }

    /// The index of the frame that takes the next ball.
    pub fn current_frame(&self) -> Option<usize> {
        self.frames.iter().position(|frame| !frame.is_over())
    }

    /// The index of the last frame that has a ball.
    pub fn latest_frame(&self) -> Option<usize> {
        self.frames.iter().rposition(Frame::is_begun)
    }

    /// How many frames are over, skipped ones included.
    pub fn finished_frames(&self) -> usize {
        self.frames.iter().filter(|frame| frame.is_over()).count()
    }

    /// What the next ball is bowled at; `None` once the game is over.
    pub fn rack(&self) -> Option<Rack> {
        self.frames.iter().find_map(Frame::rack)
    }

    /// Whether all ten frames are over.
    pub fn is_over(&self) -> bool {
        self.rack().is_none()
    }
}
