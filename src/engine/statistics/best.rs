//! A player's best games and series.

use super::{Career, CountedGame, Pinfall};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// The best sum of a series' first so many games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestSeries<'a> {
    /// The games.
    pub games: &'a [CountedGame],
    /// The sum of their scores.
    pub pins: u32,
}

impl Career {
    /// The best games, best first. Of two equal ones the earlier leads.
    pub fn best_games(&self, count: usize) -> Vec<&CountedGame> {
        let mut games: Vec<&CountedGame> = self.games.iter().collect();
        games.sort_by_key(|game| Reverse(game.score));
        games.truncate(count);
        games
    }

    /// The best series of each length from two that the player has bowled, shortest first. As in
    /// the high series, a longer one takes part with its first games.
    pub fn best_series(&self) -> Vec<BestSeries<'_>> {
        let all = self.games.chunk_by(|one, next| one.place_in_series < next.place_in_series);
        let whole = all.filter(|games| games[0].place_in_series == 0);
        let lengths: BTreeSet<usize> = whole.clone().map(<[_]>::len).filter(|&n| n > 1).collect();
        let best_of = |length: usize| {
            let starts = whole.clone().filter_map(|games| games.get(..length));
            let series = starts.map(|games| BestSeries { games, pins: Pinfall::of(games).pins });
            series.min_by_key(|series| Reverse(series.pins))
        };
        lengths.into_iter().filter_map(best_of).collect()
    }
}
