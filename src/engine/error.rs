//! Refusals, as sentences.

use super::limits::{Figure, MAX_GAMES, MAX_NAME, MAX_PLACE, MAX_PLAYERS};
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
    /// A name with nothing in it.
    EmptyName,
    /// A player's or team's name above [`MAX_NAME`] characters.
    NameTooLong,
    /// A place above [`MAX_PLACE`] characters.
    PlaceTooLong,
    /// A name that the series already has, in any case.
    DuplicateName(String),
    /// More than [`MAX_PLAYERS`] players.
    TooManyPlayers,
    /// More than [`MAX_GAMES`] games.
    TooManyGames,
    /// A game with nobody to bowl it.
    NobodyBowls,
    /// A player or line that the game does not have.
    NoSuchPlayer,
    /// A game that the series does not have.
    NoSuchGame,
    /// A day that the calendar does not have.
    NoSuchDate,
    /// A turn for the named line, which has finished.
    HasFinished(String),
    /// A turn for the named line, which is absent, vacant or sitting out.
    NotBowling(String),
    /// A change that would drop the named line's balls.
    HasBowled(String),
    /// The named player is absent but has no average to score by.
    AbsentNeedsAverage(String),
    /// A number that is not whole or is out of its range.
    OutOfRange(Figure),
    /// A switch of teams where no other team can bowl.
    NoOtherTeam,
    /// An undo at the start of what is remembered.
    NothingToUndo,
    /// A substitute who has a place in the game already.
    AlreadyInGame(String),
    /// A substitution in place of a rename, where no rename was just made.
    NoRename,
    /// A team that the series does not have.
    NoSuchTeam,
    /// A team's name with nothing in it.
    EmptyTeamName,
    /// A name that another team has, in any case.
    DuplicateTeam(String),
    /// Parts that do not form a series, as from damaged data.
    Inconsistent,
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
            Self::EmptyName => "A player needs a name.",
            Self::NameTooLong => {
                return write!(f, "A name can have at most {MAX_NAME} characters.");
            }
            Self::PlaceTooLong => {
                return write!(f, "A place or note can have at most {MAX_PLACE} characters.");
            }
            Self::DuplicateName(name) => {
                return write!(f, "Two players are called {name}. Give each their own name.");
            }
            Self::TooManyPlayers => {
                return write!(f, "A series can have at most {MAX_PLAYERS} players.");
            }
            Self::TooManyGames => return write!(f, "A series can have at most {MAX_GAMES} games."),
            Self::NobodyBowls => "A game needs at least one player who bowls.",
            Self::NoSuchPlayer => "That player is not in this game.",
            Self::NoSuchGame => "The series has no such game.",
            Self::NoSuchDate => "That date is not in the calendar.",
            Self::HasFinished(name) => return write!(f, "{name} has finished this game."),
            Self::NotBowling(name) => {
                return write!(f, "{name} is absent or sitting out, and cannot bowl.");
            }
            Self::HasBowled(name) => return write!(f, "{name} has already bowled in this game."),
            Self::AbsentNeedsAverage(name) => {
                return write!(f, "{name} needs an average to be scored as absent.");
            }
            Self::OutOfRange(figure) => {
                return write!(
                    f,
                    "{} must be a whole number from 0 to {}.",
                    figure.name(),
                    figure.max()
                );
            }
            Self::NoOtherTeam => "No other team has frames left.",
            Self::NothingToUndo => "There is nothing to undo.",
            Self::AlreadyInGame(name) => return write!(f, "{name} is already in this game."),
            Self::NoRename => "No player has just been renamed.",
            Self::NoSuchTeam => "The series has no such team.",
            Self::EmptyTeamName => "A team needs a name.",
            Self::DuplicateTeam(name) => return write!(f, "Another team is called {name}."),
            Self::Inconsistent => "The players and their games do not fit together.",
        };
        f.write_str(sentence)
    }
}

impl std::error::Error for BowlingError {}
