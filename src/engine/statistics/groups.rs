//! A player's games by their number, by place, and against a rival.

use super::{Career, CountedGame};
use crate::engine::series::name_key;
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// The pins of some games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pinfall {
    /// How many games.
    pub games: u32,
    /// The sum of their scores.
    pub pins: u32,
}

impl Pinfall {
    pub(super) fn of(games: &[CountedGame]) -> Self {
        Self { games: games.len() as u32, pins: games.iter().map(|game| game.score).sum() }
    }

    /// Pins a game, the fraction dropped.
    pub fn average(self) -> Option<u32> {
        self.pins.checked_div(self.games)
    }

    fn count(&mut self, game: &CountedGame) {
        self.games += 1;
        self.pins += game.score;
    }
}

/// The games that count for two players on one sheet, by their scratch scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HeadToHead {
    /// Those in which the player scored more than the rival.
    pub won: u32,
    /// Those in which they scored less.
    pub lost: u32,
    /// The rest.
    pub tied: u32,
}

impl Career {
    /// The series' first games, their second games, and so on up to the highest number bowled.
    pub fn by_game(&self) -> Vec<Pinfall> {
        let most = self.games.iter().map(|game| game.index + 1).max().unwrap_or(0);
        let mut numbers = vec![Pinfall::default(); most];
        self.games.iter().for_each(|game| numbers[game.index].count(game));
        numbers
    }

    /// The games at each place, best average first. Those with no place are in none.
    pub fn by_place(&self) -> Vec<(&str, Pinfall)> {
        let mut places = BTreeMap::new();
        for game in self.games.iter().filter(|game| !game.place.is_empty()) {
            let place = places.entry(name_key(&game.place));
            place.or_insert((game.place.as_str(), Pinfall::default())).1.count(game);
        }
        let mut places: Vec<_> = places.into_values().collect();
        // With the fractions, which tell two places of one average apart.
        let crossed = |one: Pinfall, other: Pinfall| u64::from(one.pins) * u64::from(other.games);
        places.sort_by(|&(_, one), &(_, other)| crossed(other, one).cmp(&crossed(one, other)));
        places
    }

    /// How the player did against a rival.
    pub fn against(&self, rival: &Self) -> HeadToHead {
        let sheet = |game: &CountedGame| (game.series.0, game.index);
        let theirs: BTreeMap<_, _> = rival.games.iter().map(|g| (sheet(g), g.score)).collect();
        let mut record = HeadToHead::default();
        for game in &self.games {
            match theirs.get(&sheet(game)).map(|score| game.score.cmp(score)) {
                Some(Ordering::Greater) => record.won += 1,
                Some(Ordering::Less) => record.lost += 1,
                Some(Ordering::Equal) => record.tied += 1,
                None => {}
            }
        }
        record
    }
}
