use super::super::sentences;
use super::super::session::LeagueSession;
use super::boxes::Position;
use crate::engine::season::{Edit, Entry, Night, SeasonError, TeamNight};
use leptos::prelude::*;

/// One row of a team's lineup in one week.
#[derive(Clone, Copy)]
pub struct Seat {
    pub league: LeagueSession,
    pub side: Memo<TeamNight>,
    pub night: Memo<Night>,
    pub row: usize,
    week: u32,
}

impl Seat {
    pub fn new(league: LeagueSession, week: u32, side: Memo<TeamNight>, row: usize) -> Self {
        let night = Memo::new(move |_| side.read().nights.get(row).cloned().unwrap_or_default());
        Self { league, side, night, row, week }
    }

    pub fn name(self) -> String {
        sentences::name(&self.night.read()).into()
    }

    /// Whether the row is beyond the team's places, and has not bowled.
    pub fn is_reserve(self) -> bool {
        let places = self.league.plan(|plan| plan.settings.rules.places as usize);
        self.row >= places && !self.night.read().has_scores()
    }

    pub fn games(self) -> u32 {
        self.side.read().games.len() as u32
    }

    pub fn position(self, game: usize) -> Position {
        Position { week: self.week, team: self.side.read_untracked().team, row: self.row, game }
    }

    pub fn change(self, change: impl FnOnce(&mut Entry)) -> Result<(), SeasonError> {
        self.change_lineup(|entries| _ = entries.get_mut(self.row).map(change))
    }

    pub fn change_lineup(self, change: impl FnOnce(&mut Vec<Entry>)) -> Result<(), SeasonError> {
        let (team, mut entries) = self.side.with_untracked(|side| (side.team, side.entries()));
        change(&mut entries);
        self.league.apply(Edit::SetLineup { week: self.week, team, entries })
    }
}
