//! Changes to who is in a game. Every line keeps its balls through all of them.

use super::tidy;
use super::{
    Entrant, Heading, Line, Owner, Player, PlayerId, Presence, Restore, Seat, Series, Sheet,
    UndoStep, name_key,
};
use crate::engine::error::BowlingError;
use crate::engine::game::{Game, Scoring};

impl Seat {
    pub(crate) fn entrant(&self, heading: &Heading) -> Option<Entrant> {
        let player = heading.player(self.player)?;
        Some(Entrant {
            name: player.name.clone(),
            team: self.team.clone(),
            average: player.average,
            handicap: player.handicap,
            no_tap: self.no_tap,
            presence: self.presence,
            given: self.given,
        })
    }
}

impl Sheet {
    /// Seats a player at the end. A name from another game of the series is that same player.
    pub(crate) fn enter(
        &mut self,
        heading: &mut Heading,
        entrant: &Entrant,
    ) -> Result<PlayerId, BowlingError> {
        let is_seated = |name: &str| {
            let known = heading.player_named(name);
            known.is_some_and(|known| self.seat_bowled_by(known.id).is_some())
        };
        let entrant = &entrant.numbered(is_seated);
        let is_taken = is_seated(&entrant.name);
        let id = heading.admit(entrant)?;
        if is_taken {
            return Err(BowlingError::DuplicateName(heading.name(id).into()));
        }
        heading.set_regular(id, None);
        let seat = self.seat_for(id, entrant);
        self.reseat(|lineup| lineup.push(seat));
        Ok(id)
    }

    /// Sets a player's options: name, average and handicap for the series, the rest for this game.
    pub(crate) fn change(
        &mut self,
        heading: &mut Heading,
        id: PlayerId,
        entrant: &Entrant,
    ) -> Result<(), BowlingError> {
        let place = self.place_of(id)?;
        let is_taken = |name: &str| heading.player_named(name).is_some_and(|other| other.id != id);
        let entrant = &entrant.numbered(is_taken);
        let seat = self.seat_for(id, entrant);
        let is_leaving = seat.presence.is_missing() && !self.lineup[place].presence.is_missing();
        if is_leaving && self.scoring != Scoring::Baker && self.lines[place].is_finished() {
            return Err(BowlingError::HasBowled(heading.name(id).into()));
        }
        // In Baker, a team's balls go with its last member, which is how a team gets another name.
        let left = self.reseat(|lineup| lineup[place] = seat);
        if let Some((owner, line)) = left.into_iter().find(|(_, line)| line.is_begun()) {
            let joined = self.line_of(id).map(|index| &mut self.lines[index]);
            match joined.filter(|joined| !joined.is_begun()) {
                Some(joined) => *joined = line,
                None => return Err(BowlingError::HasBowled(heading.name_of(&owner).into())),
            }
        }
        for player in heading.players.iter_mut().filter(|player| player.id == id) {
            *player = Player { regular: player.regular, ..entrant.as_player(id) };
        }
        Ok(())
    }

    pub(crate) fn move_player(&mut self, id: PlayerId, to: usize) -> Result<(), BowlingError> {
        let from = self.place_of(id)?;
        self.reseat(|lineup| {
            let seat = lineup.remove(from);
            lineup.insert(to.min(lineup.len()), seat);
        });
        Ok(())
    }

    pub(crate) fn remove(&mut self, id: PlayerId) -> Result<(), BowlingError> {
        let place = self.place_of(id)?;
        self.keeping_rotation(|sheet| drop(sheet.reseat(|lineup| drop(lineup.remove(place)))));
        Ok(())
    }

    pub(crate) fn set_presence(
        &mut self,
        id: PlayerId,
        presence: Presence,
    ) -> Result<(), BowlingError> {
        let place = self.place_of(id)?;
        (self.lineup[place].presence, self.lineup[place].given) = (presence, None);
        Ok(())
    }

    /// Skips a late or returning player to the frame being bowled, unless team-mates have kept their
    /// line going.
    pub(crate) fn skip_missed_frames(&mut self, id: PlayerId, side_by_side: bool) {
        let Some(index) = self.line_of(id) else { return };
        let is_kept_going = |seat: &&Seat| seat.player != id && seat.presence == Presence::Bowling;
        if self.lines[index].total.is_none() && !self.crews()[index].iter().any(is_kept_going) {
            let frame = self.frame_being_bowled(index, side_by_side);
            self.lines[index].game.skip_to(frame);
        }
    }

    pub(super) fn place_of(&self, id: PlayerId) -> Result<usize, BowlingError> {
        self.lineup.iter().position(|seat| seat.player == id).ok_or(BowlingError::NoSuchPlayer)
    }

