//! What a reader gives for each game.

use super::dates::Day;
use crate::{Date, Entrant, League, Line, Scoring};

/// Where in a file a game stands. The games of one row share it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Origin {
    /// Which of the sheets that were read together, from 0.
    pub sheet: usize,
    /// The row's number from 1; the first one, where a game takes several.
    pub line: usize,
}

/// One player-game.
#[derive(Clone)]
pub(crate) struct ReadGame {
    pub origin: Origin,
    /// Which reading of an unclear line gives it.
    pub reading: Option<usize>,
    pub line: Line,
    /// The player, or a Baker team's players. Never empty; a name may be, until it is asked for.
    pub members: Vec<Entrant>,
    /// Who has taken over from a member, with that member's index.
    pub substitutes: Vec<(usize, Entrant)>,
    /// Who bowled each frame, in Baker or as a substitute; empty where unknown.
    pub bowlers: Vec<String>,
    pub day: Day,
    /// The day once its order is known.
    pub date: Option<Date>,
    /// The place that its own row gives.
    pub place: String,
    /// What the file tells one series of a day from another by; often empty.
    pub series: String,
    /// Its number in the series, where the file gives one.
    pub number: Option<usize>,
    pub league: League,
    pub ended: bool,
    /// The last cell of a row of Tenpin’s own export.
    pub copy_mark: String,
}

impl ReadGame {
    pub fn new(name: &str, line: Line, day: Day) -> Self {
        Self {
            origin: Origin::default(),
            reading: None,
            line,
            members: vec![Entrant::named(name)],
            substitutes: Vec::new(),
            bowlers: Vec::new(),
            day,
            date: None,
            place: String::new(),
            series: String::new(),
            number: None,
            league: League::default(),
            ended: false,
            copy_mark: String::new(),
        }
    }

    pub fn scoring(&self) -> Scoring {
        self.line.game.scoring()
    }

    /// The names of all who have a part in it.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let entrants = self.members.iter().chain(self.substitutes.iter().map(|(_, it)| it));
        let bowlers = self.bowlers.iter().filter(|name| !name.is_empty());
        entrants.map(|entrant| &entrant.name).chain(bowlers).map(String::as_str)
    }

    pub fn names_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let entrants = self.members.iter_mut().chain(self.substitutes.iter_mut().map(|(_, it)| it));
        let bowlers = self.bowlers.iter_mut().filter(|name| !name.is_empty());
        entrants.map(|entrant| &mut entrant.name).chain(bowlers)
    }

    /// Whose line it is: the player’s, or in Baker the team’s.
    pub fn owner(&self) -> &str {
        let first = &self.members[0];
        if self.scoring() == Scoring::Baker { &first.team } else { &first.name }
    }
}
