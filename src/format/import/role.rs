//! What a column is for: as a person chooses it, and in the detail that a header can tell.

use serde::{Deserialize, Serialize};

/// What a column is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// Not read.
    Ignore,
    /// The player's name. Several columns are joined.
    Player,
    /// The day.
    Date,
    /// The place.
    Place,
    /// The player's team.
    Team,
    /// Which game of the series the row is.
    GameNumber,
    /// A game's score. Several columns are a series.
    Score,
    /// The sum of a series. It is no game, and is checked against the scores in its row.
    SeriesTotal,
    /// A game in notation. Ten columns are a frame each, and 21 a ball each.
    Frames,
    /// The scores of the player whom the header names.
    PlayerScores,
    /// The player's handicap.
    Handicap,
    /// Which frame the row is, where a game takes several rows.
    FrameNumber,
    /// Which ball the row is, where a game takes several rows.
    BallNumber,
    /// The pins of the row's ball, or the marks of its frame.
    Pins,
    /// Something else that Tenpin knows by its header, such as a status or a split.
    AsHeaded,
}

impl Role {
    /// The roles that any column can be given.
    pub const CHOICES: &[Self] = &[
        Self::Ignore,
        Self::Player,
        Self::Date,
        Self::Place,
        Self::Team,
        Self::GameNumber,
        Self::Score,
        Self::SeriesTotal,
        Self::Frames,
        Self::PlayerScores,
        Self::Handicap,
        Self::FrameNumber,
        Self::BallNumber,
        Self::Pins,
    ];

    /// What a form calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ignore => "Ignore",
            Self::Player => "Player",
            Self::Date => "Date",
            Self::Place => "Place",
            Self::Team => "Team",
            Self::GameNumber => "Game number",
            Self::Score => "Score",
            Self::SeriesTotal => "Series total",
            Self::Frames => "Frames",
            Self::PlayerScores => "This player's scores",
            Self::Handicap => "Handicap",
            Self::FrameNumber => "Frame number",
            Self::BallNumber => "Ball number",
            Self::Pins => "Pins of a ball",
            Self::AsHeaded => "As its header says",
        }
    }

    pub(crate) fn column(self) -> Column {
        use Column::*;
        let plain = [Player, Date, Place, Team, GameNumber, Score, SeriesTotal, Frames, Pins];
        let mut all = plain.into_iter().chain([PlayerScores, Handicap, FrameNumber, BallNumber]);
        all.find(|column| column.role() == self).unwrap_or(Ignored)
    }
}

/// Frames and balls count from 0, games from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    /// Unset: neither its header nor its cells tell.
    Unknown,
    Ignored,
    /// A figure about games, such as a high score.
    Statistic,
    /// A count of games, or their scores: only its cells tell.
    Games,
    Player,
    Name,
    FirstName,
    LastName,
    Date,
    Day,
    Month,
    Year,
    Place,
    Team,
    /// What tells one series from another.
    Series,
    SeriesTotal,
    GameNumber,
    Scoring,
    Scratch,
    Score,
    /// A score that may include the handicap.
    Total,
    Game(usize),
    PlayerScores,
    Handicap,
    Average,
    Status,
    /// Yes for a bowler who is absent.
    Absent,
    NoTap,
    Frames,
    Frame(usize),
    Roll(usize),
    Ball(usize, usize),
    /// A ball's pins, or those that it left standing.
    BallPins(usize, usize),
    Running(usize),
    Bowler(usize),
    Split(usize, usize),
    FrameNumber,
    BallNumber,
    Pins,
    /// The score of a ball or a frame, or up to it.
    SoFar,
    // The rest are in Tenpin's own export.
    TypedHandicap,
    Basis,
    Percent,
    AbsentPenalty,
    VacancyScore,
    SideBySide,
    Ended,
    BakerLineup,
    BakerBowlers,
    Given,
    Substitute,
    SubstituteAverage,
    SubstituteHandicap,
    SharedBowlers,
    FrameNoTaps,
    CopyMark,
}

impl Column {
    pub fn role(self) -> Role {
        use Column::*;
        match self {
            Unknown | Ignored | Statistic | Games | BallPins(..) => Role::Ignore,
            Player | Name | FirstName | LastName => Role::Player,
            Date | Day | Month | Year => Role::Date,
            Place => Role::Place,
            Team => Role::Team,
            GameNumber => Role::GameNumber,
            Scratch | Score | Total | Game(_) => Role::Score,
            SeriesTotal => Role::SeriesTotal,
            Frames | Frame(_) | Roll(_) | Ball(..) => Role::Frames,
            PlayerScores => Role::PlayerScores,
            Handicap => Role::Handicap,
            FrameNumber => Role::FrameNumber,
            BallNumber => Role::BallNumber,
            Pins => Role::Pins,
            _ => Role::AsHeaded,
        }
    }

    /// Whether it is worked out from the games, so that a row can do without it.
    pub fn is_derived(self) -> bool {
        matches!(self, Self::SeriesTotal | Self::Average | Self::SoFar | Self::Running(_))
    }

    /// Whether games can be read from such a column.
    pub fn holds_games(self) -> bool {
        matches!(self.role(), Role::Score | Role::Frames | Role::PlayerScores | Role::Pins)
            || matches!(self, Self::Running(_))
    }
}
