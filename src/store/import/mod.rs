//! What the games of a file do to those that are stored: which are new, which are known, and which
//! correct a stored game. Importing again mends, and never overwrites a correction unasked.

mod align;
mod exports;
mod group;
mod layouts;
mod mend;
mod redate;
mod runs;
mod source;
mod trust;
mod typed;

pub use layouts::Layouts;
pub use trust::Doubt;

use super::{Additions, Choices};
use crate::format::import::{Answers, Content, Import};
use crate::format::import::{ReadGame, Scores};
use crate::format::{Library, Pace, Record};
use crate::{Date, LineScore, Series, SeriesId};
use runs::Matching;
use std::sync::Arc;

/// How many games a plan shows.
const FIRST_GAMES: usize = 12;

/// What the person has decided about the stored games that a file touches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decisions {
    /// For the games that were corrected here and differ in the file.
    pub choices: Choices,
    settled: Vec<Doubt>,
}

impl Decisions {
    /// Says whether the games in a doubt are the stored ones, in place of any earlier answer.
    pub fn settle(&mut self, doubt: &Doubt, is_same: bool) {
        self.settled.retain(|settled| settled.series != doubt.series);
        self.settled.push(Doubt { is_same: Some(is_same), ..doubt.clone() });
    }

    /// The answer for a stored series, once there is one.
    pub fn is_same(&self, series: SeriesId) -> Option<bool> {
        self.settled.iter().find(|settled| settled.series == series)?.is_same
    }
}

/// What an import would store, and what must be decided first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// What would be stored.
    pub additions: Arc<Additions>,
    /// The stored series that may or may not hold games of the file.
    pub doubts: Vec<Doubt>,
    /// The first new or changed games, as they would be stored.
    pub first_games: Vec<PlannedGame>,
}

/// A game as it would be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlannedGame {
    /// The player, or in Baker the team.
    pub name: String,
    /// The day of its series.
    pub date: Option<Date>,
    /// The scratch score.
    pub total: u32,
}

impl Plan {
    /// The player-games that are new or have more balls, without those that correct a stored one.
    pub fn new_games(&self) -> usize {
        self.additions.new_games.saturating_sub(self.additions.corrected_games)
    }

    /// Whether every doubt and conflict is decided. Until then nothing may be stored.
    pub fn is_settled(&self) -> bool {
        self.additions.is_settled() && self.doubts.iter().all(|doubt| doubt.is_same.is_some())
    }
}

impl Import {
    /// What the file does to a library at the time `now`, given the decisions so far.
    pub async fn plan(
        &self,
        library: &Library,
        answers: &Answers,
        decisions: &Decisions,
        now: u64,
        pace: &Pace,
    ) -> Plan {
        let mut plan = match &self.content {
            Content::Copies(copies) => {
                let additions = library.plan_merge(copies, &decisions.choices, pace).await;
                Plan { additions: additions.into(), ..Plan::default() }
            }
            Content::Scores(scores) => {
                let planner = Planner { library, decisions, now, pace };
                planner.plan(scores, answers).await
            }
        };
        plan.first_games = first_games(&plan.additions, library);
        plan
    }
}

#[derive(Clone, Copy)]
struct Planner<'a> {
    library: &'a Library,
    decisions: &'a Decisions,
    now: u64,
    pace: &'a Pace,
}

impl Planner<'_> {
    async fn plan(self, scores: &Scores, answers: &Answers) -> Plan {
        let mut games = scores.answered(self.library, answers, self.pace).await;
        source::mark(&mut games, self.pace).await;
        let (mut additions, merged) = exports::merge(&mut games, self).await;
        let mut matching = Matching::find(&games, &merged, self).await;
        let doubts = trust::judge(&mut matching, &games, self);
        let new = mend::stored_series(&matching, &mut games, &mut additions, self).await;
        let mut added = group::into_series(&games, &new, self).await;
        redate::stored_series(&mut added, &matching, &mut additions, self);
        additions.new_games += added.iter().map(Record::game_count).sum::<usize>();
        additions.added.append(&mut added);
        Plan { additions: additions.into(), doubts, first_games: Vec::new() }
    }

    /// A stored record with the series that a file has made of it.
    fn mended(self, old: &Record, series: Series) -> Record {
        let mut record = old.clone();
        record.edit(if old.is_only_imported() { 0 } else { self.now as u32 | 1 }, |stored| {
            *stored = series
        });
        record
    }
}

/// Whether a game is one of a library's count, as far as the game alone tells.
fn counts(game: &ReadGame) -> bool {
    game.line.is_begun() || game.members.iter().any(|member| member.presence.is_missing())
}

fn first_games(additions: &Additions, library: &Library) -> Vec<PlannedGame> {
    let mut games = Vec::new();
    for Record { series, .. } in additions.updated.iter().chain(&additions.added).take(FIRST_GAMES)
    {
        let old = library.records.iter().find(|old| old.series.id() == series.id());
        let lines = |series: &Series| -> Vec<(PlannedGame, String)> {
            let played = series.boards().zip(series.games()).filter(|(_, sheet)| sheet.is_played());
            let lines = played.flat_map(|(board, _)| board.lines);
            let date = series.heading().date;
            let told = |LineScore { name, scratch, line, .. }| {
                (PlannedGame { name, date, total: scratch }, source::balls(&line))
            };
            lines.map(told).collect()
        };
        let mut stored = old.map(|old| lines(&old.series)).unwrap_or_default();
        for game in lines(series) {
            match stored.iter().position(|old| *old == game) {
                Some(index) => drop(stored.swap_remove(index)),
                None => games.push(game.0),
            }
        }
    }
    games.truncate(FIRST_GAMES);
    games
}

impl Record {
    /// Whether all that the series holds came from score files, whose changes count under writer 0.
    fn is_only_imported(&self) -> bool {
        self.changed == 0 && self.history.pairs().iter().filter(|pair| pair.0 != 0).count() == 1
    }
}
