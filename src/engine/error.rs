use std::fmt;

/// Why the rules or the notation refused something. A refusal changes nothing, and its
/// [`Display`](fmt::Display) is a sentence for a bowler.
///
/// ```
/// let mut game: tenpin::Game = "7".parse()?;
/// assert_eq!(game.roll(5).unwrap_err().to_string(), "Only 3 pins are standing.");
/// # Ok::<(), tenpin::BowlingError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BowlingError {
    /// A ball below zero.
    NegativePins,
    /// A ball above ten.
    AboveTen,
    /// A ball above this number of standing pins.
    OnlyStanding(u32),
    /// A ball after the game's end.
    GameOver,
    /// Something that needs a finished game.
    GameNotOver,
    /// A ball in a finished frame.
    FrameOver,
    /// A frame that lacks a ball, where only a whole one will do.
    UnfinishedFrame,
    /// A frame that has not been bowled.
    NoSuchFrame,
    /// An eleventh frame.
    TooManyFrames,
    /// A bonus throw that was not earned.
    NoBonusThrow,
    /// A split on a ball that cannot leave one.
    NotASplit,
    /// A no-tap strike on a ball that cannot be one.
    NotANoTapStrike,
    /// A spare with the first ball at a rack.
    SpareOnFreshRack,
    /// Text that is no ball.
    NotABall(String),
    /// `10` among whole frames, where nothing tells a strike from one pin and a miss.
    UnclearTen,
    /// A fault in notation, with the number of its frame from 1.
    InFrame(usize, Box<BowlingError>),
}

impl fmt::Display for BowlingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match self {
            Self::NegativePins => "Cannot roll a negative number of pins.",
            Self::AboveTen => "Cannot roll more than 10 pins.",
            Self::OnlyStanding(1) => "Only 1 pin is standing.",
            Self::OnlyStanding(pins) => return write!(f, "Only {pins} pins are standing."),
            Self::GameOver => "The game is over.",
            Self::GameNotOver => "The game is not over yet.",
            Self::FrameOver => "The frame is already finished.",
            Self::UnfinishedFrame => "The frame is not finished.",
            Self::NoSuchFrame => "That frame has not been bowled.",
            Self::TooManyFrames => "A game has only ten frames.",
            Self::NoBonusThrow => "That bonus throw is not due.",
            Self::NotASplit => "Only a first ball of 1 to 8 pins can be marked as a split.",
            Self::NotANoTapStrike => "Only a first ball of 7 to 9 pins can be a no-tap strike.",
            Self::SpareOnFreshRack => "A spare needs a first ball before it.",
            Self::NotABall(text) if text.is_empty() => "A ball needs a number of pins.",
            Self::NotABall(text) => return write!(f, "“{text}” is not a ball."),
            Self::UnclearTen => "“10” could be a strike or one pin and a miss. Write X or 1-.",
            Self::InFrame(number, cause) => return write!(f, "Frame {number}: {cause}"),
        };
        f.write_str(sentence)
    }
}

impl std::error::Error for BowlingError {}
