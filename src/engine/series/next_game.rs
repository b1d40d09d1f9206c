//! The next game: the same lineup, with the changes that wait for it.

use super::change::Change;
use super::{Entrant, Heading, PlayerId, Presence, Seat, Series, Sheet};
use crate::engine::error::BowlingError;
use crate::engine::limits::MAX_GAMES;

impl Series {
    /// Whether the game at an index is the latest, and has a result.
    pub fn is_between_games(&self, game: usize) -> bool {
        game == self.last_game() && self.games[game].has_result()
    }

    /// Whether the place that a player has in the latest game will be bowled in the next.
    pub fn next_presence(&self, player: PlayerId) -> Option<Presence> {
        let place = self.latest().place_of(player).ok()?;
        Some(self.latest().next(&self.heading).lineup[place].presence)
    }

    pub(super) fn next_game(
        &mut self,
        game: usize,
        mut change: Change,
    ) -> Result<(), BowlingError> {
        if game != self.last_game() {
            return Err(BowlingError::NoSuchGame);
        }
        if self.games.len() == MAX_GAMES {
            return Err(BowlingError::TooManyGames);
        }
        if !change.sheet.is_over() {
            return Err(BowlingError::GameNotOver);
        }
        change.sheet = change.sheet.next(&self.heading);
        change.heading.waiting.clear();
        self.commit(game + 1, "the start of the next game".into(), change)
    }

    pub(super) fn add_to_next_game(
        &self,
        heading: &mut Heading,
        entrant: &Entrant,
    ) -> Result<String, BowlingError> {
        let mut next = self.latest().next(heading);
        let player = next.enter(heading, entrant)?;
        next.check(heading)?;
        heading.waiting.extend(next.lineup.pop());
        Ok(format!("adding {} to the next game", heading.name(player)))
    }

    pub(super) fn set_next_presence(
        &self,
        heading: &mut Heading,
        player: PlayerId,
        presence: Presence,
    ) -> Result<String, BowlingError> {
        let place = self.latest().place_of(player)?;
        let player = self.latest().lineup[place].bowler();
        heading.waiting.retain(|seat| seat.player != player);
        let usual = self.latest().next(heading).lineup.swap_remove(place);
        let name = heading.name(player).to_string();
        if usual.presence != presence {
            let seat = Seat { presence, given: None, ..usual };
            if seat.lacks_absent_score(heading) {
                return Err(BowlingError::AbsentNeedsAverage(name));
            }
            heading.waiting.push(seat);
        }
        Ok(format!("the change to {name} for the next game"))
    }

    pub(super) fn stop_waiting(&self, heading: &mut Heading, player: PlayerId) -> String {
        let what = format!("cancelling the change to {} for the next game", heading.name(player));
        heading.waiting.retain(|seat| seat.player != player);
        heading.forget_unmentioned(self.games.iter());
        what
    }

    /// Where a change gives someone a place in the latest game, takes it or alters their presence,
    /// that is the newer word on them, and what waited for them goes. `games` are the changed ones.
    pub(super) fn drop_overtaken<'a>(
        &self,
        heading: &mut Heading,
        games: impl Iterator<Item = &'a Sheet> + Clone,
    ) {
        let Some(latest) = games.clone().last().filter(|_| !heading.waiting.is_empty()) else {
            return;
        };
        let presence = |sheet: &Sheet, player| {
            sheet.lineup.iter().find(|seat| seat.bowler() == player).map(|seat| seat.presence)
        };
        heading
            .waiting
            .retain(|seat| presence(self.latest(), seat.player) == presence(latest, seat.player));
        heading.forget_unmentioned(games);
    }

    fn latest(&self) -> &Sheet {
        &self.games[self.last_game()]
    }
}

impl Sheet {
    /// The same lineup, with each substitute in the place that they took and those who wait.
    fn next(&self, heading: &Heading) -> Self {
        let next_seat = |seat: &Seat| {
            let mut next = Seat { player: seat.bowler(), substitute: None, ..seat.clone() };
            let has_bowled = |id| self.lines.iter().any(|line| line.bowlers.contains(&Some(id)));
            if seat.substitute.is_some_and(|id| !has_bowled(id)) {
                (next.presence, next.given) = (Presence::Bowling, None);
            }
            next
        };
        let mut lineup: Vec<Seat> = self.lineup.iter().map(next_seat).collect();
        for waiting in &heading.waiting {
            match lineup.iter_mut().find(|seat| seat.player == waiting.player) {
                Some(seat) => (seat.presence, seat.given) = (waiting.presence, waiting.given),
                None => lineup.push(waiting.clone()),
            }
        }
        for seat in lineup.iter_mut().filter(|seat| seat.lacks_absent_score(heading)) {
            seat.presence = Presence::SittingOut;
        }
        Self::new(self.scoring, lineup)
    }
}
