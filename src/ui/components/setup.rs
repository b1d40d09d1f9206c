//! All that has been typed for the next series.

use super::bound::Bound;
use super::drafts::{LeagueDraft, PlayerDraft};
use crate::engine::series::entrants_in;
use crate::format::composed;
use crate::ui::state::Typed;
use crate::ui::words;
use crate::{BowlingError, Date, Entrant, Presence, Scoring, Series, SeriesId, name_key};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    #[serde(skip)]
    pub names: String,
    /// By its name.
    pub scoring: Option<String>,
    pub league: LeagueDraft,
    /// Options under the name that they were given for. They outlast it, in case it is typed again.
    pub options: Vec<PlayerDraft>,
}

impl Setup {
    pub fn of(typed: Typed) -> Self {
        let options: Self = serde_json::from_str(&typed.options.read()).unwrap_or_default();
        Self { names: typed.names.get(), ..options }
    }

    pub fn keep(self, typed: Typed) {
        let is_plain = self == Self { names: self.names.clone(), ..Self::default() };
        let options = serde_json::to_string(&self).ok().filter(|_| !is_plain);
        typed.set(self.names, options.unwrap_or_default());
    }

    /// What is typed, for fields to edit.
    pub fn bound() -> Bound<Self> {
        let typed: Typed = expect_context();
        Bound::new(move || Self::of(typed), move |setup| setup.keep(typed))
    }

    pub fn scoring(&self) -> Scoring {
        let is_chosen = |scoring: &Scoring| Some(scoring.name()) == self.scoring.as_deref();
        Scoring::ALL.iter().copied().find(is_chosen).unwrap_or_default()
    }

    /// The lineup and options of a series' latest game, without its absences.
    pub fn like(series: &Series) -> Self {
        let game = series.last_game();
        let draft = |(_, mut entrant): (_, Entrant)| {
            if entrant.presence != Presence::Vacant {
                entrant.presence = Presence::Bowling;
            }
            PlayerDraft::of(&entrant)
        };
        let options: Vec<PlayerDraft> = series.entrants(game).into_iter().map(draft).collect();
        Self {
            names: options.iter().map(|draft| format!("{}\n", draft.name)).collect(),
            scoring: Some(series.games()[game].scoring.name().into()),
            league: LeagueDraft::of(series.heading().league),
            options,
        }
    }

    /// Each typed name with its options. A name that was mended keeps those of its old spelling.
    pub fn players(&self) -> Vec<PlayerDraft> {
        let entrants = entrants_in(&composed(&self.names));
        let mut unused: Vec<&PlayerDraft> = self.options.iter().collect();
        let mut take = |fits: &dyn Fn(&str) -> bool| {
            Some(unused.remove(unused.iter().position(|draft| fits(&draft.name))?))
        };
        let own: Vec<_> = entrants.iter().map(|new| take(&|old| old == new.name)).collect();
        let draft = |(new, own): (&Entrant, Option<&PlayerDraft>)| {
            let is_person = new.presence != Presence::Vacant;
            match own.or_else(|| take(&|old| is_person && is_mended(old, &new.name))) {
                Some(options) => PlayerDraft { name: new.name.clone(), ..options.clone() },
                None => PlayerDraft::of(new),
            }
        };
        entrants.iter().zip(own).map(draft).collect()
    }

    pub fn add_name(&mut self, name: &str) {
        self.names = format!("{}\n{name}\n", self.names.trim()).trim_start().into();
    }

    pub fn edit_players(&mut self, edit: impl FnOnce(&mut [PlayerDraft])) {
        let mut players = self.players();
        edit(&mut players);
        self.options.retain(|old| !players.iter().any(|player| is_mended(&old.name, &player.name)));
        self.options.splice(..0, players);
    }

    pub fn series(&self, id: SeriesId, date: Option<Date>) -> Result<Series, String> {
        let mut entrants = Vec::new();
        for draft in self.players() {
            entrants.push(draft.entrant(Entrant::default()).map_err(|refusal| match refusal {
                BowlingError::OutOfRange(_) => format!("{}: {refusal}", draft.name),
                _ => refusal.to_string(),
            })?);
        }
        let start = |league| Series::new(id, date, self.scoring(), league, &entrants);
        self.league.league().and_then(start).map_err(|refusal| refusal.to_string())
    }

    /// The options in force, in a few words.
    pub fn summary(&self) -> String {
        let players = self.players();
        let any = |has: fn(&PlayerDraft) -> bool| players.iter().any(has);
        let options = [
            (self.scoring() != Scoring::default(), self.scoring().name()),
            (any(|player| !player.team.is_empty()), "teams"),
            (any(|player| !player.average.is_empty() || !player.handicap.is_empty()), "handicaps"),
            (any(|player| player.no_tap.is_some()), "no-tap"),
        ];
        let names: Vec<&str> =
            options.iter().filter(|option| option.0).map(|option| option.1).collect();
        if names.is_empty() { String::new() } else { format!("With {}", words::list(&names)) }
    }
}

/// Whether two spellings are one person's: one slip apart, or one with a surname added. In a short
/// name another letter makes another name, as with Tim and Tom, and so does another number.
fn is_mended(old: &str, new: &str) -> bool {
    let (old, new) = (name_key(old), name_key(new));
    let letters = |name: &str| name.chars().count();
    let is_other_letter = letters(&old) == letters(&new) && old.chars().any(|c| !new.contains(c));
    let is_slip = strsim::osa_distance(&old, &new) <= 1
        && !(is_other_letter && (letters(&old) < 5 || old.ends_with(|c: char| c.is_ascii_digit())));
    is_slip || new.strip_prefix(&old).is_some_and(|rest| rest.starts_with(' '))
}
