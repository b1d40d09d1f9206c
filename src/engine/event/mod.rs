//! An event: a company evening, a championship or a roll-off. An [`Event`] holds what people
//! entered. Its [`EventTally`] derives the rest, so a correction changes every list after it.
//!
//! ```
//! use tenpin::engine::event::*;
//! use tenpin::engine::season::Score;
//!
//! let mut plan = EventPlan::new("Summer party", 1);
//! let ann = plan.enter("Ann", "", Some(180))?;
//! let ben = plan.enter("Ben", "", Some(130))?;
//! plan.settings.handicap = Handicap::FromAverages;
//! let mut event = Event::new(EventId::new(1), plan)?;
//!
//! for (bowler, pins) in [(ann, 190), (ben, 150)] {
//!     event.set_score(Slot { stage: 0, bowler, game: 0 }, Some(Score::Pins(pins)))?;
//! }
//! let tally = event.tally();
//! let champion = tally.champion().unwrap();
//! assert_eq!((champion.name.as_str(), champion.pins), ("Ben", 150 + 81));
//! # Ok::<(), EventError>(())
//! ```

mod edit;
mod error;
mod lists;
mod matches;
mod plan;
mod playoffs;
mod ranking;
mod rounds;
mod sheet;
mod stage;
mod tally;

pub use error::EventError;
pub use lists::{HighGame, Lane};
pub use matches::{Match, MatchOutcome, Side};
pub use plan::{Bowler, EventEntry, EventPlan, Handicap, Id, RollOff, Settings, Slot};
pub use playoffs::{PlayoffField, Playoffs};
pub use ranking::{Standing, Tie};
pub use sheet::Overlap;
pub use stage::{Format, Stage};
pub use tally::{EventTally, Fault, StageTally};

use crate::engine::series::SeasonId;
use sheet::SheetScores;
use std::collections::BTreeMap;

/// Tells one event from all others. The ids of its sheets begin with it, as a league's do.
pub type EventId = SeasonId;

/// The most bowlers in an event.
pub const MAX_BOWLERS: usize = 512;
/// The most bowlers in a team.
pub const MAX_TEAM: usize = 8;
/// The most stages in an event.
pub const MAX_STAGES: usize = 6;
/// The most games in a stage.
pub const MAX_GAMES: usize = 36;

/// An event. A change that is refused changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    id: EventId,
    pub(crate) plan: EventPlan,
    /// By the number of their ids. Never stored: each game is kept once, in its series.
    sheets: BTreeMap<u64, SheetScores>,
}

impl Event {
    /// Checks a plan that was set up, stored or imported.
    pub fn new(id: EventId, mut plan: EventPlan) -> Result<Self, EventError> {
        plan.tidy();
        plan.check()?;
        Ok(Self { id, plan, sheets: BTreeMap::new() })
    }

    /// The event's id.
    pub fn id(&self) -> EventId {
        self.id
    }

    /// What was entered.
    pub fn plan(&self) -> &EventPlan {
        &self.plan
    }

    /// What follows from it, and from the sheets that the event [follows](Self::follow).
    pub fn tally(&self) -> EventTally {
        EventTally::of(self)
    }
}
