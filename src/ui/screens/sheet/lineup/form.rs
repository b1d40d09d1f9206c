use crate::ui::components::drafts::fault;
use crate::ui::state::{Notices, Session};
use crate::{BowlingError, Command};
use leptos::prelude::*;

/// Fields that give a command. A refusal stands in the alert, and beside them.
#[derive(Clone, Copy)]
pub struct Form {
    pub fault: RwSignal<String>,
    session: Session,
    notices: Notices,
}

impl Form {
    pub fn new() -> Self {
        Self { fault: RwSignal::default(), session: expect_context(), notices: expect_context() }
    }

    /// Returns whether the command was accepted.
    pub fn submit(self, command: Result<Command, BowlingError>) -> bool {
        self.report(command.and_then(|command| self.session.apply(command)))
    }

    pub fn report(self, outcome: Result<(), BowlingError>) -> bool {
        self.fault.set(fault(outcome.clone().err()));
        self.notices.or_refuse(outcome).is_some()
    }
}
