//! One bowler in another's place. Nothing here changes a game that is over.

use super::{Command, Entrant, Heading, Player, PlayerId, Presence, Restore, Seat, Series, Sheet};
use super::{UndoStep, name_key};
use crate::engine::error::BowlingError;
use crate::engine::game::Scoring;

/// A player who was given another name by the latest changes to a series.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rename {
    /// The player before those changes.
    pub from: Player,
    /// The player now.
    pub to: Player,
}

impl Series {
    /// The rename that [`Command::SubstituteInstead`] would turn into a substitution. Changes to the
    /// same player's average and handicap, just before or after it, are part of it.
    pub fn rename_just_made(&self) -> Option<Rename> {
        let mut rename: Option<Rename> = None;
        let mut after = &self.heading;
        for before in self.undo.iter().rev().map_while(heading_before) {
            let Some((from, to)) = only_change(before, after) else { break };
            match &mut rename {
                None => rename = Some(Rename { from: from.clone(), to: to.clone() }),
                Some(rename) if rename.to.id == to.id => rename.from = from.clone(),
                Some(_) => break,
            }
            after = before;
        }
        rename.filter(|Rename { from, to }| name_key(&from.name) != name_key(&to.name))
    }

    pub(super) fn substitute_instead(&mut self, game: usize) -> Result<(), BowlingError> {
        let Rename { from, to } = self.rename_just_made().ok_or(BowlingError::NoRename)?;
        // A figure that was left as it stood is the starter's.
        let substitute = Entrant {
            average: to.average.filter(|_| to.average != from.average),
            handicap: to.handicap.filter(|_| to.handicap != from.handicap),
            ..Entrant::named(&to.name)
        };
        let mut draft = self.draft();
        draft
            .heading
            .players
            .iter_mut()
            .filter(|p| p.id == from.id)
            .for_each(|p| *p = from.clone());
        draft.apply(game, Command::Substitute { player: from.id, substitute })?;
        let step = draft.undo.pop().ok_or(BowlingError::NoRename)?;
        self.adopt(draft, step.game, step.what)
    }

    pub(super) fn substitute(
        &mut self,
        game: usize,
        starter: PlayerId,
        entrant: &Entrant,
    ) -> Result<(), BowlingError> {
        let game = if self.games[game].is_settled_for(starter) { self.last_game() } else { game };
        let mut draft = self.draft();
        let id = draft.heading.admit(entrant)?;
        // Figures that some game is scored by hold for the whole series.
        if self.games.iter().all(|sheet| sheet.seat(id).is_none()) {
            for player in draft.heading.players.iter_mut().filter(|player| player.id == id) {
                *player = entrant.as_player(id);
            }
        }
        draft.games[game].substitute(&draft.heading, starter, id)?;
        let what =
            format!("swapping {} in for {}", draft.heading.name(id), self.heading.name(starter));
        draft.heading.forget_unmentioned(draft.games.iter());
        self.adopt(draft, game, what)
    }
}

fn heading_before(step: &UndoStep) -> Option<&Heading> {
    step.restores.iter().find_map(|restore| match restore {
        Restore::Heading(heading) => Some(heading),
        _ => None,
    })
}

/// The one player who differs between two headings, before and after.
fn only_change<'a>(before: &'a Heading, after: &'a Heading) -> Option<(&'a Player, &'a Player)> {
    let mut changed = before.players.iter().zip(&after.players).filter(|(old, new)| old != new);
    let (old, new) = changed.next()?;
    let is_alone = changed.next().is_none() && before.players.len() == after.players.len();
    (is_alone && old.id == new.id).then_some((old, new))
}

impl Sheet {
    /// Whether it is too late for anyone to bowl in a player's place.
    fn is_settled_for(&self, player: PlayerId) -> bool {
        (self.is_played() && self.is_over())
            || self.line_of(player).is_some_and(|line| self.lines[line].is_finished())
    }

    fn substitute(
        &mut self,
        heading: &Heading,
        starter: PlayerId,
        id: PlayerId,
    ) -> Result<(), BowlingError> {
        let place = self.place_of(starter)?;
        let seat = &self.lineup[place];
        let is_elsewhere = self.lineup.iter().any(|other| other != seat && other.holds(id));
        if is_elsewhere || (id == starter && seat.substitute.is_none()) {
            return Err(BowlingError::AlreadyInGame(heading.name(id).into()));
        }
        let line = &self.lines[self.line_of(starter).ok_or(BowlingError::NoSuchPlayer)?];
        let has_started = line.is_begun()
            && (self.scoring != Scoring::Baker
                || seat.presence == Presence::Bowling
                || line.bowlers.contains(&Some(starter)));
        let (substitute, presence) = ((id != starter).then_some(id), Presence::Bowling);
        let seat = if self.is_settled_for(starter) {
            Seat { substitute, ..seat.clone() }
        } else if has_started {
            Seat { substitute, presence, given: None, ..seat.clone() }
        } else {
            Seat { team: seat.team.clone(), no_tap: seat.no_tap, ..Seat::new(id) }
        };
        self.keeping_rotation(|sheet| sheet.lineup[place] = seat);
        Ok(())
    }

    /// The next game: the same lineup, with each substitute in the place that they took.
    pub(super) fn next(&self, heading: &Heading) -> Self {
        let next_seat = |seat: &Seat| {
            let mut next = Seat { player: seat.bowler(), substitute: None, ..seat.clone() };
            let has_bowled = |id| self.lines.iter().any(|line| line.bowlers.contains(&Some(id)));
            if seat.substitute.is_some_and(|id| !has_bowled(id)) {
                (next.presence, next.given) = (Presence::Bowling, None);
            }
            if next.lacks_absent_score(heading) {
                next.presence = Presence::SittingOut;
            }
            next
        };
        Self::new(self.scoring, self.lineup.iter().map(next_seat).collect())
    }
}
