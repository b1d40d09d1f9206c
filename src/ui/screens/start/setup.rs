//! All that has been typed for the next series.

use crate::ui::components::drafts::{LeagueDraft, PlayerDraft};
use crate::ui::words;
use crate::{
    BowlingError, Date, Entrant, MAX_PLAYERS, Presence, Scoring, Series, SeriesId, name_key,
    names_in,
};

#[derive(Clone, Default, PartialEq)]
pub struct Setup {
    pub names: String,
    pub scoring: Scoring,
    pub league: LeagueDraft,
    /// Options under the name that they were given for. They outlast it, in case it is typed again.
    pub options: Vec<PlayerDraft>,
}

impl Setup {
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
            scoring: series.games()[game].scoring,
            league: LeagueDraft::of(series.heading().league),
            options,
        }
    }

    /// Each typed name with its options. A name that was mended keeps those of its old spelling.
    pub fn players(&self) -> Vec<PlayerDraft> {
        let mut names = names_in(&self.names);
        // One too many is enough for the engine to refuse.
        names.truncate(MAX_PLAYERS + 1);
        let mut unused: Vec<&PlayerDraft> = self.options.iter().collect();
        let mut take = |fits: &dyn Fn(&str) -> bool| {
            Some(unused.remove(unused.iter().position(|draft| fits(&draft.name))?))
        };
        let own: Vec<_> = names.iter().map(|name| take(&|old| old == name)).collect();
        let draft = |(name, own): (String, Option<&PlayerDraft>)| {
            let options = own.or_else(|| take(&|old| is_mended(old, &name)));
            PlayerDraft { name, ..options.cloned().unwrap_or_default() }
        };
        names.into_iter().zip(own).map(draft).collect()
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
        let start = |league| Series::new(id, date, self.scoring, league, &entrants);
        self.league.league().and_then(start).map_err(|refusal| refusal.to_string())
    }

    /// The options in force, since they may be out of sight.
    pub fn summary(&self) -> String {
        let players = self.players();
        let any = |has: fn(&PlayerDraft) -> bool| players.iter().any(has);
        let options = [
            (self.scoring != Scoring::default(), self.scoring.name()),
            (any(|player| !player.team.is_empty()), "teams"),
            (any(|player| !player.average.is_empty() || !player.handicap.is_empty()), "handicaps"),
            (any(|player| player.no_tap.pins().is_some()), "no-tap"),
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
