//! Options for the names that are typed: first a party's, then a league's.

use crate::ui::components::bound::Bound;
use crate::ui::components::fields::SelectField;
use crate::ui::components::options::{
    Headers, LEAGUE_HEADERS, LeagueCells, LeagueFields, PartyCells, STYLE,
};
use crate::ui::state::drafts::{LeagueDraft, PlayerDraft, fault};
use crate::ui::state::{LibrarySession, Setup};
use crate::ui::words;
use crate::{Entrant, Scoring, Statistics, name_key};
use leptos::prelude::*;
use std::collections::BTreeSet;

const TEAM_NAMES: [&str; 8] =
    ["Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Pink", "Black"];

/// The players whose team and no-tap are set together.
#[derive(Default)]
struct Selection {
    places: Vec<usize>,
    /// Once they have been given something, a tap on anyone else starts another group.
    is_used: bool,
}

impl Selection {
    fn toggle(&mut self, place: usize) {
        if self.places.contains(&place) {
            return self.places.retain(|&other| other != place);
        }
        if self.is_used {
            *self = Self::default();
        }
        self.places.push(place);
    }
}

#[component]
pub fn OptionsPanel() -> impl IntoView {
    let setup: RwSignal<Setup> = expect_context();
    let players = Memo::new(move |_| setup.read().players());
    let selected = RwSignal::new(Selection::default());
    let select_all = move |_| {
        let count = players.read().len();
        let is_all = selected.read().places.len() >= count;
        selected
            .set(Selection { places: (0..count).filter(|_| !is_all).collect(), is_used: false });
    };
    view! {
        <div class="panel">
            <style>{STYLE}</style>
            <p>
                <b>"Make it easier for a child: "</b>
                "choose 9, 8 or 7, and that many pins count as a strike."
            </p>
            <div class="players party">
                <div class="player">
                    <div class="cells"><Headers names=&["Team", "Easier"] /></div>
                </div>
                <For each=move || 0..players.read().len() key=|&place| place let:place>
                    <PartyRow setup place players selected />
                </For>
            </div>
            <div class="row ends several">
                <p class="quiet">"Tap names to set several at once."</p>
                <button class="plain" on:click=select_all>"Select all"</button>
            </div>
            <SplitField setup players selected />
            <LeagueOptions setup players />
        </div>
    }
}

/// Deals the players out in their order, into teams whose sizes differ by one at most.
#[component]
fn SplitField(
    setup: RwSignal<Setup>,
    players: Memo<Vec<PlayerDraft>>,
    selected: RwSignal<Selection>,
) -> impl IntoView {
    let in_words = |teams: usize| match teams {
        0 => "No teams".into(),
        _ => words::count(teams, "team"),
    };
    let present = Memo::new(move |_| {
        let players = players.read();
        let teams = players.iter().map(|player| name_key(&player.team));
        teams.filter(|team| !team.is_empty()).collect::<BTreeSet<_>>().len()
    });
    let options = Memo::new(move |_| {
        let (most, present) = (players.read().len().min(TEAM_NAMES.len()), present.get());
        let counts: BTreeSet<usize> = (2..=most).chain([0, present]).collect();
        counts.into_iter().map(in_words).collect::<Vec<String>>()
    });
    let split = move |chosen: String| {
        let teams = (0..=TEAM_NAMES.len()).find(|&teams| in_words(teams) == chosen);
        let Some(teams) = teams else { return };
        selected.set(Selection::default());
        setup.write().edit_players(|players| {
            let count = players.len();
            for (place, player) in players.iter_mut().enumerate() {
                player.team =
                    if teams == 0 { "" } else { TEAM_NAMES[place * teams / count] }.into();
            }
        });
    };
    let value = Bound::new(move || in_words(present.get()), split);
    view! { <SelectField label="Split into" options value /> }
}

