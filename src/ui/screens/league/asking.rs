//! Edits that may undo what someone has arranged.

use super::session::LeagueSession;
use crate::browser::page;
use crate::engine::season::Edit;
use leptos::prelude::*;

const LOSSES_SHOWN: usize = 8;

impl LeagueSession {
    /// Carries out an edit as `run` does. It asks first where there is a `question`, or where
    /// something cannot be kept.
    pub fn run_asking(self, edit: Edit, question: Option<String>) -> bool {
        let losses = self.open.read_untracked().season().losses(edit.clone());
        let Some(mut losses) = self.notices.or_refuse(losses) else { return false };
        if losses.len() > LOSSES_SHOWN {
            let rest = losses.split_off(LOSSES_SHOWN).len();
            losses.push(format!("and {rest} more"));
        }
        let list = (!losses.is_empty())
            .then(|| format!("This cannot be kept:\n{}\n\nGo on?", losses.join("\n")));
        let asked = Vec::from_iter(question.into_iter().chain(list)).join("\n\n");
        (asked.is_empty() || page::confirm(&asked)) && self.run(edit)
    }
}
