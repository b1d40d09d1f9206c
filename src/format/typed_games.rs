//! The games that leagues and events hold, and that are no stored series.

use super::Library;
use super::event::add_event_games;
use super::season::{add_league_games, add_my_games};

impl Library {
    /// Whether [`Library::add_typed_games`] has anywhere to look.
    pub(crate) fn may_have_typed_games(&self) -> bool {
        !(self.leagues.is_empty() && self.shared.is_empty() && self.events.is_empty())
    }

    /// Adds the games of leagues, shared leagues and events to the series, each once. The result is
    /// only for reading.
    pub fn add_typed_games(&mut self) {
        add_league_games(self);
        add_my_games(self);
        add_event_games(self);
    }
}
