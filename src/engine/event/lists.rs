//! The lists beside each stage's own: the final list, bowlers, high games and lanes.

use super::ranking::ranked;
use super::{EventPlan, EventTally, Id, Slot, Standing};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// One of an event's best games.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HighGame {
    /// Who bowled it.
    pub name: String,
    /// Its pins, scratch.
    pub pins: u32,
}

/// One lane in a stage of total pins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lane {
    /// Its number; `None` for the entries that have none.
    pub number: Option<u32>,
    /// Its entries.
    pub entries: Vec<Id>,
    /// The last game for which everyone on it has a score, from 1.
    pub games_in: usize,
}

impl EventTally {
    /// The index of the stage that is being bowled.
    pub fn current_stage(&self) -> usize {
        self.stages.len() - 1
    }

    /// The winner, once the last stage is decided.
    pub fn champion(&self) -> Option<&Standing> {
        let last = self.stages.get(self.formats.len() - 1)?;
        let first = last.standings.iter().take_while(|line| line.rank == 1);
        first
            .min_by_key(|line| line.is_withdrawn)
            .filter(|_| last.is_bowled && last.ties.is_empty())
    }

    /// Every entry, with the figures of the last stage that it was in. A later exit ranks higher.
    pub fn final_list(&self) -> Vec<Standing> {
        let (mut lines, mut listed) = (Vec::new(), BTreeSet::new());
        for (index, stage) in self.stages.iter().enumerate().rev() {
            for line in stage.standings.iter().filter(|line| listed.insert(line.id)) {
                let plain = Standing { to_cut: None, is_last_in: false, ..line.clone() };
                lines.push(((index, Reverse(line.rank)), plain));
            }
        }
        ranked(lines, |_| None)
    }

    /// The bowlers of a stage by their own pins, which carry as their entries' do.
    pub fn bowlers(&self, stage: usize) -> Vec<Standing> {
        let Some(field) = self.stages.get(stage).map(|stage| &stage.field) else {
            return Vec::new();
        };
        let first = (0..=stage).rfind(|&stage| !self.formats[stage].carries()).unwrap_or(0);
        let line = |&bowler: &Id| {
            let games =
                |stage| Slot { stage, bowler, game: 0 }..Slot { stage, bowler, game: usize::MAX };
            let slots = (first..=stage).flat_map(|stage| self.counted.range(games(stage)));
            let pins: Vec<u32> = slots.filter_map(|&slot| self.pins(slot)).collect();
            let (games, pins) = (pins.len() as u32, pins.iter().sum());
            (pins, Standing { games, pins, ..self.blank_standing(bowler) })
        };
        ranked(field.iter().flat_map(|&entry| self.bowlers_of(entry)).map(line).collect(), |_| None)
    }

    /// The best games of the whole event, best first.
    pub fn high_games(&self, most: usize) -> Vec<HighGame> {
        let game = |&slot: &Slot| Some((Reverse(self.score(slot)?.counted()?), slot.bowler));
        let mut games: Vec<_> = self.counted.iter().filter_map(game).collect();
        games.sort_unstable();
        let high = |(Reverse(pins), bowler)| HighGame { name: self.name(bowler).into(), pins };
        games.into_iter().take(most).map(high).collect()
    }

    /// The lanes of a stage, in order.
    pub fn lanes(&self, plan: &EventPlan, stage: usize) -> Vec<Lane> {
        let mut lanes = BTreeMap::<Option<u32>, Vec<Id>>::new();
        for &entry in self.stages.get(stage).iter().flat_map(|stage| &stage.field) {
            lanes.entry(plan.lanes.get(&entry).copied()).or_default().push(entry);
        }
        let lane = |(number, entries): (Option<u32>, Vec<Id>)| {
            let present = entries.iter().filter(|entry| !plan.has_withdrawn(**entry, stage));
            let bowlers = present.flat_map(|&entry| self.bowlers_of(entry));
            let is_in = |&game: &usize| {
                bowlers.clone().all(|&bowler| self.counts(Slot { stage, bowler, game }))
            };
            let games_in = (0..self.formats[stage].slots()).rfind(is_in).map_or(0, |game| game + 1);
            Lane { number, entries, games_in }
        };
        lanes.into_iter().map(lane).collect()
    }
}
