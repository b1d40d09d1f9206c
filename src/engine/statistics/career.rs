//! One player's games over many series.

use super::{CountedGame, LeftOut};
use crate::engine::date::Date;
use crate::engine::series::{Heading, Series, name_key};
use std::collections::BTreeMap;

/// Which of a player's games to look at. The default is all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Selection {
    /// Only those at this place, whatever its case.
    pub place: Option<String>,
    /// Only those from this day on, and none that is undated.
    pub from: Option<Date>,
    /// Only those up to this day, and none that is undated.
    pub to: Option<Date>,
    /// Of those, only the last so many that count.
    pub last: Option<usize>,
}

impl Selection {
    fn includes(&self, heading: &Heading) -> bool {
        self.place.as_ref().is_none_or(|place| name_key(place) == name_key(&heading.place))
            && self.from.is_none_or(|from| heading.date.is_some_and(|date| from <= date))
            && self.to.is_none_or(|to| heading.date.is_some_and(|date| date <= to))
    }
}

/// A player's games within a [`Selection`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Career {
    /// The games that count, oldest first.
    pub games: Vec<CountedGame>,
    /// How many others there are, by cause.
    pub left_out: BTreeMap<LeftOut, usize>,
}

impl Career {
    /// The games of the player with a name, whatever its case, in series that come oldest first.
    pub fn of<'a>(
        series: impl IntoIterator<Item = &'a Series>,
        name: &str,
        selection: &Selection,
    ) -> Self {
        let mut all = Vec::new();
        for series in series.into_iter().filter(|series| selection.includes(&series.heading)) {
            if let Some(player) = series.heading.player_named(name) {
                all.append(&mut series.games_of(player.id));
            }
        }
        // The last games begin after the latest counted one that is not among them.
        let mut counted = (0..all.len()).rev().filter(|&index| all[index].is_ok());
        let start = selection.last.and_then(|last| counted.nth(last)).map_or(0, |index| index + 1);
        let mut career = Self::default();
        for game in all.drain(start..) {
            match game {
                Ok(game) => career.games.push(game),
                Err(cause) => *career.left_out.entry(cause).or_default() += 1,
            }
        }
        career
    }
}
