//! Changes to the lineup in mid-game. Each edit is a command, saved and undone like a ball.

mod form;
mod player;

use super::focus::Places;
use crate::browser::{focus, page};
use crate::format::composed;
use crate::ui::components::bound::Bound;
use crate::ui::components::drafts::LeagueDraft;
use crate::ui::components::fields::{Checkbox, TextField};
use crate::ui::components::options::{LeagueFields, STYLE};
use crate::ui::state::Session;
use crate::ui::words;
use crate::{Command, Entrant, Figure};
use form::Form;
use leptos::prelude::*;
use player::PlayerRow;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

#[derive(Clone, Copy)]
pub struct LineupOpen(pub RwSignal<bool>);

#[component]
pub fn LineupPanel() -> impl IntoView {
    let (session, places): (Session, Places) = (expect_context(), expect_context());
    let LineupOpen(is_open) = expect_context();
    keep_clicks_on_target();
    Effect::new(move |_| places.lineup.get().inspect(|panel| focus::reveal(panel)));

    let entrants = Memo::new(move |_| session.with(|series, game| series.entrants(game)));
    let (name, skip, form) = (RwSignal::new(String::new()), RwSignal::new(false), Form::new());
    let add = move || {
        let entrant = Entrant::named(&composed(&name.get()));
        let is_added = form.submit(Ok(Command::AddPlayer { entrant, skip: skip.get() }));
        if is_added {
            name.set(String::new());
        }
        is_added
    };
    let done = move |_| {
        if name.read().trim().is_empty() || add() {
            is_open.set(false);
            let _ = places.lineup_toggle.get().map(|toggle| toggle.focus());
        }
    };
    let is_ended = move || session.with(|series, game| series.games()[game].ended);
    let is_over = move || session.board.read().turn.is_none();
    view! {
        <section node_ref=places.lineup class="panel lineup" aria-label="Lineup changes" tabindex="-1">
            <style>{STYLE}</style>
            <div class="row actions">
                <h2>"Lineup"</h2>
                <button
                    disabled=move || is_over() && !is_ended()
                    on:click=move |_| session.run(if is_ended() { Command::ResumeGame } else { Command::EndGame })
                >
                    {move || if is_ended() { "Resume game" } else { "End game" }}
                </button>
                <button class="primary" on:click=done>"Done"</button>
            </div>
            <div class="row ends">
                <TextField label="New player" value=name on_enter=move || _ = add() />
                <button on:click=move |_| _ = add()>"Add player"</button>
            </div>
            <p class="fault">{form.fault}</p>
            <Show when=is_over>
                <p class="quiet">
                    "Changes here apply to this finished game, and Remove erases a score. For the next game, start it first."
                </p>
            </Show>
            <Checkbox label="Skip missed frames" value=skip />
            <div class="players">
                <For each=move || entrants.get() key=|&(id, _)| id let((id, _))>
                    <PlayerRow id entrants skip />
                </For>
            </div>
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
        </section>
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
