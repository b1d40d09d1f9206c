//! League and party options for the names that are typed.

use crate::ui::components::bound::Bound;
use crate::ui::components::fields::SelectField;
use crate::ui::components::options::{LeagueFields, PlayerCells, PlayerHeaders, STYLE};
use crate::ui::state::drafts::{PlayerDraft, fault};
use crate::ui::state::{Setup, Shelf};
use crate::{Entrant, Scoring, Statistics};
use leptos::prelude::*;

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
    let halve = move |_| {
        selected.set(Selection::default());
        setup.write().edit_players(|players| {
            let count = players.len();
            for (place, player) in players.iter_mut().enumerate() {
                player.team = if place * 2 < count { "Red" } else { "Blue" }.into();
            }
        });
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
        <div class="panel">
            <style>{STYLE}</style>
            <div class="players named">
                <PlayerHeaders first="Player" />
                <For each=move || 0..players.read().len() key=|&place| place let:place>
                    <PlayerRow setup place players selected />
                </For>
            </div>
            <p class="quiet">"Tap names to set their team or no-tap together."</p>
            <div class="row">
                <button on:click=select_all>"Select all"</button>
                <button on:click=halve>"Make two teams"</button>
                <button on:click=add_vacancy>"Add a vacancy"</button>
            </div>
            <StoredAverages setup players />
            <div class="grid">
                <SelectField label="Scoring" options=scorings value=scoring />
            </div>
            <LeagueFields draft=Bound::from(setup).part(|setup| &mut setup.league) />
        </div>
    }
}

/// A team or no-tap given to one selected player goes to all of them.
#[component]
fn PlayerRow(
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
            <PlayerCells name draft league=Memo::new(move |_| setup.read().league.league().ok()) />
            <p class="fault">{move || fault(draft.get().entrant(Entrant::default()).err())}</p>
        </div>
    }
}

/// Offers each player's average, and never applies one unasked.
#[component]
fn StoredAverages(setup: RwSignal<Setup>, players: Memo<Vec<PlayerDraft>>) -> impl IntoView {
    let shelf = Shelf::load();
    let names: Memo<Vec<String>> =
        Memo::new(move |_| players.read().iter().map(|player| player.name.clone()).collect());
    let offers: Memo<Vec<(usize, String, u32)>> = Memo::new(move |_| {
        let library = shelf.library().unwrap_or_default();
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
