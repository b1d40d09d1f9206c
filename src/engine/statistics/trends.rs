//! How a player's figures move over time.

use super::{Career, CountedGame, Pinfall, Rate, Statistics};

/// How many games make up form, and each rolling figure.
pub const FORM_GAMES: usize = 12;

/// The latest games beside those before them. Either may be fewer than [`FORM_GAMES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Form {
    /// The last [`FORM_GAMES`] games.
    pub recent: Pinfall,
    /// As many again, before them.
    pub earlier: Pinfall,
}

/// The figures of one game together with the 11 before it, or as many as there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rolling {
    /// Their mean score, the fraction dropped.
    pub average: u32,
    /// See [`Statistics::strikes`].
    pub strikes: Rate,
    /// See [`Statistics::spares`].
    pub spares: Rate,
}

impl Career {
    /// The player's form.
    pub fn form(&self) -> Form {
        let mut latest_first = self.games.rchunks(FORM_GAMES).map(Pinfall::of);
        let mut next = || latest_first.next().unwrap_or_default();
        Form { recent: next(), earlier: next() }
    }

    /// The rolling figures at each game.
    pub fn rolling(&self) -> Vec<Rolling> {
        let rates = |counted: &CountedGame| {
            let mut figures = Statistics::default();
            counted.game.iter().for_each(|game| figures.count_balls(game));
            (figures.strikes, figures.spares)
        };
        let each: Vec<(Rate, Rate)> = self.games.iter().map(rates).collect();
        let ending_at = |end: usize| {
            let window = end.saturating_sub(FORM_GAMES)..end;
            Rolling {
                average: Pinfall::of(&self.games[window.clone()]).average().unwrap_or(0),
                strikes: each[window.clone()].iter().map(|rates| rates.0).sum(),
                spares: each[window].iter().map(|rates| rates.1).sum(),
            }
        };
        (1..=self.games.len()).map(ending_at).collect()
    }
}
