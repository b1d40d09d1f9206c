//! From a control of the lineup to a command, with a word on what that does to other games.

use super::state::{Lineup, OpenForm};
use super::waiting;
use crate::ui::components::bound::Bound;
use crate::ui::state::drafts::fault;
use crate::ui::state::{Key, Notices, OnTap, Remark, Session};
use crate::ui::words;
use crate::{BowlingError, Command, Entrant, PlayerId, Presence};
use leptos::prelude::*;
use std::sync::Arc;

/// Fields that give a command. A refusal stands in the alert, and beside them.
#[derive(Clone, Copy)]
pub struct Form {
    pub fault: RwSignal<String>,
    pub session: Session,
    notices: Notices,
    lineup: Lineup,
}

impl Form {
    pub fn new() -> Self {
        let (session, notices, lineup) = (expect_context(), expect_context(), expect_context());
        Self { fault: RwSignal::default(), session, notices, lineup }
    }

    /// Has the form submitted before the panel closes, if something is typed in it then.
    pub fn submit_on_close(
        self,
        is_typed: impl Fn() -> bool + Send + Sync + 'static,
        submit: impl Fn() -> bool + Send + Sync + 'static,
    ) {
        let is_typed = Callback::new(move |()| is_typed());
        let submit = Callback::new(move |()| submit());
        self.lineup.forms.update(|forms| forms.push(OpenForm { is_typed, submit }));
    }

    /// Fields over something that is stored: their value, and what they run when an edit is finished.
    pub fn fields<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        stored: impl Fn() -> T + Copy + Send + Sync + 'static,
        apply: impl Fn(Bound<T>) -> Result<(), BowlingError> + Copy + Send + Sync + 'static,
    ) -> (Bound<T>, Callback<()>) {
        let draft = Bound::over(stored);
        let submit = move || {
            let is_accepted = self.report(apply(draft));
            if is_accepted {
                // What was typed may be another spelling of what was stored, as 150.0 is of 150.
                draft.set(stored());
            }
            is_accepted
        };
        self.submit_on_close(move || draft.get() != stored(), submit);
        (draft, Callback::new(move |()| _ = submit()))
    }

    /// Shows a refusal, and returns whether there was none.
    pub fn report(self, outcome: Result<(), BowlingError>) -> bool {
        self.fault.set(fault(outcome.clone().err()));
        self.notices.or_refuse(outcome).is_some()
    }

    pub fn refuse(self, sentence: String) {
        self.notices.refuse(&sentence);
        self.fault.set(sentence);
    }

    /// Adds a sentence that must be read to what was just said. An offer stays.
    pub fn point_out(self, sentence: &str) {
        let remark = match self.notices.remark.get() {
            Remark::Nothing => Remark::Notable,
            remark => remark,
        };
        self.notices.point_out(sentence, remark);
    }

    /// Carries out a command in the game that is shown.
    pub fn apply(self, command: Command) -> Result<(), BowlingError> {
        self.apply_before(command, || Ok(()))
    }

    /// Like [`Form::apply`], with a second step that must not drown the word on the first.
    pub fn apply_before(
        self,
        command: Command,
        second: impl FnOnce() -> Result<(), BowlingError>,
    ) -> Result<(), BowlingError> {
        let effect = self.session.with(|series, game| series.effect(game, &command))?;
        let instead = self.substitution_instead_of(&command);
        let is_removal = matches!(command, Command::RemovePlayer(_));
        self.session.apply(command)?;
        let outcome = second();
        if !effect.altered_games.is_empty() {
            self.tell_of_altered(&effect.altered_games, instead);
        } else if is_removal {
            self.point_out("Undo takes it back.");
        }
        outcome
    }

    pub fn is_between_games(self) -> bool {
        self.session.with(|series, game| series.is_between_games(game))
    }

    /// Adds a player to this game or, after its result, to the next.
    pub fn add(self, entrant: Entrant, skip: bool) -> Result<(), BowlingError> {
        let in_this_game = Command::AddPlayer { entrant: entrant.clone(), skip };
        if !self.is_between_games() {
            return self.apply(in_this_game);
        }
        self.session.apply(Command::AddToNextGame(entrant.clone()))?;
        self.tell_of_waiting(&entrant.name, entrant.presence, in_this_game);
        Ok(())
    }

    /// Changes whether a player bowls: by `in_this_game` or, after the result, in the next game.
    pub fn set_presence(
        self,
        player: PlayerId,
        presence: Presence,
        in_this_game: Command,
    ) -> Result<(), BowlingError> {
        if !self.is_between_games() {
            return self.apply(in_this_game);
        }
        self.session.apply(Command::SetNextPresence(player, presence))?;
        let name = self.session.with(|series, game| {
            let bowler = series.games()[game].seat(player).map_or(player, |seat| seat.bowler());
            series.heading().name(bowler).to_string()
        });
        self.tell_of_waiting(&name, presence, in_this_game);
        Ok(())
    }

    /// Offers the change for the finished game, where that would make a difference to it.
    fn tell_of_waiting(self, name: &str, presence: Presence, in_this_game: Command) {
        let Self { session, notices, .. } = self;
        let (game, change) = (session.game.get() + 1, waiting::in_words(name, presence));
        notices.say(&format!("Game {game} is over, so {change}."));
        let effect = session.with(|series, game| series.effect(game, &in_this_game));
        let label = match effect {
            Ok(effect) if effect.reopens => "Join this one instead",
            Ok(effect) if !effect.altered_games.is_empty() => "Change this one instead",
            _ => return self.point_out(""),
        };
        let change_this_game: OnTap = Arc::new(move || session.run(in_this_game.clone()));
        notices.point_out("", Remark::Offer(label, change_this_game));
    }

    /// Another average for a player may have been meant for a substitute. One needs a name, so this
    /// can only take the change back and open the form.
    fn substitution_instead_of(self, command: &Command) -> Option<OnTap> {
        let Self { session, lineup, .. } = self;
        let &Command::ChangePlayer(id, Entrant { average, handicap, .. }) = command else {
            return None;
        };
        let old = session.with(|series, _| series.heading().player(id).cloned())?;
        let open_form: OnTap = Arc::new(move || {
            session.press(Key::Undo);
            lineup.substitute.place_of.set(Some(id));
            lineup.substitute.average.set(words::number(average));
            lineup.is_open.set(true);
        });
        ((average, handicap) != (old.average, old.handicap)).then_some(open_form)
    }

    fn tell_of_altered(self, games: &[usize], instead: Option<OnTap>) {
        let Self { session, notices, .. } = self;
        let numbers: Vec<String> = games.iter().map(|game| (game + 1).to_string()).collect();
        let numbers = words::list(&numbers.iter().map(String::as_str).collect::<Vec<_>>());
        let sentence =
            format!("This alters finished game{} {numbers}.", words::plural(games.len()));
        let instead: Option<OnTap> = match session.with(|series, _| series.rename_just_made()) {
            Some(_) => Some(Arc::new(move || session.run(Command::SubstituteInstead))),
            None => instead,
        };
        match instead {
            Some(instead) => {
                notices.point_out(&sentence, Remark::Offer("Make it a substitution", instead))
            }
            None => self.point_out(&sentence),
        }
    }
}
