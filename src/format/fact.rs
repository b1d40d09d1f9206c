//! The names of facts. A fact is the smallest thing that a person changes.

/// What sort of thing a fact says. The numbers are stored, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Kind(pub u8);

impl Kind {
    // Of any document.
    pub const NAME: Self = Self(0);
    pub const TEAM_NAME: Self = Self(1);
    /// Who stands before someone in a list.
    pub const AFTER: Self = Self(2);
    pub const SETTING: Self = Self(3);
    pub const DATE: Self = Self(4);
    pub const AVERAGE: Self = Self(5);
    pub const HANDICAP: Self = Self(6);
    pub const TEAM: Self = Self(7);
    /// That someone is in a lineup.
    pub const SEAT: Self = Self(8);

    // Of a series.
    pub const PLACE: Self = Self(16);
    pub const FIXTURE: Self = Self(17);
    pub const REGULAR: Self = Self(18);
    pub const GAME: Self = Self(19);
    pub const ENDED: Self = Self(20);
    pub const NO_TAP: Self = Self(21);
    pub const PRESENCE: Self = Self(22);
    pub const GIVEN: Self = Self(23);
    pub const SUBSTITUTE: Self = Self(24);
    pub const SOURCE: Self = Self(25);
    pub const TOTAL: Self = Self(26);
    pub const FRAME: Self = Self(27);
    pub const LEAGUE_FIGURES: Self = Self(28);

    // Of a league.
    pub const LISTED: Self = Self(48);
    pub const FORMER_NAMES: Self = Self(49);
    pub const SO_FAR: Self = Self(50);
    pub const POSITION_WEEK: Self = Self(51);
    /// All the pairings and lanes of a week.
    pub const DRAW: Self = Self(52);
    /// That someone has touched a match.
    pub const MATCH: Self = Self(53);
    pub const LANE: Self = Self(54);
    pub const MATCH_DATE: Self = Self(55);
    pub const SCORE: Self = Self(56);
    pub const DIVISION: Self = Self(57);
    pub const LEAVES: Self = Self(58);
    pub const ADJUSTMENT: Self = Self(59);
    pub const FORFEIT: Self = Self(60);
    pub const MISSED_FRAMES: Self = Self(61);

    // Of an event.
    /// The number that a bowler is listed by.
    pub const POSITION: Self = Self(80);
    pub const WITHDRAWN: Self = Self(81);
    pub const STAGE: Self = Self(82);
    /// Who is in a stage, by seed.
    pub const FIELD: Self = Self(83);
    pub const ROLL_OFF: Self = Self(84);
}

/// Stands in a key for no team or no person.
pub(crate) const NOBODY: u32 = u32::MAX;

/// Which fact of a document is meant. Keys sort so that a line's frames follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    /// A series' game, a league's week or an event's stage, from 1; 0 for what holds throughout.
    pub round: u8,
    pub team: u32,
    /// A player or a bowler; for a match, its other team.
    pub person: u32,
    pub kind: Kind,
    /// A frame, a game of the night or a setting.
    pub index: u8,
}

impl Key {
    /// The whole document, to be narrowed down.
    pub const ROOT: Self = Self { round: 0, team: NOBODY, person: NOBODY, kind: Kind(0), index: 0 };

    pub fn in_round(round: usize) -> Self {
        Self { round: round as u8, ..Self::ROOT }
    }

    pub fn of_team(self, team: u32) -> Self {
        Self { team, ..self }
    }

    pub fn of_person(self, person: u32) -> Self {
        Self { person, ..self }
    }

    /// Another fact about the same thing.
    pub fn fact(self, kind: Kind) -> Self {
        Self { kind, index: 0, ..self }
    }

    pub fn at(self, index: usize) -> Self {
        Self { index: index as u8, ..self }
    }

    /// Whether both are about the same thing, such as one player in one game.
    pub fn is_beside(self, other: Self) -> bool {
        (self.round, self.team, self.person) == (other.round, other.team, other.person)
    }
}
