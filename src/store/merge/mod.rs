//! The one merge, for links, backups and exports alike. Two copies of a series become one, no game
//! counts twice, and no ball is lost or put back unasked.

mod additions;
mod align;
mod conflict;
mod copies;
mod doubles;
mod lines;
mod plan;
mod preview;

pub use additions::Additions;
pub use conflict::{Choice, Choices, Conflict, ConflictId};
pub use copies::{Merged, Unfit, merge_copies};
pub use preview::{Preview, balls_in_words};

use crate::SeriesId;
use crate::format::{Library, Pace, Record, StoredLeague};
use plan::Plan;
use std::collections::HashSet;

impl Library {
    /// What another library does to this one, given the choices made so far.
    pub async fn plan_merge(
        &self,
        incoming: &Library,
        choices: &Choices,
        pace: &Pace,
    ) -> Additions {
        Plan::new(self, Some(choices)).merge(incoming, pace).await
    }

    /// What another library adds to this one where nobody can be asked: a copy whose balls disagree
    /// with the stored ones is kept beside them.
    pub async fn merge(&self, incoming: &Library, pace: &Pace) -> Additions {
        Plan::new(self, None).merge(incoming, pace).await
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
        let Merged { record, conflicts } = merge_copies(mine, theirs, choices)?;
        let preview = Preview::of(mine, &record);
        let mut additions = Additions {
            removed: vec![(other, theirs.history.clone())],
            new_games: preview.new_games,
            corrected_games: preview.corrected_games,
            known_games: theirs.game_count().saturating_sub(preview.new_games),
            conflicts,
            previews: vec![preview],
            ..Additions::default()
        };
        // Both were scored here, so either may be the game in progress.
        additions.replaced.push(mine.history.clone());
        additions.updated.push(record);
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

    /// The leagues that have something new. One that is stored already goes beside it, and is taken
    /// in when the league is next read.
    fn leagues_to_add(&self, incoming: &[StoredLeague]) -> Vec<StoredLeague> {
        let mut added: Vec<StoredLeague> = Vec::new();
        for league in incoming {
            let copies = || {
                self.leagues.iter().chain(&added).filter(|own| own.own_key() == league.own_key())
            };
            let includes = |own: &StoredLeague| {
                own.text == league.text
                    || StoredLeague::history(&own.text)
                        .is_some_and(|own| StoredLeague::is_within(&league.text, &own))
            };
            if !copies().any(includes) {
                let is_taken = copies().any(|own| own.key == league.key);
                added.push(if is_taken { league.beside() } else { league.clone() });
            }
        }
        added
    }

    /// The ids that something is stored under, readable or not.
    pub(crate) fn ids(&self) -> HashSet<SeriesId> {
        let unreadable = self.unreadable.iter().filter_map(|kept| SeriesId::read(&kept.key));
        self.records.iter().map(|record| record.series.id()).chain(unreadable).collect()
    }
}

/// Whether a series is the sheet that a league reads for a match, and not a copy beside it.
fn is_a_match(Record { series, .. }: &Record) -> bool {
    let id = series.id().to_string();
    series
        .heading()
        .fixture
        .as_ref()
        .is_some_and(|fixture| id.starts_with(&fixture.season.to_string()))
}
