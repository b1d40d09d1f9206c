//! What players had done before a game.

use super::counted::part_of;
use crate::engine::game::{Frame, Mark};
use crate::engine::series::{LeftOut, Player, Series, Sheet, name_key};
use std::collections::HashMap;

/// The games that came before a series, summed up for each player by name. The default has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EarlierGames {
    players: HashMap<String, CareerSoFar>,
    is_unknown: bool,
}

impl EarlierGames {
    /// For when they cannot be read. No game is then a first or a best.
    pub fn unknown() -> Self {
        Self { is_unknown: true, ..Self::default() }
    }

    /// Takes in the games of one series. The order does not matter.
    pub fn add(&mut self, series: &Series) {
        for player in &series.heading.players {
            self.players.entry(name_key(&player.name)).or_default().add(&series.games, player);
        }
    }

    /// A player's past, with the games of their series that come before the one at an index.
    pub(super) fn before(&self, series: &Series, game: usize, player: &Player) -> CareerSoFar {
        if self.is_unknown {
            return CareerSoFar::default();
        }
        let mut past = self.players.get(&name_key(&player.name)).copied().unwrap_or_default();
        past.add(&series.games[..game], player);
        past
    }
}

/// One player's games. The figures are of those that count for statistics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CareerSoFar {
    pub games: u32,
    pub pins: u32,
    pub best: u32,
    /// Also true after a game whose balls are not known, or do not count.
    pub may_have_struck: bool,
    pub may_have_spared: bool,
}

impl CareerSoFar {
    fn add(&mut self, sheets: &[Sheet], player: &Player) {
        for part in sheets.iter().filter_map(|sheet| part_of(sheet, player.id)) {
            if let Ok(line) = part {
                self.games += 1;
                self.pins += line.score();
                self.best = self.best.max(line.score());
            }
            let may_have = |mark| match part {
                Ok(line) if line.total.is_none() => {
                    let mut throws = line.game.frames().iter().flat_map(Frame::throws);
                    throws.any(|throw| throw.mark() == mark)
                }
                _ => part != Err(LeftOut::Absent),
            };
            self.may_have_struck |= may_have(Mark::Strike);
            self.may_have_spared |= may_have(Mark::Spare);
        }
    }
}
