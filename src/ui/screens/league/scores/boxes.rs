//! The order in which the keyboard goes through a week's boxes.

use super::super::session::LeagueSession;
use crate::engine::season::{Score, Tally, TeamId};
use crate::ui::components::score_box::Move;
use leptos::html::Input;
use leptos::prelude::*;
use std::collections::HashMap;

/// A box, by its week, its team, its row in the lineup and its game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub week: u32,
    pub team: TeamId,
    pub row: usize,
    pub game: usize,
}

/// The boxes that are on the page.
#[derive(Clone, Copy, Default)]
pub struct Boxes(StoredValue<HashMap<Position, NodeRef<Input>>>);

impl Boxes {
    pub fn add(self, position: Position) -> NodeRef<Input> {
        let input = NodeRef::new();
        self.0.write_value().insert(position, input);
        input
    }

    /// Returns whether there is such a box.
    pub fn focus(self, position: Position) -> bool {
        let input = self.0.read_value().get(&position).and_then(|node| node.try_get_untracked()?);
        input.is_some_and(|input| input.is_connected() && input.focus().is_ok())
    }

    /// Enter passes over vacancies and reserves, for whom a paper sheet has nothing. The arrows reach them.
    pub fn go(self, league: LeagueSession, from: Position, way: Move) {
        let places = league.plan(|plan| plan.settings.rules.places as usize);
        let mut order = league.tally(|tally, week| in_order(tally, week, places));
        if matches!(way, Move::Up) {
            order.reverse();
        }
        let later = order.into_iter().skip_while(|&(position, _)| position != from).skip(1);
        let mut on_the_way = later.filter(|&(position, is_wanted)| match way {
            Move::Next => is_wanted,
            Move::Down | Move::Up => position.game == from.game,
        });
        on_the_way.any(|(position, _)| self.focus(position));
    }
}

/// Each box, and whether there is anything to type into it.
fn in_order(tally: &Tally, week: u32, places: usize) -> Vec<(Position, bool)> {
    let mut order = Vec::new();
    for side in tally.recaps(week).iter().flat_map(|recap| &recap.teams) {
        for (row, night) in side.nights.iter().enumerate() {
            let position = |game| Position { week, team: side.team, row, game };
            let is_wanted = |game: usize| match night.entry.scores[game] {
                Some(score) => score != Score::Vacant(None),
                None => side.nights.iter().filter_map(|night| night.games[game]).count() < places,
            };
            order.extend((0..side.games.len()).map(|game| (position(game), is_wanted(game))));
        }
    }
    order
}
