//! A league's season. A [`Season`] holds what people entered: settings, roster, schedule and scores.
//! Its [`Tally`] derives the rest, so a correction in any week rescores all later ones.
//!
//! ```
//! use tenpin::engine::season::*;
//!
//! let mut settings = Settings::named("Tuesday singles");
//! (settings.rules.places, settings.rules.games) = (1, 1);
//! let mut roster = Roster::default();
//! for (team, name, average) in [("Hawks", "Ann", 180), ("Owls", "Cy", 150)] {
//!     let mut bowler = Bowler::new(name, Some(roster.enter_team(team)?));
//!     bowler.entering_average = Some(average);
//!     roster.bowlers.push(bowler);
//! }
//! let mut season = Season::new(SeasonId::new(1), settings, roster, 1, None)?;
//!
//! for (team, bowler, pins) in [(1, "Ann", 170), (2, "Cy", 160)] {
//!     let mut entry = Entry::named(bowler);
//!     entry.scores[0] = Some(Score::Pins(pins));
//!     season.apply(Edit::SetLineup { week: 1, team: TeamId(team), entries: vec![entry] })?;
//! }
//! let best = &season.tally().standings(1, Part::Season)[0];
//! assert_eq!((best.name.as_str(), best.totals.pins), ("Owls", 160 + 63));
//! # Ok::<(), tenpin::engine::season::SeasonError>(())
//! ```

mod as_typed;
mod average;
mod captain;
mod changes;
mod check;
mod contest;
mod edit;
mod edit_roster;
mod edit_schedule;
mod edit_week;
mod error;
mod highs;
pub(crate) mod lanes;
mod matches;
mod night;
mod overlap;
mod part;
mod point_system;
mod recap;
mod respell;
mod roster;
mod schedule;
mod score;
mod setting;
mod settings;
mod sheet;
mod sheet_games;
mod standings;
mod tally;
mod team_night;
mod undo;

pub use crate::engine::points::Points;
pub use crate::engine::series::{AbsentScore, Fixture, MatchRules, SeasonId};
pub use average::{Average, Source};
pub use changes::ChangedResult;
pub use contest::{Contest, Outcome};
pub use edit::Edit;
pub use error::SeasonError;
pub use highs::{High, Highs};
pub use matches::{ByGame, Entry, Forfeit, Lineup, Match, Week};
pub use night::{Night, Scored};
pub use overlap::Overlap;
pub use part::Part;
pub use point_system::PointSystem;
pub use recap::Recap;
pub use roster::{Adjustment, Bowler, Pinfall, Roster, Team, TeamId, Totals, read_count};
pub use score::Score;
pub use setting::Setting;
pub use settings::Settings;
pub use sheet::SheetView;
pub use standings::{BowlerStanding, TeamStanding};
pub use tally::Tally;
pub use team_night::{Place, TeamNight};
pub use undo::{MAX_STEPS, Splice, Step};

use crate::engine::date::Date;
use crate::engine::ids::Seed;
use crate::engine::series::{self, SeriesId};
use sheet_games::SheetGames;
use std::collections::HashMap;

/// The most teams in a league.
pub const MAX_TEAMS: usize = 64;
/// The most divisions in a league.
pub const MAX_DIVISIONS: usize = 8;
/// The most weeks in a season.
pub const MAX_WEEKS: u32 = 60;
/// The most bowlers on a roster.
pub const MAX_BOWLERS: usize = 2000;
/// The most bowlers that a team uses in one night.
pub const MAX_ENTRIES: usize = 16;
/// The most characters in the reason for an adjustment.
pub const MAX_REASON: usize = 200;
/// The highest number of a lane.
pub const MAX_LANE: u32 = 300;

/// A name with single plain spaces, so that an unseen difference cannot split a bowler's average.
pub(crate) fn tidy(name: &str) -> String {
    series::tidy(name).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// All that is stored of a season. A [`Season`] checks it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// The settings.
    pub settings: Settings,
    /// The teams and bowlers.
    pub roster: Roster,
    /// One for each of [`Settings::weeks`].
    pub weeks: Vec<Week>,
    /// The matches in order of their weeks, with what was typed for them.
    pub matches: Vec<Match>,
}

