use std::fmt;

/// Why a sheet is not taken as a result. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotAResult {
    /// It is the sheet of no match.
    NoMatch,
    /// The named match has no scores on it.
    NoScores(String),
    /// Its league, as named, is not kept here.
    NotKeptHere(String),
    /// Its league, as named, is not the one that is open.
    OtherLeague(String),
    /// The teams of the named match no longer meet in its week.
    Redrawn(String),
    /// Its event, as named, is not kept here.
    NoSuchEvent(String),
    /// Its event, as named, is not the one that is open.
    OtherEvent(String),
    /// Its event no longer has its match or its stage, as this sentence says.
    OldDraw(String),
}

impl fmt::Display for NotAResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoMatch => f.write_str("This is a score sheet, but no match’s result."),
            Self::NoScores(title) => write!(f, "The sheet of {title} has no scores yet."),
            Self::NotKeptHere(league) => write!(
                f,
                "This result is for the league {league}, which is not kept in this browser. \
                 Its secretary opens the link where the league is."
            ),
            Self::OtherLeague(league) => {
                write!(f, "This result is for another league, or another season: {league}.")
            }
            Self::NoSuchEvent(event) => write!(
                f,
                "This result is for the event {event}, which is not kept in this browser. \
                 Its organiser opens the link where the event is."
            ),
            Self::OtherEvent(event) => write!(f, "This result is for another event: {event}."),
            Self::OldDraw(sentence) => f.write_str(sentence),
            Self::Redrawn(title) => write!(
                f,
                "This result is for {title}, but the schedule has changed and they no longer meet \
                 then. Pair them under Schedule, or type the scores."
            ),
        }
    }
}
