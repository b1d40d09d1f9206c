use crate::ui::state::{Action, Session};
use crate::{Command, Entrant, PlayerId};
use leptos::html::Button;
use leptos::prelude::*;

/// What the sheet knows of its lineup panel, open or not.
#[derive(Clone, Copy, Default)]
pub struct Lineup {
    pub is_open: RwSignal<bool>,
    pub toggle: NodeRef<Button>,
    /// Whose place a substitute is being typed for, and what the form starts with.
    pub substituting: RwSignal<Option<(PlayerId, Entrant)>>,
    /// Those who came after the result, by name, with what puts them in a game.
    pub waiting: RwSignal<Vec<(String, Action)>>,
}

impl Lineup {
    pub fn start_next_game(self, session: Session) {
        let game = session.game.get();
        session.run(Command::NextGame);
        if session.game.get() > game {
            self.admit_waiting();
        }
    }

    pub fn admit_waiting(self) {
        let waiting = self.waiting.try_update(std::mem::take).unwrap_or_default();
        waiting.iter().for_each(|(_, admit)| admit());
    }
}
