//! The one merge, for links, backups, exports and tabs alike. Two copies of a document become one,
//! no game counts twice, and nothing is lost or put back unasked.

mod additions;
mod conflict;
mod copies;
mod doubles;
mod identity;
mod overlaps;
mod plan;
mod preview;
mod series;

pub use additions::Additions;
pub use conflict::{Choices, Conflict, ConflictId};
pub use copies::Merged;
pub use preview::Preview;
pub use series::{Unfit, merge_copies};
pub(super) use series::{is_blank_match, with_ids_of};

use super::import::Joined;
use crate::SeriesId;
use crate::format::{History, Library, Pace, Record};
use plan::Planner;
use series::is_a_match;
use std::collections::HashSet;

impl Library {
    /// What another library does to this one, given the choices made so far. Two imports with no
    /// row in common stay apart. [`Import::plan`](crate::format::import::Import::plan) asks about them.
    pub async fn plan_merge(
        &self,
        incoming: &Library,
        choices: &Choices,
        pace: &Pace,
    ) -> Additions {
        let joined = Joined::of(self, incoming, choices, None, pace).await;
        self.plan_joined(incoming, &joined, choices, pace).await
    }

    pub(in crate::store) async fn plan_joined(
        &self,
        incoming: &Library,
        joined: &Joined<'_>,
        choices: &Choices,
        pace: &Pace,
    ) -> Additions {
        let planner = Planner::new(self, choices).after(joined);
        let waiting = incoming.waiting_copies();
        planner.merge(&[(incoming, &*joined.theirs), (&waiting, &*waiting.records)], pace).await
    }

    /// Whether a tab has set a copy aside, because it disagreed with the stored one.
    pub fn has_waiting_copies(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// What takes in the copies that were set aside, given the choices made so far.
    pub async fn plan_waiting(&self, choices: &Choices, pace: &Pace) -> Additions {
        let mut additions = self.plan_merge(&self.waiting_copies(), choices, pace).await;
        let history = |text: &str| History::of_stored(text).unwrap_or_default();
        additions
            .removed
            .extend(self.waiting.iter().map(|(key, text)| (key.clone(), history(text))));
        additions
    }

    /// What makes two stored series one, under the first's id, names and settings. Players of series
    /// that were started apart are matched by name.
    pub fn plan_combine(
        &self,
        kept: SeriesId,
        other: SeriesId,
        choices: &Choices,
    ) -> Result<Additions, Unfit> {
        let pair = self.record(kept).zip(self.record(other)).filter(|_| kept != other);
        let (mine, theirs) = pair.ok_or(Unfit::NotStored)?;
        if is_a_match(theirs) {
            return Err(Unfit::LeagueMatch);
        }
        let Merged { mut record, conflicts } =
            merge_copies(mine, &series::under_heading_of(mine, theirs), choices)?;
        series::put_first(mine, &mut record);
        let removed = vec![(other.to_string(), theirs.history.clone())];
        let mut additions = Additions { removed, conflicts, ..Additions::default() };
        // Both were scored here, so either may be the game in progress.
        additions.update(mine, Record { changed: mine.changed.max(theirs.changed), ..record });
        additions.known_games = theirs.game_count().saturating_sub(additions.new_games);
        Ok(additions)
    }

    /// Two series in the order for [`Library::plan_combine`]. A league finds a match's sheet by its
    /// id, so that is the one to keep.
    pub fn combining_order(&self, first: SeriesId, second: SeriesId) -> (SeriesId, SeriesId) {
        if self.record(second).is_some_and(is_a_match) { (second, first) } else { (first, second) }
    }

    /// The series with an id.
    pub fn record(&self, id: SeriesId) -> Option<&Record> {
        self.records.iter().find(|record| record.series.id() == id)
    }

    /// The ids that something is stored under, readable or not.
    pub(crate) fn ids(&self) -> HashSet<SeriesId> {
        let unreadable = self.unreadable.iter().filter_map(|kept| SeriesId::read(&kept.key));
        self.records.iter().map(|record| record.series.id()).chain(unreadable).collect()
    }
}
