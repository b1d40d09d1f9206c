//! What statistics can be asked about.

use crate::engine::series::{Presence, Series, name_key};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The players, places and leagues of some series, each once whatever its case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Menus {
    /// The players, without vacancies.
    pub players: Vec<String>,
    /// The player who is in the most series; of several, the first met.
    pub usual_player: String,
    /// The places and notes.
    pub places: Vec<String>,
    /// The leagues' names.
    pub leagues: Vec<String>,
}

impl Menus {
    /// Each name is spelled as first met, and they stand in the order of [`name_key`].
    pub fn of<'a>(series: impl IntoIterator<Item = &'a Series>) -> Self {
        let [mut players, mut places, mut leagues] = [(); 3].map(|()| Names::default());
        for series @ Series { heading, games, .. } in series {
            for player in series.players_in_games() {
                let mut seats = games.iter().filter_map(|sheet| sheet.seat(player.id)).peekable();
                if seats.peek().is_none() || seats.any(|seat| seat.presence != Presence::Vacant) {
                    players.count(&player.name);
                }
            }
            places.count(&heading.place);
            heading.fixture.iter().for_each(|fixture| leagues.count(&fixture.league));
        }
        Self {
            usual_player: players.commonest().into(),
            players: players.spellings(),
            places: places.spellings(),
            leagues: leagues.spellings(),
        }
    }
}

#[derive(Default)]
struct Names<'a>(BTreeMap<String, Name<'a>>);

struct Name<'a> {
    spelling: &'a str,
    order: usize,
    count: usize,
}

impl<'a> Names<'a> {
    fn count(&mut self, spelling: &'a str) {
        if !spelling.is_empty() {
            let new = Name { spelling, order: self.0.len(), count: 0 };
            self.0.entry(name_key(spelling)).or_insert(new).count += 1;
        }
    }

    fn commonest(&self) -> &'a str {
        let first = self.0.values().min_by_key(|name| (Reverse(name.count), name.order));
        first.map_or("", |name| name.spelling)
    }

    fn spellings(self) -> Vec<String> {
        self.0.into_values().map(|name| name.spelling.into()).collect()
    }
}