impl Plan {
    /// The week with this number, from 1.
    pub fn week(&self, week: u32) -> Result<&Week, SeasonError> {
        self.weeks.get((week as usize).wrapping_sub(1)).ok_or(SeasonError::NoSuchWeek(week))
    }

    /// A week's matches.
    pub fn matches_in(&self, week: u32) -> &[Match] {
        &self.matches[self.span_of(week)]
    }

    fn week_mut(&mut self, week: u32) -> Result<&mut Week, SeasonError> {
        self.weeks.get_mut((week as usize).wrapping_sub(1)).ok_or(SeasonError::NoSuchWeek(week))
    }

    fn span_of(&self, week: u32) -> std::ops::Range<usize> {
        let start = self.matches.partition_point(|played| played.week < week);
        start..self.matches.partition_point(|played| played.week <= week)
    }

    fn set_matches(&mut self, week: u32, matches: Vec<Match>) {
        self.matches.splice(self.span_of(week), matches);
    }
}

/// A league's season. It changes by [`Season::apply`] and [`Season::undo`], and reads the matches
/// that were bowled ball by ball from their own sheets, by [`Season::follow`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Season {
    id: SeasonId,
    plan: Plan,
    undo: Vec<Step>,
    /// Never stored: each game is kept once, in its series.
    sheets: HashMap<SeriesId, SheetGames>,
    pub(crate) seed: Seed,
}

impl Season {
    /// A season with a schedule from `first_week` on, which is bowled on `date`.
    pub fn new(
        id: SeasonId,
        settings: Settings,
        roster: Roster,
        first_week: u32,
        date: Option<Date>,
    ) -> Result<Self, SeasonError> {
        Self::with_position_weeks(id, settings, roster, first_week, date, &[])
    }

    /// The same, with weeks that are paired by the standings.
    pub fn with_position_weeks(
        id: SeasonId,
        settings: Settings,
        roster: Roster,
        first_week: u32,
        date: Option<Date>,
        position_weeks: &[u32],
    ) -> Result<Self, SeasonError> {
        Setting::Weeks.check(Some(settings.weeks))?;
        let weeks = vec![Week::default(); settings.weeks as usize];
        let mut plan = Plan { settings, roster, weeks, matches: Vec::new() };
        plan.week_mut(first_week)?.date = date;
        for &week in position_weeks {
            plan.week_mut(week)?.is_position = true;
        }
        Self::continuing(id, plan, first_week)
    }

    /// A season that is given up to a week, and has its schedule drawn from that week on.
    pub(crate) fn continuing(id: SeasonId, mut plan: Plan, from: u32) -> Result<Self, SeasonError> {
        plan.settings.name = tidy(&plan.settings.name);
        plan.roster.give_ids();
        plan.check()?;
        plan.date_last_weeks(from);
        plan.schedule_from(from);
        Self::from_parts(id, plan, Vec::new())
    }

    /// Checks parts that were stored or imported. Undo steps are checked when they are taken.
    pub fn from_parts(id: SeasonId, mut plan: Plan, undo: Vec<Step>) -> Result<Self, SeasonError> {
        plan.roster.give_ids();
        plan.check()?;
        Ok(Self { id, plan, undo, sheets: HashMap::new(), seed: Seed::default() })
    }

    /// The season's id.
    pub fn id(&self) -> SeasonId {
        self.id
    }

    /// What was entered.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The roster that next season starts from: no totals, and everyone enters with their final average.
    /// A team that has left is not in it.
    pub fn next_roster(&self) -> Roster {
        let tally = self.tally();
        let staying = self.plan.roster.teams.iter().filter(|team| team.leaves.is_none());
        let stays = |id: &TeamId| staying.clone().any(|team| team.id == *id);
        let bowlers = tally.bowlers(self.plan.settings.weeks).into_iter().map(|standing| Bowler {
            entering_average: standing.pinfall.average().or(standing.average),
            ..Bowler::new(&standing.name, standing.team.filter(stays))
        });
        let teams = staying
            .clone()
            .map(|team| Team { division: team.division.clone(), ..Team::new(team.id, &team.name) });
        let bowlers = bowlers.take(MAX_BOWLERS).collect();
        Roster { teams: teams.collect(), bowlers, ..Roster::default() }
    }
}
