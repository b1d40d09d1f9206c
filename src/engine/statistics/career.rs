//! One player's games over many series.

use super::CountedGame;
use crate::engine::date::Date;
use crate::engine::series::{Heading, LeftOut, Series, name_key};
use std::collections::BTreeMap;

/// Which of a player's games to look at. The default is all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Selection {
    /// Only those at this place, whatever its case.
    pub place: Option<String>,
    /// Only the matches of the league with this name, whatever its case.
    pub league: Option<String>,
    /// Only those from this day on, and none that is undated.
    pub from: Option<Date>,
    /// Only those up to this day, and none that is undated.
    pub to: Option<Date>,
    /// Of those, only the last so many that count.
    pub last: Option<usize>,
}

impl Selection {
    fn has_occasion(&self, heading: &Heading) -> bool {
        let is_wanted = |wanted: &Option<String>, name: &str| {
            wanted.as_ref().is_none_or(|wanted| name_key(wanted) == name_key(name))
        };
        let league = heading.fixture.as_ref().map_or("", |fixture| &fixture.league);
        is_wanted(&self.place, &heading.place) && is_wanted(&self.league, league)
    }

    fn has_day(&self, day: Option<Date>) -> bool {
        self.from.is_none_or(|from| day.is_some_and(|day| from <= day))
            && self.to.is_none_or(|to| day.is_some_and(|day| day <= to))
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
    /// How many would count, but have no date where the selection asks for one.
    pub undated: usize,
}

impl Career {
    /// The games of the player with a name, whatever its case, in series that come oldest first.
    pub fn of<'a>(
        series: impl IntoIterator<Item = &'a Series>,
        name: &str,
        selection: &Selection,
    ) -> Self {
        let (mut career, mut all) = (Self::default(), Vec::new());
        for series in series.into_iter().filter(|series| selection.has_occasion(&series.heading)) {
            let Some(player) = series.heading.player_named(name) else { continue };
            if selection.has_day(series.heading.date) {
                all.append(&mut series.games_of(player.id));
            } else if series.heading.date.is_none() {
                career.undated += series.counted_games(player.id).len();
            }
        }
        // The last games begin after the latest counted one that is not among them.
        let mut counted = (0..all.len()).rev().filter(|&index| all[index].is_ok());
        let start = selection.last.and_then(|last| counted.nth(last)).map_or(0, |index| index + 1);
        for game in all.drain(start..) {
            match game {
                Ok(game) => career.games.push(game),
                Err(cause) => *career.left_out.entry(cause).or_default() += 1,
            }
        }
        career
    }
}
