//! Spreads each team over the pairs of lanes, and over the left and the right lane.
//!
//! Both are found by trying small changes and keeping those that do no harm. The tries are
//! pseudo-random from a fixed seed, so the same teams always get the same table.

use super::{Match, TeamId};
use std::collections::BTreeMap;

const TRIES_FOR_A_MATCH: usize = 40;

/// Gives the `drawn` matches their lanes, in the light of where teams bowled `earlier`.
pub(super) fn spread(earlier: &[Match], drawn: &mut [Match], first_lane: u32) {
    // Each week's place among the matches.
    let (mut weeks, mut start) = (Vec::new(), 0);
    for week in drawn.chunk_by_mut(|a, b| a.week == b.week) {
        for (pair, drawn) in (0..).zip(&mut *week) {
            drawn.lane = Some(first_lane + 2 * pair);
        }
        weeks.push(start..start + week.len());
        start += week.len();
    }
    let pairs = weeks.iter().map(|week| week.len()).max().unwrap_or(0);
    let mut usage = Usage { first_lane, pairs, teams: BTreeMap::new() };
    for played in earlier.iter().chain(&*drawn) {
        usage.count(played, 1);
    }
    let mut dice = Dice(1);
    for _ in 0..drawn.len() * TRIES_FOR_A_MATCH {
        let week = &mut drawn[weeks[dice.roll(weeks.len())].clone()];
        let pairs = week.len();
        let Ok([a, b]) = week.get_disjoint_mut([dice.roll(pairs), dice.roll(pairs)]) else {
            usage.try_change([&mut week[dice.roll(pairs)]], |[played]| played.lineups.reverse());
            continue;
        };
        if dice.roll(4) == 0 {
            usage.try_change([a], |[played]| played.lineups.reverse());
        } else {
            usage.try_change([a, b], |[a, b]| std::mem::swap(&mut a.lane, &mut b.lane));
        }
    }
    drawn.sort_by_key(|played| (played.week, played.lane));
}

/// Moves one of a week's matches to a lane. A match that has it takes the one left free.
pub(crate) fn move_to(week: &mut [Match], index: usize, lane: Option<u32>) {
    let freed = week[index].lane.take();
    for other in week.iter_mut().filter(|other| other.lane.is_some() && other.lane == lane) {
        other.lane = freed;
    }
    week[index].lane = lane;
}

struct Usage {
    first_lane: u32,
    pairs: usize,
    /// By team: its nights on each pair, and how many more it started on the left than on the right.
    teams: BTreeMap<TeamId, (Vec<i32>, i32)>,
}

impl Usage {
    /// Counts a match in or out. Returns how much less even that makes things, as a sum of squares.
    fn count(&mut self, played: &Match, sign: i32) -> i32 {
        let Some(lane) = played.lane.and_then(|lane| lane.checked_sub(self.first_lane)) else {
            return 0;
        };
        let add = |count: &mut i32, step: i32| {
            *count += step;
            step * (2 * *count - step)
        };
        let mut harm = 0;
        for (team, side) in played.teams().zip([1, -1]) {
            let (pairs, lean) = self.teams.entry(team).or_insert_with(|| (vec![0; self.pairs], 0));
            harm += pairs.get_mut(lane as usize / 2).map_or(0, |nights| add(nights, sign));
            if played.lineups.len() == 2 {
                harm += add(lean, side * sign);
            }
        }
        harm
    }

    /// Keeps a change unless it does harm. Making it twice must take it back.
    fn try_change<const N: usize>(
        &mut self,
        mut matches: [&mut Match; N],
        change: impl Fn(&mut [&mut Match; N]),
    ) {
        let mut make = || {
            let out: i32 = matches.iter().map(|played| self.count(played, -1)).sum();
            change(&mut matches);
            out + matches.iter().map(|played| self.count(played, 1)).sum::<i32>()
        };
        if make() > 0 {
            make();
        }
    }
}

/// A linear congruential generator, with Knuth's constants.
struct Dice(u64);

impl Dice {
    fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % sides
    }
}
