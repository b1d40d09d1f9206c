use super::{MAX_BOWLERS, MAX_DIVISIONS, MAX_ENTRIES, MAX_LANE, MAX_REASON, MAX_TEAMS, Setting};
use crate::engine::error::BowlingError;
use std::fmt;

/// Why a season refused something. A refusal changes nothing, and prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SeasonError {
    /// What a lone series would refuse too.
    Bowling(BowlingError),
    /// A league, team or bowler, as named here, with no name.
    Unnamed(&'static str),
    /// A setting that has no such value.
    OutOfRange(Setting),
    /// The first setting is above this number, which is the most that the second allows.
    TooHighFor(Setting, u32, Setting),
    /// Text that is no score.
    NotAScore(String),
    /// A score above 300.
    AbovePerfect(String),
    /// Text that is no number of points.
    NotPoints(String),
    /// Text that is no number of pins or games.
    NotACount(String),
    /// Totals so far that the named team or bowler cannot have.
    ImpossibleTotals(String),
    /// Fewer than two teams, or more than [`MAX_TEAMS`].
    TeamCount,
    /// More than [`MAX_DIVISIONS`] divisions.
    TooManyDivisions,
    /// An adjustment of points that gives no reason.
    NeedsReason,
    /// A reason of more than [`MAX_REASON`] characters.
    ReasonTooLong,
    /// A match for the named team, which has left by then.
    HasLeft(String),
    /// A team with the name that stands for none.
    TeamCalledBye,
    /// More than [`MAX_BOWLERS`] bowlers.
    TooManyBowlers,
    /// A name that another team or bowler has.
    NameTaken(String),
    /// A week that the season does not have.
    NoSuchWeek(u32),
    /// Text that is no week's number.
    NotAWeek(String),
    /// A lane that is not from 1 to [`MAX_LANE`].
    NoSuchLane,
    /// A team that the season does not have, or that has no match in the week.
    NoSuchTeam,
    /// The named team as its own opponent.
    AgainstItself(String),
    /// The named team in two matches of this week.
    TwoMatches(String, u32),
    /// A bowler who is already in a lineup that night.
    BowlsTwice {
        /// The bowler.
        bowler: String,
        /// The team that has them.
        team: String,
        /// The week.
        week: u32,
    },
    /// More scores in one game than a team has places.
    TooManyScores {
        /// The team.
        team: String,
        /// The week.
        week: u32,
        /// The game, from 1.
        game: usize,
    },
    /// A lineup of more than [`MAX_ENTRIES`].
    LineupTooLong,
    /// A score for this game, from 1, of this week, which has fewer games.
    BeyondTheNight(usize, u32),
    /// Pins or an absence in a vacancy's row.
    NeedsBowler,
    /// A change that would drop the scores of what is named.
    HasScores(String),
    /// A game that was both typed and bowled on the sheet, in words.
    TypedAndBowled(String),
    /// Parts that do not form a season, as from damaged data.
    Inconsistent,
}

impl From<BowlingError> for SeasonError {
    fn from(error: BowlingError) -> Self {
        Self::Bowling(error)
    }
}

impl fmt::Display for SeasonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bowling(error) => error.fmt(f),
            Self::Unnamed(what) => write!(f, "A {what} needs a name."),
            Self::OutOfRange(setting) => {
                let (name, (least, most)) = (setting.name(), setting.range().into_inner());
                match setting.choices() {
                    [] if setting.is_points() => {
                        write!(
                            f,
                            "“{name}” must be from {least} to {most}, in whole or half points."
                        )
                    }
                    [] => write!(f, "“{name}” must be a whole number from {least} to {most}."),
                    choices => write!(f, "“{name}” must be {}.", choices.join(" or ")),
                }
            }
            Self::TooHighFor(setting, most, other) => {
                write!(
                    f,
                    "“{}” can be at most {most} with this “{}”.",
                    setting.name(),
                    other.name()
                )
            }
            Self::TooManyDivisions => {
                write!(f, "A league can have at most {MAX_DIVISIONS} divisions.")
            }
            Self::NeedsReason => f.write_str("An adjustment needs a reason."),
            Self::ReasonTooLong => write!(f, "A reason can have at most {MAX_REASON} characters."),
            Self::HasLeft(team) => write!(f, "{team} has left the league by then."),
            Self::NotAScore(text) => write!(
                f,
                "“{text}” is not a score. Write the pins, a for absent, v for a vacancy, \
                 or i73 for an incomplete game of 73."
            ),
            Self::AbovePerfect(text) => write!(f, "A score of {text} is above 300."),
            Self::NotPoints(text) => {
                write!(f, "“{text}” is not a number of points, such as 7 or 7.5.")
            }
            Self::NotACount(text) => write!(f, "“{text}” is not a whole number."),
            Self::ImpossibleTotals(name) => write!(
                f,
                "{name} cannot have those totals so far. Pins need their games, at most 300 a game."
            ),
            Self::TeamCount => write!(f, "A league needs 2 to {MAX_TEAMS} teams."),
            Self::TeamCalledBye => {
                f.write_str("Leave the team “Bye” out: an odd number of teams gets byes by itself.")
            }
            Self::TooManyBowlers => write!(f, "A league can have at most {MAX_BOWLERS} bowlers."),
            Self::NameTaken(name) => write!(f, "The league already has the name {name}."),
            Self::NoSuchWeek(week) => write!(f, "The season has no week {week}."),
            Self::NotAWeek(text) => write!(f, "“{text}” is not the number of a week."),
            Self::NoSuchLane => write!(f, "A lane is a whole number from 1 to {MAX_LANE}."),
            Self::NoSuchTeam => f.write_str("That team has no match in this week."),
            Self::AgainstItself(team) => write!(f, "{team} cannot bowl against itself."),
            Self::TwoMatches(team, week) => write!(f, "{team} already has a match in week {week}."),
            Self::BowlsTwice { bowler, team, week } => {
                write!(f, "{bowler} already bowls for {team} in week {week}.")
            }
            Self::TooManyScores { team, week, game } => {
                write!(
                    f,
                    "{team} would have more scores than places in game {game} of week {week}."
                )
            }
            Self::LineupTooLong => {
                write!(f, "A team can use at most {MAX_ENTRIES} bowlers in one night.")
            }
            Self::BeyondTheNight(game, week) => {
                write!(f, "Week {week} has a score for game {game}, and a night has fewer games.")
            }
            Self::NeedsBowler => {
                f.write_str("This score needs a bowler’s name. A place without one can only be v.")
            }
            Self::HasScores(what) => {
                write!(f, "{what} has scores, which this would lose. Take them out first.")
            }
            Self::TypedAndBowled(game) => {
                write!(f, "{game} has another score here than was typed. The sheet’s counts.")
            }
            Self::Inconsistent => {
                f.write_str("The league’s teams and matches do not fit together.")
            }
        }
    }
}

impl std::error::Error for SeasonError {}
