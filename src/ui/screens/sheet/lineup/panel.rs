//! The panel, and its settings for the whole series.

use super::form::Form;
use super::newcomer::NewcomerForm;
use super::player::PlayerRow;
use super::state::Lineup;
use super::waiting::WaitingChanges;
use crate::browser::{focus, page};
use crate::format::composed;
use crate::ui::components::fields::TextField;
use crate::ui::components::options::{LeagueFields, STYLE};
use crate::ui::screens::sheet::focus::FocusTargets;
use crate::ui::state::drafts::LeagueDraft;
use crate::ui::state::{Notices, Session};
use crate::ui::words;
use crate::{Command, Figure};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

#[component]
pub fn LineupPanel() -> impl IntoView {
    let (session, targets): (Session, FocusTargets) = (expect_context(), expect_context());
    let lineup: Lineup = expect_context();
    keep_clicks_on_target();
    guard_typed_text(lineup);
    Effect::new(move |_| targets.lineup.get().inspect(|panel| focus::reveal(panel)));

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
    // It holds for a new player and for one who is brought back.
    let skip = RwSignal::new(false);
    let is_ended = move || session.with(|series, game| series.games()[game].ended);
    let is_over = move || session.board.read().turn.is_none();
    view! {
        <div node_ref=targets.lineup class="stack lineup" role="region" aria-label="Lineup changes" tabindex="-1">
            <style>{STYLE}</style>
            <div class="row actions">
                <h2>"Lineup"</h2>
                // Two buttons, so that a second Enter does not take back the first.
                <button class="plain" hidden=is_ended disabled=is_over on:click=move |_| session.run(Command::EndGame)>"End game"</button>
                <Show when=is_ended>
                    <button class="plain" on:click=move |_| session.run(Command::ResumeGame)>"Resume game"</button>
                </Show>
                <button class="primary" on:click=move |_| lineup.close()>"Done"</button>
            </div>
            <NewcomerForm teams skip />
            <WaitingChanges can_cancel=true />
            <Show when=is_over>
                <p class="quiet">"This game is over. Remove erases a score; Sit out and Substitute keep it."</p>
            </Show>
            <div class="players">
                <For each=move || entrants.get() key=|&(id, _)| id let((id, _))>
                    <PlayerRow id entrants skip />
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
    let form = Form::new();
    let (name, commit) = form.fields(
        move || team.get(),
        move |name| {
            form.apply(Command::RenameTeam { from: team.get(), to: composed(&name.get()).into() })
        },
    );
    view! {
        <TextField label=Signal::derive(move || format!("Rename team {}", team.read())) value=name on_change=commit />
        <p class="fault">{form.fault}</p>
    }
}

#[component]
fn LeagueSettings() -> impl IntoView {
    let form = Form::new();
    let (draft, commit) = form.fields(
        move || LeagueDraft::of(form.session.with(|series, _| series.heading().league)),
        move |draft| form.apply(Command::SetLeague(draft.get().league()?)),
    );
    view! { <LeagueFields draft on_change=commit /> }
}

/// For a line that is known by its total alone.
#[component]
fn TotalField(line: usize) -> impl IntoView {
    let (Session { board, .. }, form) = (expect_context(), Form::new());
    let (score, commit) = form.fields(
        move || words::number(board.read().lines.get(line).and_then(|scored| scored.line.total)),
        move |score| {
            form.apply(Command::SetTotal { line, total: Figure::Score.read(&score.get())? })
        },
    );
    let label = Signal::derive(move || {
        format!("Score of {}", board.read().lines.get(line).map_or("", |scored| &scored.name))
    });
    view! {
        <TextField label value=score figure=Figure::Score on_change=commit />
        <p class="fault">{form.fault}</p>
    }
}

/// Closing the panel submits what is typed in it. Leaving the sheet does not, since a name may be
/// half typed. So the browser asks before a reload, and another screen says what was dropped.
fn guard_typed_text(lineup: Lineup) {
    let notices: Notices = expect_context();
    // Noted as it changes, since the forms are gone by the time that the panel is cleaned up.
    let has_typed_text = StoredValue::new(false);
    Effect::new(move |_| has_typed_text.set_value(lineup.has_typed_text()));
    page::listen(&window(), "beforeunload", move |event| {
        if has_typed_text.get_value() {
            event.prevent_default();
        }
    });
    on_cleanup(move || {
        let was_open = lineup.is_open.try_get_untracked() != Some(false);
        if was_open && has_typed_text.try_get_value() == Some(true) {
            notices.refuse("What was still being typed in Lineup was not saved.");
        }
    });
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
