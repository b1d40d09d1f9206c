use super::{MatchRules, Score, SeasonError, TeamId, tidy};
use crate::engine::date::Date;

/// One value for each game that a night can have.
pub type ByGame<T> = [T; MatchRules::MAX_GAMES as usize];

/// One night of the schedule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Week {
    /// Its day.
    pub date: Option<Date>,
    /// Whether first meets second, third meets fourth, and so on. Such a week follows the standings
    /// until it has matches of its own.
    pub is_position: bool,
}

impl Week {
    /// Reads a week's number, in a season of this many weeks.
    pub(crate) fn read_number(text: &str, weeks: u32) -> Result<u32, SeasonError> {
        match text.trim().parse() {
            Ok(week) if (1..=weeks).contains(&week) => Ok(week),
            Ok(week) => Err(SeasonError::NoSuchWeek(week)),
            Err(_) => Err(SeasonError::NotAWeek(text.chars().take(20).collect())),
        }
    }
}

/// What was typed for one bowler's night, or a vacancy's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The bowler's name; empty for a vacancy.
    pub bowler: String,
    /// The games. One that a substitute bowled instead is empty.
    pub scores: ByGame<Option<Score>>,
    /// An average for this night alone.
    pub average: Option<u32>,
    /// A handicap for this night alone.
    pub handicap: Option<u32>,
    /// For a game that was cut short on a sheet and came here by a file: how many of its frames
    /// bring no handicap and no given score.
    pub missed_frames: ByGame<u8>,
}

impl Entry {
    /// A bowler with no scores yet.
    pub fn named(bowler: &str) -> Self {
        Self { bowler: tidy(bowler), ..Self::default() }
    }

    /// An empty place, for this many games.
    pub fn vacancy(games: u32) -> Self {
        let scores =
            std::array::from_fn(|game| (game < games as usize).then_some(Score::Vacant(None)));
        Self { scores, ..Self::default() }
    }

    /// Types over a game, which then counts whole.
    pub fn set_score(&mut self, game: usize, score: Option<Score>) {
        (self.scores[game], self.missed_frames[game]) = (score, 0);
    }

    /// Gives the place to another bowler, or with no name to a vacancy. Bowled games go with it.
    pub fn hand_to(&mut self, bowler: &str, games: u32) {
        let scores = self.scores.map(|score| score.filter(|score| score.is_bowled()));
        *self = match Self::named(bowler) {
            named if named.bowler.is_empty() && scores == ByGame::default() => Self::vacancy(games),
            named => Self { scores, ..named },
        };
    }

    /// Marks the bowler absent from every game that is empty, or takes the absences back.
    pub(crate) fn set_absent(&mut self, is_absent: bool, games: u32) {
        for score in self.scores.iter_mut().take(games as usize) {
            *score = match *score {
                None if is_absent => Some(Score::Absent(None)),
                Some(Score::Absent(_)) if !is_absent => None,
                score => score,
            };
        }
    }

    /// Whether anything but a plain vacancy stands in its games.
    pub fn has_scores(&self) -> bool {
        self.scores.iter().flatten().any(|&score| score != Score::Vacant(None))
    }
}

/// That a team forfeits a whole match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forfeit {
    /// Someone entered it.
    Entered,
    /// Version 2 took an empty side for a forfeit. It stays one while it is empty and its week is
    /// bowled, which only a tally can tell, since either may be on a sheet.
    Assumed,
}

/// A team's side of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lineup {
    /// The team.
    pub team: TeamId,
    /// Who bowled, and what. While it is empty, the roster stands in.
    pub entries: Vec<Entry>,
    /// Whether the team forfeits, whoever bowled.
    pub forfeit: Option<Forfeit>,
}

impl Lineup {
    /// A side with nothing typed.
    pub fn new(team: TeamId) -> Self {
        Self { team, entries: Vec::new(), forfeit: None }
    }

    /// Whether it has a bowled game or a forfeit. An absence may only have been noted ahead.
    pub(crate) fn has_result(&self) -> bool {
        let mut scores = self.entries.iter().flat_map(|entry| entry.scores).flatten();
        self.forfeit == Some(Forfeit::Entered) || scores.any(Score::is_bowled)
    }

    /// Whether any entry has scores.
    pub fn has_scores(&self) -> bool {
        self.entries.iter().any(Entry::has_scores)
    }
}

/// Two teams that meet, or one with a bye.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    /// The week that it counts in, from 1.
    pub week: u32,
    /// The left lane of its pair, where the first team starts.
    pub lane: Option<u32>,
    /// Its own day, where it is postponed or bowled ahead.
    pub date: Option<Date>,
    /// The two teams, or the one.
    pub lineups: Vec<Lineup>,
    /// Whether someone paired it or handed it out.
    pub(crate) is_fixed: bool,
    /// Whether someone chose its lanes.
    pub(crate) is_lane_chosen: bool,
}

impl Match {
    /// A match with nothing typed.
    pub fn new(week: u32, team: TeamId, opponent: Option<TeamId>) -> Self {
        let teams = std::iter::once(team).chain(opponent);
        let lineups = teams.map(Lineup::new).collect();
        Self { week, lane: None, date: None, lineups, is_fixed: false, is_lane_chosen: false }
    }

    /// Whether someone has touched it, so that it stays when the schedule is drawn again.
    pub(crate) fn is_touched(&self) -> bool {
        self.is_fixed
            || self.is_lane_chosen
            || self.date.is_some()
            || self.lineups.iter().any(|side| side.has_scores() || side.has_result())
    }

    /// Forgets what was arranged for it.
    pub(super) fn release(&mut self) {
        (self.is_fixed, self.is_lane_chosen, self.date) = (false, false, None);
    }

    /// Marks a side that version 2 took for a forfeit.
    pub(crate) fn assume_forfeit(&mut self) {
        if self.lineups.iter().any(Lineup::has_result) {
            for side in self.lineups.iter_mut().filter(|side| !side.has_result()) {
                side.forfeit = Some(Forfeit::Assumed);
            }
        }
    }

    /// The teams, in order.
    pub fn teams(&self) -> impl Iterator<Item = TeamId> + '_ {
        self.lineups.iter().map(|lineup| lineup.team)
    }

    /// Whether a team is in it.
    pub fn has(&self, team: TeamId) -> bool {
        self.teams().any(|side| side == team)
    }

    /// The team that another meets here; `None` for a bye.
    pub fn opponent_of(&self, team: TeamId) -> Option<TeamId> {
        self.teams().find(|&other| other != team)
    }
}
