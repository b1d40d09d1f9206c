//! One bowler in another's place. A game that is over keeps its bowlers.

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

    /// The lineup to bowl with another day: the latest game's, with nobody absent or sitting out,
    /// and with each regular back in the place that a substitute took.
    pub fn regulars(&self) -> Vec<Entrant> {
        let lineup = &self.games[self.last_game()].lineup;
        let regular_of = |seat: &Seat| {
            let regular = self.heading.player(seat.player)?.regular;
            regular.filter(|&regular| self.heading.player(regular).is_some())
        };
        let mut seated: Vec<PlayerId> =
            lineup.iter().filter(|seat| regular_of(seat).is_none()).map(|s| s.player).collect();
        let entrant = |seat: &Seat| {
            // A regular who has come back to a place of their own leaves this one to the substitute.
            let regular = regular_of(seat).filter(|regular| !seated.contains(regular));
            seated.extend(regular);
            let mut seat = Seat { player: regular.unwrap_or(seat.player), ..seat.clone() };
            if seat.presence != Presence::Vacant {
                (seat.presence, seat.given) = (Presence::Bowling, None);
            }
            seat.entrant(&self.heading)
        };
        lineup.iter().filter_map(entrant).collect()
    }

    /// Whether an entrant would have no handicap, in a series where others have one.
    pub fn lacks_handicap(&self, entrant: &Entrant) -> bool {
        let has_figure = |player: &Player| player.average.or(player.handicap).is_some();
        entrant.presence != Presence::Vacant
            && entrant.average.or(entrant.handicap).is_none()
            && !self.heading.player_named(&entrant.name).is_some_and(has_figure)
            && self.heading.league.percent > 0
            && self.players_in_games().any(has_figure)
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
        let is_vacancy = |seat: &Seat| seat.presence == Presence::Vacant;
        let regular = self.heading.player(starter).and_then(|starter| starter.regular);
        if id != starter {
            let is_filling = self.games[game].seat(starter).is_some_and(is_vacancy);
            draft.heading.set_regular(id, regular.or(Some(starter)).filter(|_| !is_filling));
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
        self.has_result() || self.line_of(player).is_some_and(|line| self.lines[line].is_finished())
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
}
