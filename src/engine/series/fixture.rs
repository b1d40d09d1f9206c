use super::player::check_name;
use super::{Heading, MatchRules, Player, PlayerId, Presence, Seat, Series};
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
    /// The score for a game that a player misses. A league may have its own kind of absent score.
    pub(crate) fn given_score(&self, player: &Player, seat: &Seat) -> Option<u32> {
        match &self.fixture {
            Some(Fixture { rules, .. }) if seat.presence == Presence::Absent => {
                let absent = |average| rules.absent_score.of(average, self.league.absent_penalty);
                seat.given.or(player.average.map(absent))
            }
            _ => self.league.given_score(player, seat),
        }
    }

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
        let is_sound = self.rules.is_sound() && self.lane < Some(u32::MAX);
        if is_sound { check_name(&self.league) } else { Err(BowlingError::Inconsistent) }
    }
}

impl Series {
    /// The heading that games are scored by. In a league's match, a bowler with no average has that
    /// of the night's own games, and no handicap from an average is above the league's maximum.
    /// One who has only incomplete games has a vacancy's handicap, as in the league's recap.
    pub(crate) fn scoring_heading(&self) -> Cow<'_, Heading> {
        let of_league = self.heading.fixture.as_ref().filter(|fixture| fixture.stage().is_none());
        let Some(&Fixture { rules, .. }) = of_league else {
            return Cow::Borrowed(&self.heading);
        };
        let mut heading = self.heading.clone();
        for player in &mut heading.players {
            let (mut pins, mut games, mut is_vacancy, mut has_incomplete) = (0u32, 0, false, false);
            for sheet in self.games.iter().take(rules.games as usize) {
                let Some((seat, index)) = sheet.seat(player.id).zip(sheet.line_of(player.id))
                else {
                    continue;
                };
                let line = &sheet.lines[index];
                is_vacancy |= seat.presence == Presence::Vacant;
                if sheet.counts(index) {
                    (pins, games) = (pins + line.score(), games + 1);
                } else {
                    has_incomplete |= line.is_begun() && !sheet.can_bowl(&[seat], line);
                }
            }
            player.average = player.average.or(pins.checked_div(games));
            let vacancy = Some(heading.league.vacancy_score);
            let average = if is_vacancy { vacancy } else { player.average };
            let capped = |average| {
                heading.league.handicap(average).min(rules.max_handicap.unwrap_or(u32::MAX))
            };
            player.handicap = player.handicap.or(match average {
                Some(average) => {
                    Some(capped(average)).filter(|&most| most < heading.league.handicap(average))
                }
                None => vacancy.filter(|_| has_incomplete).map(capped),
            });
        }
        Cow::Owned(heading)
    }
}
