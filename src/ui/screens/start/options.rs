//! League and party options for the names that are typed.

use super::setup::Setup;
use crate::ui::components::bound::Bound;
use crate::ui::components::drafts::{PlayerDraft, fault};
use crate::ui::components::fields::SelectField;
use crate::ui::components::options::{LeagueFields, PlayerCells, PlayerHeaders, STYLE};
use crate::ui::state::Shelf;
use crate::{Entrant, Scoring, Statistics};
use leptos::prelude::*;

#[component]
pub fn OptionsPanel() -> impl IntoView {
    let setup: RwSignal<Setup> = expect_context();
    let players = Memo::new(move |_| setup.read().players());
    // The places of the players whose team and no-tap are set together.
    let selected = RwSignal::new(Vec::<usize>::new());
    let select_all = move |_| {
        let count = players.read().len();
        selected
            .update(|selected| *selected = (0..count).filter(|_| selected.len() < count).collect());
    };
    let halve = move |_| {
        selected.set(Vec::new());
        setup.write().edit_players(|players| {
            let count = players.len();
            for (place, player) in players.iter_mut().enumerate() {
                player.team = if place * 2 < count { "Red" } else { "Blue" }.into();
            }
        });
    };
    let scorings: Vec<String> = Scoring::ALL.iter().map(|scoring| scoring.name().into()).collect();
    let scoring = Bound::new(
        move || setup.read().scoring.name().to_string(),
        move |name| {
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
                    <PlayerRow place players selected />
                </For>
            </div>
            <p class="quiet">"Abs is absent, Vac a vacancy. Tap names to set their team or no-tap together."</p>
            <div class="row">
                <button on:click=select_all>"Select all"</button>
                <button on:click=halve>"Make two teams"</button>
            </div>
            <StoredAverages players />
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
    place: usize,
    players: Memo<Vec<PlayerDraft>>,
    selected: RwSignal<Vec<usize>>,
) -> impl IntoView {
    let setup: RwSignal<Setup> = expect_context();
    let is_selected = move || selected.read().contains(&place);
    let edit = move |new: PlayerDraft| {
        let group = if is_selected() { selected.get() } else { Vec::new() };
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
    let select = move |_| match is_selected() {
        true => selected.write().retain(|&other| other != place),
        false => selected.write().push(place),
    };
    view! {
        <div class="player">
            <button aria-pressed=move || is_selected().to_string() on:click=select>{name}</button>
            <PlayerCells name draft league=Signal::derive(move || setup.read().league.league().ok()) />
            <p class="fault">{move || fault(draft.get().entrant(Entrant::default()).err())}</p>
        </div>
    }
}

/// Offers each player's average, and never applies one unasked.
#[component]
fn StoredAverages(players: Memo<Vec<PlayerDraft>>) -> impl IntoView {
    let (setup, shelf): (RwSignal<Setup>, _) = (expect_context(), Shelf::load());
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
