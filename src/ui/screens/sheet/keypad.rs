//! The keypad. Its keys never move, and impossible ones are disabled.

use super::focus::Places;
use crate::ui::components::notice::StatusLine;
use crate::ui::state::{Key, Session};
use crate::{Command, Correction, Rack};
use leptos::html::Button;
use leptos::prelude::*;

#[component]
pub fn Pad() -> impl IntoView {
    let (session, places): (Session, Places) = (expect_context(), expect_context());
    let rack = Memo::new(move |_| session.rack());
    let split = Memo::new(move |_| match session.correction.get() {
        Some(correction) => correction.draft().split_mark(),
        None => session.with(|series, game| series.split_mark(game)),
    });
    let can_undo = Memo::new(move |_| match session.correction.get() {
        Some(correction) => correction.draft().is_begun(),
        None => session.with(|series, _| !series.undo_steps().is_empty()),
    });
    let is_side_by_side = move || {
        session.with(|series, _| series.heading().league.side_by_side)
            && session.board.read().sides.iter().any(|side| side.is_team)
    };
    let pins_key = move |pins: u32| {
        let is_impossible = move || rack.get().is_none_or(|rack| pins > rack.standing());
        view! { <button disabled=is_impossible on:click=move |_| session.press(Key::Pins(pins))>{pins.to_string()}</button> }
    };
    let has_no_ball = move || rack.get().is_none();
    view! {
        <div class="pad">
            <Show when=move || session.correction.get().is_some()>
                <CorrectionBar />
            </Show>
            <StatusLine />
            <div class="keys">
                <div class="pins" role="group" aria-label="Pins">
                    {(0..=Rack::FRESH.standing()).map(pins_key).collect_view()}
                    <button
                        node_ref=places.clearing_key
                        class="clear primary"
                        disabled=has_no_ball
                        on:click=move |_| session.press(Key::Clear)
                    >
                        {move || if rack.get().is_none_or(Rack::is_fresh) { "Strike" } else { "Spare" }}
                    </button>
                </div>
                <div class="others">
                    <button disabled=has_no_ball on:click=move |_| session.press(Key::Foul)>"Foul"</button>
                    <button
                        disabled=move || split.get().is_none()
                        aria-pressed=move || (split.get() == Some(true)).to_string()
                        on:click=move |_| session.press(Key::Split)
                    >
                        "Split"
                    </button>
                    <button disabled=move || !can_undo.get() on:click=move |_| session.press(Key::Undo)>"Undo"</button>
                    <Show when=is_side_by_side>
                        <button
                            disabled=move || has_no_ball() || session.correction.get().is_some()
                            on:click=move |_| session.run(Command::SwitchTeam)
                        >
                            "Switch team"
                        </button>
                    </Show>
                </div>
            </div>
        </div>
    }
}

/// A stray tap can start a correction, so it must be unmistakable.
#[component]
fn CorrectionBar() -> impl IntoView {
    let (session, cancel): (Session, NodeRef<Button>) = (expect_context(), NodeRef::new());
    cancel.on_load(|cancel| _ = cancel.focus());
    let whose = move || {
        let (correction, board) = (session.correction.get()?, session.board.read());
        let scored = board.lines.get(correction.line())?;
        let old = scored.line.game.frames()[correction.index()];
        Some(format!(
            "Correcting frame {} of {}. It was {old}",
            correction.index() + 1,
            scored.name
        ))
    };
    let is = move |so: fn(Correction) -> bool| session.correction.get().is_some_and(so);
    let keep = move |_| {
        if let Some(draft) = session.correction.get() {
            session.run(Command::Correct(draft));
        }
    };
    view! {
        <div class="correction">
            <strong>{move || whose().unwrap_or_default()}</strong>
            <Show when=move || is(|correction| correction.is_latest())>
                <button disabled=move || !is(|correction| correction.draft().is_begun()) on:click=keep>"Keep"</button>
            </Show>
            <button node_ref=cancel on:click=move |_| session.cancel_correction()>"Cancel"</button>
        </div>
    }
}
