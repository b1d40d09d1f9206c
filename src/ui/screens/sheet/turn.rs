//! Who is up and who is next, or who has won.

use super::focus::Places;
use crate::ui::state::Session;
use crate::ui::words;
use crate::{Command, PlayerId, Turn};
use leptos::prelude::*;

#[component]
pub fn TurnBar() -> impl IntoView {
    let Session { board, .. } = expect_context();
    let turn = Memo::new(move |_| board.read().turn);
    view! {
        <Show when=move || turn.get().is_some() fallback=GameOver>
            <WhoIsUp turn />
        </Show>
    }
}

#[component]
fn WhoIsUp(turn: Memo<Option<Turn>>) -> impl IntoView {
    let session: Session = expect_context();
    let name = move |player: Option<PlayerId>| {
        session
            .with(|series, _| player.map_or("", |player| series.heading().name(player)).to_string())
    };
    let next = move || turn.get().and_then(|turn| turn.next);
    let ball = move || {
        turn.get()
            .map(|turn| format!("Frame {}, ball {}", turn.frame + 1, turn.ball + 1))
            .unwrap_or_default()
    };
    let frames_left = Memo::new(move |_| turn.get().map_or(0, |turn| turn.frames_left));
    view! {
        <div class="turn">
            <div class="now">
                <bdi data-testid="now">{move || name(turn.get().map(|turn| turn.bowler))}</bdi>
                <span>"\u{a0}is up"</span>
            </div>
            <div class="ball">{ball}</div>
            <div class="then">
                <span>{move || if next().is_some() { "Next:\u{a0}" } else { "Last turn" }}</span>
                <bdi data-testid="next">{move || name(next())}</bdi>
            </div>
            <span class="left">
                <span data-testid="frames-left">{move || frames_left.get().to_string()}</span>
                {move || format!(" frame{} left", words::plural(frames_left.get()))}
            </span>
        </div>
    }
}

#[component]
fn GameOver() -> impl IntoView {
    let (session, places): (Session, Places) = (expect_context(), expect_context());
    let has_next =
        move || session.is_editable && session.with(|series, game| game == series.last_game());
    view! {
        <div class="turn over">
            <div class="now">
                <bdi data-testid="result">{move || words::result(&session.board.read())}</bdi>
            </div>
            <div class="then">
                "Game over ·\u{a0}" <span class="left"><span data-testid="frames-left">"0"</span> " frames left"</span>
            </div>
            <Show when=has_next>
                <button
                    node_ref=places.next_game
                    class="next-game primary"
                    on:click=move |_| session.run(Command::NextGame)
                >
                    "Next game"
                </button>
            </Show>
        </div>
    }
}
