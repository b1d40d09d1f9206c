//! The panel, and its settings for the whole series.

use super::form::Form;
use super::newcomer::{Newcomer, NewcomerForm};
use super::player::PlayerRow;
use super::state::Lineup;
use crate::browser::{focus, page};
use crate::format::composed;
use crate::ui::components::bound::Bound;
use crate::ui::components::drafts::LeagueDraft;
use crate::ui::components::fields::TextField;
use crate::ui::components::options::{LeagueFields, STYLE};
use crate::ui::screens::sheet::focus::Places;
use crate::ui::state::Session;
use crate::ui::words;
use crate::{Command, Figure};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

#[component]
pub fn LineupPanel() -> impl IntoView {
    let (session, places): (Session, Places) = (expect_context(), expect_context());
    let lineup: Lineup = expect_context();
    keep_clicks_on_target();
    Effect::new(move |_| places.lineup.get().inspect(|panel| focus::reveal(panel)));

    let entrants = Memo::new(move |_| session.with(|series, game| series.entrants(game)));
    let teams = Memo::new(move |_| {
        let mut teams: Vec<String> = Vec::new();
        for (_, entrant) in entrants.get() {
            if !entrant.team.is_empty() && !teams.contains(&entrant.team) {
                teams.push(entrant.team);
            }
        }
        teams
    });
    let newcomer = Newcomer::new();
    let done = move |_| {
        if !newcomer.is_typed() || newcomer.add() {
            lineup.is_open.set(false);
            lineup.substituting.set(None);
            let _ = lineup.toggle.get().map(|toggle| toggle.focus());
        }
    };
    let is_ended = move || session.with(|series, game| series.games()[game].ended);
    let is_over = move || session.board.read().turn.is_none();
    view! {
        <div node_ref=places.lineup class="panel lineup" role="region" aria-label="Lineup changes" tabindex="-1">
            <style>{STYLE}</style>
            <div class="row actions">
                <h2>"Lineup"</h2>
                // Two buttons, so that a second Enter does not take back the first.
                <button hidden=is_ended disabled=is_over on:click=move |_| session.run(Command::EndGame)>"End game"</button>
                <Show when=is_ended>
                    <button on:click=move |_| session.run(Command::ResumeGame)>"Resume game"</button>
                </Show>
                <button class="primary" on:click=done>"Done"</button>
            </div>
            <NewcomerForm newcomer teams />
            <Show when=is_over>
                <p class="quiet">"This game is over. Remove erases a score; Sit out and Substitute keep it."</p>
            </Show>
            <div class="players">
                <For each=move || entrants.get() key=|&(id, _)| id let((id, _))>
                    <PlayerRow id entrants skip=newcomer.skip />
                </For>
            </div>
            <Show when=move || !teams.read().is_empty()>
                <details>
                    <summary>"Team names"</summary>
                    <div class="grid">
                        <For each=move || 0..teams.read().len() key=|&place| place let:place>
                            <TeamName team=Signal::derive(move || teams.read().get(place).cloned().unwrap_or_default()) />
                        </For>
                    </div>
                </details>
            </Show>
            <details>
                <summary>"Handicaps and lanes"</summary>
                <LeagueSettings />
            </details>
            <details>
                <summary>"Scores without balls"</summary>
                <div class="grid">
                    <For each=move || 0..session.board.read().lines.len() key=|&line| line let:line>
                        <TotalField line />
                    </For>
                </div>
            </details>
        </div>
    }
}

#[component]
fn TeamName(team: Signal<String>) -> impl IntoView {
    let (name, form) = (Bound::over(move || team.get()), Form::new());
    let commit = move || {
        form.submit(Ok(Command::RenameTeam { from: team.get(), to: composed(&name.get()).into() }));
    };
    view! {
        <TextField label=Signal::derive(move || format!("Rename team {}", team.read())) value=name on_change=commit />
        <p class="fault">{form.fault}</p>
    }
}

#[component]
fn LeagueSettings() -> impl IntoView {
    let (session, form): (Session, _) = (expect_context(), Form::new());
    let draft =
        Bound::over(move || LeagueDraft::of(session.with(|series, _| series.heading().league)));
    view! { <LeagueFields draft on_change=move || _ = form.submit(draft.get().league().map(Command::SetLeague)) /> }
}

/// For a line that is known by its total alone.
#[component]
fn TotalField(line: usize) -> impl IntoView {
    let (Session { board, .. }, form) = (expect_context(), Form::new());
    let score = Bound::over(move || {
        words::number(board.read().lines.get(line).and_then(|own| own.line.total))
    });
    let label = Signal::derive(move || {
        format!("Score of {}", board.read().lines.get(line).map_or("", |own| &own.name))
    });
    let commit = move || {
        form.submit(
            Figure::Score.read(&score.get()).map(|total| Command::SetTotal { line, total }),
        );
    };
    view! {
        <TextField label value=score figure=Figure::Score on_change=commit />
        <p class="fault">{form.fault}</p>
    }
}

/// Leaving a field applies it, which can move the page between press and release, and the click
/// would miss. So the field keeps the focus until the release.
fn keep_clicks_on_target() {
    let is_text = |element: &Element| element.get_attribute("type").as_deref() == Some("text");
    let edited = move |event: &Event| {
        let target: Element = event.target()?.dyn_into().ok()?;
        focus::current()
            .filter(|field| is_text(field) && !is_text(&target) && target.tag_name() != "SELECT")
    };
    page::listen(&window(), "mousedown", move |event| {
        _ = edited(event).map(|_| event.prevent_default())
    });
    page::listen(&window(), "mouseup", move |event| _ = edited(event).map(|field| field.blur()));
}
