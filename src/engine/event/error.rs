use super::{MAX_BOWLERS, MAX_STAGES, MAX_TEAM};
use crate::engine::error::BowlingError;
use crate::engine::season::SeasonError;
use std::fmt;
use std::ops::RangeInclusive;

/// Why an event refused something. It prints as a sentence. Stages count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventError {
    /// What a league or a lone series would refuse too.
    Season(SeasonError),
    /// An event with no name.
    Unnamed,
    /// The named number is not in this range.
    OutOfRange(&'static str, RangeInclusive<u32>),
    /// More than [`MAX_BOWLERS`] bowlers.
    TooManyBowlers,
    /// The named team has more than [`MAX_TEAM`] bowlers.
    TeamTooLarge(String),
    /// No stage, or more than [`MAX_STAGES`].
    StageCount,
    /// A cut that is larger than the field of this many.
    CutTooLarge(usize),
    /// A change that would lose the scores of what is named.
    HasScores(String),
    /// A stage whose field is not known yet, or is fewer than two.
    NotReady(usize),
    /// A change to matches that are being bowled.
    AlreadyBowled,
    /// An entry, a stage, a game or a tie that the event does not have.
    NotInEvent,
}

impl EventError {
    pub(super) fn check(
        name: &'static str,
        range: RangeInclusive<u32>,
        number: u32,
    ) -> Result<(), Self> {
        if range.contains(&number) { Ok(()) } else { Err(Self::OutOfRange(name, range)) }
    }
}

impl From<SeasonError> for EventError {
    fn from(error: SeasonError) -> Self {
        Self::Season(error)
    }
}

impl From<BowlingError> for EventError {
    fn from(error: BowlingError) -> Self {
        Self::Season(error.into())
    }
}

impl fmt::Display for EventError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Season(error) => error.fmt(f),
            Self::Unnamed => f.write_str("An event needs a name."),
            Self::OutOfRange(name, range) => {
                let (least, most) = (range.start(), range.end());
                write!(f, "“{name}” must be a whole number from {least} to {most}.")
            }
            Self::TooManyBowlers => write!(f, "An event can have at most {MAX_BOWLERS} bowlers."),
            Self::TeamTooLarge(team) => {
                write!(f, "The team {team} would have more than {MAX_TEAM} bowlers.")
            }
            Self::StageCount => write!(f, "An event has 1 to {MAX_STAGES} stages."),
            Self::CutTooLarge(field) => write!(f, "The cut is larger than the field of {field}."),
            Self::HasScores(what) => write!(f, "{what} has scores, which this would lose."),
            Self::NotReady(stage) => write!(
                f,
                "Stage {} needs the stage before it decided, and two entries to go on.",
                stage + 1
            ),
            Self::AlreadyBowled => f.write_str("That would change a match that has scores."),
            Self::NotInEvent => f.write_str("That is not part of this event."),
        }
    }
}

impl std::error::Error for EventError {}
