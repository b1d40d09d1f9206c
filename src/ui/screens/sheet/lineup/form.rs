//! From a control of the lineup to a command, with a word on what that does to finished games.

use super::state::Lineup;
use crate::engine::board::Effect;
use crate::ui::components::drafts::fault;
use crate::ui::state::{Action, Key, Notices, Remark, Session};
use crate::ui::words;
use crate::{BowlingError, Command, Entrant, PlayerId};
use leptos::prelude::*;
use std::sync::Arc;

/// Fields that give a command. A refusal stands in the alert, and beside them.
#[derive(Clone, Copy)]
pub struct Form {
    pub fault: RwSignal<String>,
    session: Session,
    notices: Notices,
    lineup: Lineup,
}

impl Form {
    pub fn new() -> Self {
        let (session, notices, lineup) = (expect_context(), expect_context(), expect_context());
        Self { fault: RwSignal::default(), session, notices, lineup }
    }

    /// Returns whether the command was accepted.
    pub fn submit(self, command: Result<Command, BowlingError>) -> bool {
        self.report(command.and_then(|command| self.apply(command)))
    }

    pub fn report(self, outcome: Result<(), BowlingError>) -> bool {
        self.fault.set(fault(outcome.clone().err()));
        self.notices.or_refuse(outcome).is_some()
    }

    pub fn apply(self, command: Command) -> Result<(), BowlingError> {
        let effect = self.effect(&command)?;
        let instead = self.as_substitute(&command);
        let is_removal = matches!(command, Command::RemovePlayer(_));
        self.session.apply(command)?;
        if !effect.altered_games.is_empty() {
            self.tell_of(&effect.altered_games, instead);
        } else if is_removal {
            self.notices.point_out("Undo takes it back.", Remark::Notable);
        }
        Ok(())
    }

    /// Adds a player or brings one back. After a result they wait for the next game.
    pub fn admit(self, name: &str, command: Command) -> Result<(), BowlingError> {
        let Self { session, notices, lineup, .. } = self;
        let has_result = session.with(|series, game| {
            game == series.last_game()
                && series.games()[game].is_over()
                && series.games()[game].is_played()
        });
        let effect = self.effect(&command)?;
        if !has_result || effect == Effect::default() {
            return self.apply(command);
        }
        let admit: Action = Arc::new(move || session.run(command.clone()));
        lineup.waiting.update(|waiting| {
            waiting.retain(|(other, _)| other != name);
            waiting.push((name.into(), admit));
        });
        let game = session.game.get() + 1;
        notices.say(&format!("Game {game} is over, so {name} joins the next game."));
        notices.point_out(
            "",
            Remark::Offer("Join this one instead", Arc::new(move || lineup.admit_waiting())),
        );
        Ok(())
    }

    fn effect(self, command: &Command) -> Result<Effect, BowlingError> {
        self.session.with(|series, game| series.effect(game, command))
    }

    /// Where a command gives a player another average, a nameless substitute with it.
    fn as_substitute(self, command: &Command) -> Option<(PlayerId, Entrant)> {
        let Command::ChangePlayer(id, new) = command else { return None };
        let old = self.session.with(|series, _| series.heading().player(*id).cloned())?;
        let substitute = Entrant { average: new.average, ..Entrant::default() };
        (new.average != old.average || new.handicap != old.handicap).then_some((*id, substitute))
    }

    fn tell_of(self, games: &[usize], instead: Option<(PlayerId, Entrant)>) {
        let Self { session, notices, lineup, .. } = self;
        let action: Option<Action> = match instead {
            _ if session.with(|series, _| series.rename_just_made()).is_some() => {
                Some(Arc::new(move || session.run(Command::SubstituteInstead)))
            }
            // A substitute needs a name, so this can only open the form.
            Some(instead) => Some(Arc::new(move || {
                session.press(Key::Undo);
                lineup.substituting.set(Some(instead.clone()));
                lineup.is_open.set(true);
            })),
            None => None,
        };
        let numbers: Vec<String> = games.iter().map(|game| (game + 1).to_string()).collect();
        let numbers = words::list(&numbers.iter().map(String::as_str).collect::<Vec<_>>());
        let sentence =
            format!("This alters finished game{} {numbers}.", words::plural(games.len()));
        let offer = |action| Remark::Offer("Make it a substitution", action);
        notices.point_out(&sentence, action.map_or(Remark::Notable, offer));
    }
}