    /// A team's name is spelled as its other members have it.
    fn seat_for(&self, player: PlayerId, entrant: &Entrant) -> Seat {
        let typed = tidy(&entrant.team);
        let mate = self
            .lineup
            .iter()
            .find(|seat| seat.player != player && name_key(&seat.team) == name_key(&typed));
        let team = mate.map_or(typed.clone(), |mate| mate.team.clone());
        Seat {
            player,
            team,
            no_tap: entrant.no_tap,
            presence: entrant.presence,
            given: entrant.given.filter(|_| entrant.presence.is_missing()),
            substitute: self.seat(player).and_then(|seat| seat.substitute),
        }
    }

    fn owners(&self) -> Vec<Owner> {
        self.crews().iter().map(|crew| self.owner(crew[0])).collect()
    }

    /// Edits the lineup and moves each line with its owner. Returns the lines left without one.
    fn reseat(&mut self, edit: impl FnOnce(&mut Vec<Seat>)) -> Vec<(Owner, Line)> {
        let old = self.owners().into_iter().zip(std::mem::take(&mut self.lines)).collect();
        edit(&mut self.lineup);
        self.hand_out(old)
    }

    fn hand_out(&mut self, mut old: Vec<(Owner, Line)>) -> Vec<(Owner, Line)> {
        for owner in self.owners() {
            self.lines.push(match old.iter().position(|(old_owner, _)| *old_owner == owner) {
                Some(index) => old.swap_remove(index).1,
                None => Line::new(Game::with_scoring(self.scoring)),
            });
        }
        old
    }
}

impl Series {
    /// Gives a player another name in every game. Where the series already has that name, the two
    /// become one player, which is refused if they are in a game together.
    ///
    /// This mends a spelling, so it is no step to undo, and an undo keeps the new name.
    pub fn respell(&mut self, from: &str, to: &str) -> Result<(), BowlingError> {
        let old = self.heading.player_named(from).ok_or(BowlingError::NoSuchPlayer)?.id;
        let namesake =
            self.heading.player_named(to).map(|player| player.id).filter(|&id| id != old);
        let mut respelled = self.clone();
        if let Some(kept) = namesake {
            // The steps speak of two players, and there is now one.
            respelled.undo.clear();
            respelled.heading.players.retain(|player| player.id != old);
            respelled.heading.aliases.join(old.0, kept.0);
            respelled.change_ids(|id| if id == old { kept } else { id });
        }
        let Self { mut heading, games, mut undo, .. } = respelled;
        let past = undo.iter_mut().flat_map(|step: &mut UndoStep| &mut step.restores);
        let past = past.filter_map(|restore| match restore {
            Restore::Heading(heading) => Some(heading),
            _ => None,
        });
        for heading in past.chain([&mut heading]) {
            if heading.player_named(to).is_none_or(|player| player.id == old) {
                let same = heading
                    .players
                    .iter_mut()
                    .filter(|player| name_key(&player.name) == name_key(from));
                same.for_each(|player| player.name = tidy(to));
            }
        }
        *self = Self::from_parts(self.id(), heading, games, undo)?;
        Ok(())
    }

    /// Gives the players other ids wherever they are named, in the undo steps too.
    pub(crate) fn change_ids(&mut self, new_id: impl Fn(PlayerId) -> PlayerId) {
        let change = |id: &mut PlayerId| *id = new_id(*id);
        let in_seat = |seat: &mut Seat| {
            change(&mut seat.player);
            seat.substitute.iter_mut().for_each(change);
        };
        let in_line = |line: &mut Line| line.bowlers.iter_mut().flatten().for_each(change);
        let in_sheet = |sheet: &mut Sheet| {
            sheet.lineup.iter_mut().for_each(in_seat);
            sheet.lines.iter_mut().for_each(in_line);
        };
        let in_heading = |heading: &mut Heading| {
            heading.waiting.iter_mut().for_each(in_seat);
            for player in &mut heading.players {
                player.id = new_id(player.id);
                player.regular = player.regular.map(&new_id).filter(|&id| id != player.id);
            }
        };
        in_heading(&mut self.heading);
        self.games.iter_mut().for_each(in_sheet);
        for restore in self.undo.iter_mut().flat_map(|step| &mut step.restores) {
            match restore {
                Restore::Line(_, line) => in_line(line),
                Restore::Sheet(sheet) | Restore::Game(_, sheet) => in_sheet(sheet),
                Restore::Heading(heading) => in_heading(heading),
                Restore::Serving(_) | Restore::NoSheet => {}
            }
        }
    }
}
