//! What people enter on one visit: players, lineups, commands and undo.

mod change;
mod command;
mod correction;
mod fixture;
mod league;
mod left_out;
mod lineup;
mod match_rules;
mod next_game;
mod no_tap;
mod player;
mod sheet;
mod substitute;
mod teams;
mod turn;
mod undo;

pub use command::Command;
pub use correction::Correction;
pub use fixture::{Fixture, LeagueFigures, SeasonId};
pub use league::League;
pub use left_out::LeftOut;
pub use match_rules::{AbsentScore, MatchRules};
#[cfg(feature = "formats")]
pub(crate) use player::sets_direction;
pub use player::{
    Entrant, Player, PlayerId, Presence, entrants_in, name_key, names_in, vacancy_name,
};
pub(crate) use player::{check_name, tidy};
pub(crate) use sheet::takes_part;
pub use sheet::{Line, Owner, Seat, Sheet};
pub use substitute::Rename;
pub use turn::Turn;
pub use undo::{MAX_UNDO, Restore, UndoStep};

use crate::engine::date::Date;
use crate::engine::error::BowlingError;
use crate::engine::game::Scoring;
use crate::engine::ids::{Aliases, Seed};
use crate::engine::limits::{MAX_GAMES, MAX_PLACE, MAX_PLAYERS};
use player::check_text;
use std::fmt;

/// Tells one series from all others. The caller draws it at random. It prints as 16 hex digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SeriesId(pub u64);

impl SeriesId {
    /// Reads an id as it prints.
    pub fn read(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self).filter(|id| id.to_string() == text)
    }
}

impl fmt::Display for SeriesId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// What holds for every game of a series.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heading {
    /// The day it was bowled.
    pub date: Option<Date>,
    /// A place or a note; may be empty.
    pub place: String,
    /// Handicap and team settings.
    pub league: League,
    /// Everyone who is in any of the games or waits for the next, and the regulars of substitutes.
    pub players: Vec<Player>,
    /// What [`Command::NextGame`] will change. Someone who has a place takes the presence given
    /// here, and anyone else is added at the end.
    pub waiting: Vec<Seat>,
    /// Which league match it is, if any.
    pub fixture: Option<Fixture>,
    /// The id of each team that was renamed. Any other team's id follows from its name.
    pub(crate) renamed_teams: Vec<(String, u32)>,
    pub(crate) aliases: Aliases,
    pub(crate) seed: Seed,
}

impl Heading {
    /// The player with this id.
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    /// The player with this name, whatever its case.
    pub fn player_named(&self, name: &str) -> Option<&Player> {
        let key = name_key(&tidy(name));
        self.players.iter().find(|player| name_key(&player.name) == key)
    }

    /// A player's name; empty for an unknown id.
    pub fn name(&self, id: PlayerId) -> &str {
        self.player(id).map_or("", |player| &player.name)
    }

    /// What a line or a side is called.
    pub fn name_of<'a>(&'a self, owner: &'a Owner) -> &'a str {
        match owner {
            Owner::Player(id) => self.name(*id),
            Owner::Team(team) if team.is_empty() => "Everyone",
            Owner::Team(team) => team,
        }
    }

    /// The id of the player with an entrant's name, who is added if the series has no such player.
    /// A known player keeps their figures, unless the entrant brings new ones.
    fn admit(&mut self, entrant: &Entrant) -> Result<PlayerId, BowlingError> {
        let key = name_key(&tidy(&entrant.name));
        if let Some(known) = self.players.iter_mut().find(|player| name_key(&player.name) == key) {
            if entrant.average.is_some() && entrant.average != known.average {
                // An old typed handicap would stand over the new average.
                (known.average, known.handicap) = (entrant.average, None);
            }
            known.handicap = entrant.handicap.or(known.handicap);
            return Ok(known.id);
        }
        if self.players.len() == MAX_PLAYERS {
            return Err(BowlingError::TooManyPlayers);
        }
        let is_taken = |id| self.player(PlayerId(id)).is_some() || self.aliases.mentions(id);
        let id = PlayerId(self.seed.next_id(0, &key, is_taken));
        self.players.push(entrant.as_player(id));
        Ok(id)
    }

