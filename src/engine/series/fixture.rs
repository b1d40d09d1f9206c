use super::player::check_name;
use super::{Heading, PlayerId, Presence, Series};
use crate::engine::error::BowlingError;
use std::borrow::Cow;
use std::fmt;

/// Tells one league's season from all others. It prints as 10 hex digits, with which the ids of its
/// matches' sheets begin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SeasonId(u64);

impl SeasonId {
    /// An id made of the lowest 40 bits of a random number.
    pub fn new(random: u64) -> Self {
        Self(random & 0xff_ffff_ffff)
    }

    /// Reads an id as it prints.
    pub fn read(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self::new).filter(|id| id.to_string() == text)
    }

    /// The id as a number.
    pub fn number(self) -> u64 {
        self.0
    }
}

impl fmt::Display for SeasonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:010x}", self.0)
    }
}

/// How a league's matches are bowled and won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchRules {
    /// How many bowl for a team in each game.
    pub places: u32,
    /// How many games a night has.
    pub games: u32,
    /// What a game is worth.
    pub game_points: u32,
    /// What the series is worth.
    pub series_points: u32,
    /// Whether points against a bye or a forfeit are awarded, or must be earned.
    pub awards_forfeits: bool,
    /// The highest handicap that an average can give.
    pub max_handicap: Option<u32>,
}

impl MatchRules {
    /// The most that [`MatchRules::places`] can be.
    pub const MAX_PLACES: u32 = 8;
    /// The most that [`MatchRules::games`] can be.
    pub const MAX_GAMES: u32 = 6;
    /// The most that a game or the series can be worth.
    pub const MAX_POINTS: u32 = 10;
}

impl Default for MatchRules {
    fn default() -> Self {
        Self {
            places: 4,
            games: 3,
            game_points: 1,
            series_points: 1,
            awards_forfeits: false,
            max_handicap: None,
        }
    }
}

/// What makes a series a league's match. It holds enough to show the points on a phone that does
/// not have the league.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fixture {
    /// The season that the match belongs to.
    pub season: SeasonId,
    /// The league's name.
    pub league: String,
    /// The week's number, from 1.
    pub week: u32,
    /// The left lane of its pair.
    pub lane: Option<u32>,
    /// How the match is won.
    pub rules: MatchRules,
    /// What the league gave the players when it made the sheet. Any other figure is the scorer's.
    pub figures: Vec<LeagueFigures>,
}

/// A bowler's average and typed handicap for one night of a league.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LeagueFigures {
    /// The bowler, as a player of the sheet.
    pub player: PlayerId,
    /// The average, unless it comes from the night's own games.
    pub average: Option<u32>,
    /// A handicap that was typed for the night.
    pub handicap: Option<u32>,
}

impl Heading {
    /// The average and the handicap that the scorer gave a player, without those from a league.
    pub(crate) fn typed_figures(&self, player: PlayerId) -> (Option<u32>, Option<u32>) {
        let Some(known) = self.player(player) else { return (None, None) };
        let mut given = self.fixture.iter().flat_map(|fixture| &fixture.figures);
        let given = given.find(|given| given.player == player);
        (
            known.average.filter(|_| known.average != given.and_then(|given| given.average)),
            known.handicap.filter(|_| known.handicap != given.and_then(|given| given.handicap)),
        )
    }
}

/// An event's sheet has its stage in place of a week, counted from here.
const FIRST_STAGE: u32 = 1000;

impl Fixture {
    /// For an event's sheet, which is no match for points: the index of its stage.
    pub fn stage(&self) -> Option<usize> {
        self.week.checked_sub(FIRST_STAGE).map(|stage| stage as usize)
    }

    pub(crate) fn of_event(event: SeasonId, name: &str, stage: usize, lane: Option<u32>) -> Self {
        let (week, rules) = (FIRST_STAGE + stage as u32, MatchRules::default());
        Self { season: event, league: name.into(), week, lane, rules, figures: Vec::new() }
    }

    pub(crate) fn check(&self) -> Result<(), BowlingError> {
        let MatchRules { places, games, game_points, series_points, .. } = self.rules;
        let is_sound = (1..=MatchRules::MAX_PLACES).contains(&places)
            && (1..=MatchRules::MAX_GAMES).contains(&games)
            && game_points.max(series_points) <= MatchRules::MAX_POINTS
            && self.lane < Some(u32::MAX);
        if is_sound { check_name(&self.league) } else { Err(BowlingError::Inconsistent) }
    }
}

impl Series {
    /// The heading that games are scored by. In a league's match, a bowler with no average has that
    /// of the night's own games, and no handicap from an average is above the league's maximum.
    pub(crate) fn scoring_heading(&self) -> Cow<'_, Heading> {
        let of_league = self.heading.fixture.as_ref().filter(|fixture| fixture.stage().is_none());
        let Some(&Fixture { rules, .. }) = of_league else {
            return Cow::Borrowed(&self.heading);
        };
        let mut heading = self.heading.clone();
        for player in &mut heading.players {
            let (mut pins, mut games, mut is_vacancy) = (0u32, 0, false);
            for sheet in self.games.iter().take(rules.games as usize) {
                is_vacancy |=
                    sheet.seat(player.id).is_some_and(|seat| seat.presence == Presence::Vacant);
                if let Some(line) = sheet.line_of(player.id).filter(|&line| sheet.counts(line)) {
                    (pins, games) = (pins + sheet.lines[line].score(), games + 1);
                }
            }
            player.average = player.average.or(pins.checked_div(games));
            let average =
                if is_vacancy { Some(heading.league.vacancy_score) } else { player.average };
            let handicap = average.map(|average| heading.league.handicap(average));
            player.handicap =
                player.handicap.or(rules.max_handicap.filter(|&most| handicap > Some(most)));
        }
        Cow::Owned(heading)
    }
}
