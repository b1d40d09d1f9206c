use super::{EventError, MAX_BOWLERS, MAX_GAMES};
use crate::engine::series::check_name;
use std::fmt;
use std::ops::Range;

/// The most games in a bracket's match. Each round has this many slots, so that a change to one
/// round moves no other round's scores.
const MATCH_GAMES: usize = 3;
const MOST_ROUNDS: usize = MAX_BOWLERS.ilog2() as usize;

/// How a stage is bowled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Format {
    /// Entries rank by their pins.
    TotalPins {
        /// How many games each bowls.
        games: u32,
        /// Whether the pins of the stage before count too.
        carries: bool,
    },
    /// Everyone meets everyone for a game. Pins carry.
    RoundRobin {
        /// The pins that a win adds. A tie adds half, the fraction dropped.
        bonus: u32,
        /// Whether a last round pairs first with second, third with fourth and so on.
        has_position_round: bool,
    },
    /// The last two seeds meet, and the winner meets the next seed up.
    Stepladder {
        /// Whether the first seed must be beaten twice.
        has_second_chance: bool,
    },
    /// A knock-out in which the best seeds meet last.
    Bracket {
        /// The games of a match in each round. The last number holds for the rounds after it.
        games: Vec<u32>,
    },
}

impl Format {
    /// Each kind, as it usually is.
    pub fn usual() -> [Self; 4] {
        [
            Self::TotalPins { games: 3, carries: true },
            Self::RoundRobin { bonus: 30, has_position_round: false },
            Self::Stepladder { has_second_chance: false },
            Self::Bracket { games: vec![1] },
        ]
    }

    /// What its kind is called.
    pub fn name(&self) -> &'static str {
        match self {
            Self::TotalPins { .. } => "Total pins",
            Self::RoundRobin { .. } => "Round robin",
            Self::Stepladder { .. } => "Stepladder",
            Self::Bracket { .. } => "Bracket",
        }
    }

    /// Whether entries meet in matches.
    pub(crate) fn has_matches(&self) -> bool {
        !matches!(self, Self::TotalPins { .. })
    }

    /// Whether losers go out, so that the seeds matter.
    pub fn is_knock_out(&self) -> bool {
        matches!(self, Self::Stepladder { .. } | Self::Bracket { .. })
    }

    pub(super) fn carries(&self) -> bool {
        matches!(self, Self::TotalPins { carries: true, .. } | Self::RoundRobin { .. })
    }

    /// How many games a bowler has room for.
    pub(crate) fn slots(&self) -> usize {
        match self {
            Self::TotalPins { games, .. } => *games as usize,
            _ => MAX_GAMES,
        }
    }

    /// The games of a round's matches.
    pub(super) fn games_of(&self, round: usize) -> Range<usize> {
        let Self::Bracket { games } = self else { return round..round + 1 };
        let count = games.get(round).or(games.last()).map_or(1, |&count| count as usize);
        round * MATCH_GAMES..round * MATCH_GAMES + count
    }

    pub(super) fn check_field(&self, entries: usize) -> Result<(), EventError> {
        let is_a_round_each = matches!(self, Self::RoundRobin { .. } | Self::Stepladder { .. });
        let most = if is_a_round_each { MAX_GAMES } else { MAX_BOWLERS };
        EventError::check("Cut to", 2..=most as u32, entries as u32)
    }

    /// Checks its numbers.
    pub fn check(&self) -> Result<(), EventError> {
        match self {
            Self::TotalPins { games, .. } => {
                EventError::check("Number of games", 1..=MAX_GAMES as u32, *games)
            }
            Self::RoundRobin { bonus, .. } => EventError::check("Bonus for a win", 0..=300, *bonus),
            Self::Stepladder { .. } => Ok(()),
            Self::Bracket { games } => {
                EventError::check("Rounds", 1..=MOST_ROUNDS as u32, games.len() as u32)?;
                let check = |&n| EventError::check("Games a match", 1..=MATCH_GAMES as u32, n);
                games.iter().try_for_each(check)
            }
        }
    }
}

/// One part of an event. It prints in words, such as `Stepladder, cut to 4`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// What a file calls it; may be empty.
    pub name: String,
    /// How many of the stage before it takes. The first stage takes everyone, and has 0 here.
    pub cut: u32,
    /// How it is bowled.
    pub format: Format,
}

impl Stage {
    /// A stage with no name.
    pub fn new(cut: u32, format: Format) -> Self {
        Self { name: String::new(), cut, format }
    }

    /// Checks a later stage, whose cut is taken from a field of so many.
    pub(crate) fn check_cut(&self, field: usize) -> Result<(), EventError> {
        self.format.check_field(self.cut as usize)?;
        if self.cut as usize > field { Err(EventError::CutTooLarge(field)) } else { Ok(()) }
    }

    pub(super) fn check(&self) -> Result<(), EventError> {
        check_name(&self.name)?;
        self.format.check()
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.name.is_empty() {
            write!(f, "{}: ", self.name)?;
        }
        f.write_str(self.format.name())?;
        if self.cut > 0 {
            write!(f, ", cut to {}", self.cut)?;
        }
        match &self.format {
            Format::TotalPins { games, carries } => {
                let afresh = if *carries || self.cut == 0 { "" } else { ", from nothing" };
                write!(f, ", {games} game{}{afresh}", if *games == 1 { "" } else { "s" })
            }
            Format::RoundRobin { bonus, has_position_round } => {
                let last = if *has_position_round { ", with a position round" } else { "" };
                write!(f, ", {bonus} pins a win{last}")
            }
            Format::Stepladder { has_second_chance: true } => {
                f.write_str(", first seed to be beaten twice")
            }
            Format::Bracket { games } if games[..] != [1] => {
                let games: Vec<String> = games.iter().map(u32::to_string).collect();
                write!(f, ", games a match: {}", games.join(", "))
            }
            Format::Stepladder { .. } | Format::Bracket { .. } => Ok(()),
        }
    }
}
