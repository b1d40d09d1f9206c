//! All that has been typed for the next series.

use super::drafts::{LeagueDraft, PlayerDraft};
use crate::browser::{page, storage::Note};
use crate::engine::series::entrants_in;
use crate::format::composed;
use crate::ui::words;
use crate::{BowlingError, Date, Entrant, Scoring, Series, SeriesId, name_key};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

const KEPT: Note = Note::OfTab("setup");
/// The Jaro-Winkler similarity from which two names may be one person's, as Ann and Ann Lee are.
const ALIKE: f64 = 0.8;

/// The start screen's fields. They are in context as an `RwSignal<Setup>`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// One a line.
    pub names: String,
    #[serde(with = "KeptScoring")]
    pub scoring: Scoring,
    pub league: LeagueDraft,
    /// Options under the name that they were given for. They outlast it, in case it is typed again.
    options: Vec<PlayerDraft>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Scoring")]
enum KeptScoring {
    Standard,
    CurrentFrame,
    Baker,
}

/// A name with options that has given way to a similar one with none. Only the scorer knows whether
/// that mends a spelling, as from Jhon to John, or brings in someone else, as from Dan to Dana.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Respelling {
    pub from: String,
    pub to: String,
}

impl Setup {
    /// A signal that outlasts the start screen and a reload.
    pub(super) fn kept() -> RwSignal<Self> {
        let kept = KEPT.get().and_then(|json| serde_json::from_str(&json).ok());
        let setup: RwSignal<Self> = RwSignal::new(kept.unwrap_or_default());
        let keep = move || serde_json::to_string(&*setup.read()).is_ok_and(|json| KEPT.set(&json));
        Effect::new(move |_| _ = keep());
        // Where storage is blocked or full, the browser asks before the typing is lost.
        page::listen(&window(), "beforeunload", move |event| {
            if untrack(|| *setup.read() != Self::default() && !keep()) {
                event.prevent_default();
            }
        });
        setup
    }

    /// The regular lineup of a series, with its options.
    pub fn like(series: &Series) -> Self {
        let options: Vec<PlayerDraft> = series.regulars().iter().map(PlayerDraft::of).collect();
        Self {
            names: options.iter().map(|draft| format!("{}\n", draft.name)).collect(),
            scoring: series.games()[series.last_game()].scoring,
            league: LeagueDraft::of(series.heading().league),
            options,
        }
    }

    /// Each typed name with its options.
    pub fn players(&self) -> Vec<PlayerDraft> {
        let draft = |entrant: &Entrant| {
            let options = self.options.iter().find(|draft| draft.is_for(&entrant.name));
            options.map_or_else(
                || PlayerDraft::of(entrant),
                |options| PlayerDraft { name: entrant.name.clone(), ..options.clone() },
            )
        };
        entrants_in(&composed(&self.names)).iter().map(draft).collect()
    }

    pub fn add_name(&mut self, name: &str) {
        self.names = format!("{}\n{name}\n", self.names.trim()).trim_start().into();
    }

    pub fn edit_players(&mut self, edit: impl FnOnce(&mut [PlayerDraft])) {
        let mut players = self.players();
        edit(&mut players);
        self.options.retain(|old| !players.iter().any(|player| old.is_for(&player.name)));
        self.options.extend(players);
    }

    pub fn respellings(&self) -> Vec<Respelling> {
        let players = self.players();
        let is_unused = |old: &&PlayerDraft| {
            old.has_options() && !players.iter().any(|player| old.is_for(&player.name))
        };
        let respelling = |old: &PlayerDraft| {
            let (likeness, new) = (players.iter().filter(|new| !new.has_options()))
                .map(|new| (strsim::jaro_winkler(&name_key(&old.name), &name_key(&new.name)), new))
                .max_by(|a, b| a.0.total_cmp(&b.0))?;
            (likeness >= ALIKE).then(|| Respelling { from: old.name.clone(), to: new.name.clone() })
        };
        self.options.iter().filter(is_unused).filter_map(respelling).collect()
    }

    /// Hands the options of the old spelling to the new one.
    pub fn respell(&mut self, Respelling { from, to }: &Respelling) {
        self.options.retain(|draft| !draft.is_for(to));
        for draft in self.options.iter_mut().filter(|draft| draft.is_for(from)) {
            draft.name.clone_from(to);
        }
    }

    pub fn series(&self, id: SeriesId, date: Option<Date>) -> Result<Series, String> {
        let mut entrants = Vec::new();
        for draft in self.players() {
            entrants.push(draft.entrant(Entrant::default()).map_err(|refusal| match refusal {
                BowlingError::OutOfRange(_) => format!("{}: {refusal}", draft.name),
                _ => refusal.to_string(),
            })?);
        }
        let start = |league| Series::new(id, date, self.scoring, league, &entrants);
        self.league.league().and_then(start).map_err(|refusal| refusal.to_string())
    }

    /// The options in force, in a few words.
    pub fn summary(&self) -> String {
        let players = self.players();
        let any = |has: fn(&PlayerDraft) -> bool| players.iter().any(has);
        let options = [
            (self.scoring != Scoring::default(), self.scoring.name()),
            (any(|player| !player.team.is_empty()), "teams"),
            (any(|player| !player.average.is_empty() || !player.handicap.is_empty()), "handicaps"),
            (any(|player| player.no_tap.is_some()), "no-tap"),
        ];
        let names: Vec<&str> =
            options.iter().filter(|option| option.0).map(|option| option.1).collect();
        if names.is_empty() { String::new() } else { format!("With {}", words::list(&names)) }
    }
}