    pub(crate) fn forget_unmentioned<'a>(
        &mut self,
        games: impl Iterator<Item = &'a Sheet> + Clone,
    ) {
        let is_mentioned = |player: &&Player| {
            games.clone().any(|sheet| sheet.mentions(player.id))
                || self.waiting.iter().any(|seat| seat.player == player.id)
        };
        let mentioned = self.players.iter().filter(is_mentioned);
        let kept: Vec<PlayerId> =
            mentioned.flat_map(|player| [Some(player.id), player.regular]).flatten().collect();
        self.players.retain(|player| kept.contains(&player.id));
        for player in &mut self.players {
            player.regular = player.regular.filter(|regular| kept.contains(regular));
        }
    }

    fn set_regular(&mut self, id: PlayerId, regular: Option<PlayerId>) {
        for player in self.players.iter_mut().filter(|player| player.id == id) {
            player.regular = regular.filter(|&regular| regular != id);
        }
    }

    pub(crate) fn check(&self) -> Result<(), BowlingError> {
        if self.players.len() > MAX_PLAYERS {
            return Err(BowlingError::TooManyPlayers);
        }
        check_text(&self.place, MAX_PLACE, BowlingError::PlaceTooLong)?;
        let mut keys = Vec::new();
        for (index, player) in self.players.iter().enumerate() {
            player.check()?;
            let key = name_key(&player.name);
            if keys.contains(&key) {
                return Err(BowlingError::DuplicateName(player.name.clone()));
            }
            if self.players[..index].iter().any(|earlier| earlier.id == player.id) {
                return Err(BowlingError::Inconsistent);
            }
            keys.push(key);
        }
        if self.waiting.iter().any(|seat| seat.substitute.is_some()) {
            return Err(BowlingError::Inconsistent);
        }
        sheet::check_seats(&self.waiting, self)?;
        self.fixture.iter().try_for_each(Fixture::check)?;
        self.league.check()
    }
}

/// The games that one lineup bowls on one visit. It changes only by [`Series::apply`] and
/// [`Series::undo`].
///
/// ```
/// use tenpin::{Ball, Command, Series};
///
/// let mut series = Series::of(&["Ada", "Cy"])?;
/// series.apply(0, Command::Bowl(Ball::new(10)?))?;
/// let board = series.board(0).unwrap();
/// assert_eq!(board.lines[0].scratch, 10);
/// assert_eq!(series.heading().name(board.turn.unwrap().bowler), "Cy");
///
/// assert_eq!(series.undo()?.what, "Ada’s strike in frame 1");
/// # Ok::<(), tenpin::BowlingError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    id: SeriesId,
    pub(crate) heading: Heading,
    // Never empty, and each has passed `Sheet::check`.
    pub(crate) games: Vec<Sheet>,
    pub(crate) undo: Vec<UndoStep>,
}

impl Series {
    /// A standard scratch game for these names, with an id of 0.
    pub fn of(names: &[&str]) -> Result<Self, BowlingError> {
        let entrants: Vec<Entrant> = names.iter().map(|name| Entrant::named(name)).collect();
        Self::new(SeriesId::default(), None, Scoring::Standard, League::default(), &entrants)
    }

    /// A series at the start of its first game.
    pub fn new(
        id: SeriesId,
        date: Option<Date>,
        scoring: Scoring,
        league: League,
        entrants: &[Entrant],
    ) -> Result<Self, BowlingError> {
        let mut heading = Heading { date, league, ..Heading::default() };
        let mut sheet = Sheet::new(scoring, Vec::new());
        for entrant in entrants {
            sheet.enter(&mut heading, entrant)?;
        }
        if sheet.is_over() {
            return Err(BowlingError::NobodyBowls);
        }
        Self::from_parts(id, heading, vec![sheet], Vec::new())
    }

    /// Checks parts that were stored or imported. Undo steps are checked when they are taken.
    pub fn from_parts(
        id: SeriesId,
        heading: Heading,
        games: Vec<Sheet>,
        undo: Vec<UndoStep>,
    ) -> Result<Self, BowlingError> {
        if games.is_empty() || undo.len() > MAX_UNDO {
            return Err(BowlingError::Inconsistent);
        }
        if games.len() > MAX_GAMES {
            return Err(BowlingError::TooManyGames);
        }
        heading.check()?;
        games.iter().try_for_each(|sheet| sheet.check(&heading))?;
        Ok(Self { id, heading, games, undo })
    }

    /// The series' id.
    pub fn id(&self) -> SeriesId {
        self.id
    }

    /// The same series under another id.
    pub fn with_id(self, id: SeriesId) -> Self {
        Self { id, ..self }
    }

    /// The date, place, settings and players.
    pub fn heading(&self) -> &Heading {
        &self.heading
    }

    /// The players whom some game names.
    pub fn players_in_games(&self) -> impl Iterator<Item = &Player> {
        let is_named = |player: &&Player| self.games.iter().any(|sheet| sheet.mentions(player.id));
        self.heading.players.iter().filter(is_named)
    }

    /// The games in order. There is always one.
    pub fn games(&self) -> &[Sheet] {
        &self.games
    }

    /// The index of the latest game.
    pub fn last_game(&self) -> usize {
        self.games.len() - 1
    }

    /// Whether any game has a ball left to bowl.
    pub fn is_unfinished(&self) -> bool {
        !self.games.iter().all(Sheet::is_over)
    }

    /// Who is up in a game; `None` once it is over.
    pub fn turn(&self, game: usize) -> Option<Turn> {
        self.games.get(game)?.turn(self.heading.league.side_by_side)
    }

    /// A game's lineup, with each player's options.
    pub fn entrants(&self, game: usize) -> Vec<(PlayerId, Entrant)> {
        let seats = self.games.get(game).map_or(&[][..], |sheet| &sheet.lineup);
        seats.iter().filter_map(|seat| Some((seat.player, seat.entrant(&self.heading)?))).collect()
    }
}
