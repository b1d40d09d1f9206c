//! Spreads each team over the pairs of lanes, and over the left and the right lane.
//!
//! Both are found by trying small changes and keeping those that do no harm. The tries are
//! pseudo-random from a fixed seed, so the same teams always get the same table.

use super::{MAX_TEAMS, Match};

const TRIES_FOR_A_MATCH: usize = 40;

/// Gives the `drawn` matches their lanes, in the light of where teams bowled `earlier`.
pub(super) fn spread(earlier: &[Match], drawn: &mut [Match], first_lane: u32) {
    let Some(first) = drawn.first().map(|game| game.week) else { return };
    let pairs = drawn.iter().take_while(|game| game.week == first).count();
    for (index, game) in drawn.iter_mut().enumerate() {
        game.lane = Some(first_lane + 2 * (index % pairs) as u32);
    }
    let mut usage = Usage { first_lane, teams: vec![(vec![0; pairs], 0); MAX_TEAMS + 1] };
    for game in earlier.iter().chain(&*drawn) {
        usage.count(game, 1);
    }
    let mut dice = Dice(1);
    for _ in 0..drawn.len() * TRIES_FOR_A_MATCH {
        let start = dice.roll(drawn.len() / pairs) * pairs;
        let week = &mut drawn[start..start + pairs];
        let Ok([a, b]) = week.get_disjoint_mut([dice.roll(pairs), dice.roll(pairs)]) else {
            usage.try_change([&mut week[dice.roll(pairs)]], |[game]| game.lineups.reverse());
            continue;
        };
        if dice.roll(4) == 0 {
            usage.try_change([a], |[game]| game.lineups.reverse());
        } else {
            usage.try_change([a, b], |[a, b]| std::mem::swap(&mut a.lane, &mut b.lane));
        }
    }
    drawn.sort_by_key(|game| (game.week, game.lane));
}

struct Usage {
    first_lane: u32,
    /// By team: its nights on each pair, and how many more it started on the left than on the right.
    teams: Vec<(Vec<i32>, i32)>,
}

impl Usage {
    /// Counts a match in or out. Returns how much less even that makes things, as a sum of squares.
    fn count(&mut self, game: &Match, sign: i32) -> i32 {
        let Some(lane) = game.lane.and_then(|lane| lane.checked_sub(self.first_lane)) else {
            return 0;
        };
        let add = |count: &mut i32, step: i32| {
            *count += step;
            step * (2 * *count - step)
        };
        let mut harm = 0;
        for (team, side) in game.teams().zip([1, -1]) {
            let (pairs, lean) = &mut self.teams[usize::from(team.0)];
            harm += pairs.get_mut(lane as usize / 2).map_or(0, |nights| add(nights, sign));
            if game.lineups.len() == 2 {
                harm += add(lean, side * sign);
            }
        }
        harm
    }

    /// Keeps a change unless it does harm. Making it twice must take it back.
    fn try_change<const N: usize>(
        &mut self,
        mut games: [&mut Match; N],
        change: impl Fn(&mut [&mut Match; N]),
    ) {
        let mut make = || {
            let out: i32 = games.iter().map(|game| self.count(game, -1)).sum();
            change(&mut games);
            out + games.iter().map(|game| self.count(game, 1)).sum::<i32>()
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