/// Folded away, unless something in it is set.
#[component]
fn LeagueOptions(setup: RwSignal<Setup>, players: Memo<Vec<PlayerDraft>>) -> impl IntoView {
    let is_set = Memo::new(move |_| {
        let has_figures = |player: &PlayerDraft| {
            PlayerDraft { team: String::new(), no_tap: None, ..player.clone() }.has_options()
        };
        let has_rules = setup.with(|setup| {
            setup.scoring != Scoring::default() || setup.league != LeagueDraft::default()
        });
        has_rules || players.read().iter().any(has_figures)
    });
    // Emptying the last field must not fold it away under the finger.
    let was_set = Memo::new(move |was: Option<&bool>| is_set.get() || was == Some(&true));
    let league = Memo::new(move |_| setup.read().league.league().ok());
    let row = move |place: usize| {
        let draft = Bound::new(
            move || players.read().get(place).cloned().unwrap_or_default(),
            move |new| {
                setup
                    .write()
                    .edit_players(|players| _ = players.get_mut(place).map(|old| *old = new))
            },
        );
        let name = Signal::derive(move || draft.get().name);
        view! {
            <div class="player">
                <bdi>{name}</bdi>
                <div class="cells"><LeagueCells name draft league /></div>
                <p class="fault">{move || fault(draft.get().entrant(Entrant::default()).err())}</p>
            </div>
        }
    };
    let add_vacancy = move |_| setup.write().add_name("Vacant");
    let scorings: Vec<String> = Scoring::ALL.iter().map(|scoring| scoring.name().into()).collect();
    let scoring = Bound::new(
        move || setup.read().scoring.name().to_string(),
        move |name: String| {
            let chosen = Scoring::ALL.iter().find(|scoring| scoring.name() == name);
            setup.write().scoring = chosen.copied().unwrap_or_default();
        },
    );
    view! {
        <details open=was_set>
            <summary>"Handicaps and league rules"</summary>
            <div class="stack">
                <div class="players averages-of">
                    <div class="player">
                        <div class="cells"><Headers names=&LEAGUE_HEADERS /></div>
                    </div>
                    <For each=move || 0..players.read().len() key=|&place| place children=row />
                </div>
                <StoredAverages setup players />
                <div class="grid">
                    <SelectField label="Scoring" options=scorings value=scoring />
                    <button on:click=add_vacancy>"Add a vacancy"</button>
                </div>
                <LeagueFields draft=Bound::from(setup).part(|setup| &mut setup.league) />
            </div>
        </details>
    }
}

/// A team or no-tap given to one selected player goes to all of them.
#[component]
fn PartyRow(
    setup: RwSignal<Setup>,
    place: usize,
    players: Memo<Vec<PlayerDraft>>,
    selected: RwSignal<Selection>,
) -> impl IntoView {
    let is_selected = move || selected.read().places.contains(&place);
    let edit = move |new: PlayerDraft| {
        let group = if is_selected() { selected.read().places.clone() } else { Vec::new() };
        selected.write().is_used |= !group.is_empty();
        setup.write().edit_players(|players| {
            let Some(old) = players.get(place).cloned() else { return };
            for (_, mate) in players.iter_mut().enumerate().filter(|(at, _)| group.contains(at)) {
                if new.team != old.team {
                    mate.team = new.team.clone();
                }
                if new.no_tap != old.no_tap {
                    mate.no_tap = new.no_tap;
                }
            }
            players[place] = new;
        });
    };
    let draft = Bound::new(move || players.read().get(place).cloned().unwrap_or_default(), edit);
    let name = Signal::derive(move || draft.get().name);
    let select = move |_| selected.write().toggle(place);
    view! {
        <div class="player">
            <button aria-pressed=move || is_selected().to_string() on:click=select>{name}</button>
            <div class="cells"><PartyCells name draft /></div>
        </div>
    }
}

/// Offers each player's average, and never applies one unasked.
#[component]
fn StoredAverages(setup: RwSignal<Setup>, players: Memo<Vec<PlayerDraft>>) -> impl IntoView {
    let all_games = LibrarySession::load();
    let names: Memo<Vec<String>> =
        Memo::new(move |_| players.read().iter().map(|player| player.name.clone()).collect());
    let offers: Memo<Vec<(usize, String, u32)>> = Memo::new(move |_| {
        let library = all_games.library().unwrap_or_default();
        let offer = |(place, name): (usize, String)| {
            let average = Statistics::of(&library.counted_games(&name)).average()?;
            Some((place, name, average))
        };
        names.get().into_iter().enumerate().filter_map(offer).collect()
    });
    let chip = move |(place, name, average): (usize, String, u32)| {
        let take =
            move |_| setup.write().edit_players(|all| all[place].average = average.to_string());
        view! {
            <button class="chip" aria-label=format!("Use average: {name} {average}") on:click=take>
                {format!("{name} {average}")}
            </button>
        }
    };
    view! {
        <Show when=move || !offers.read().is_empty()>
            <div class="row" role="group" aria-label="Stored averages">
                <span class="quiet">"Use an average from your games:"</span>
                <For each=move || offers.get() key=Clone::clone children=chip />
            </div>
        </Show>
    }
}
