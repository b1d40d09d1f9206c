//! Who is up and who is next, or who has won.

use crate::ui::state::Session;
use crate::ui::words;
use crate::{Heading, Turn};
use leptos::prelude::*;

/// A result of more letters is set in smaller type.
const SHORT_RESULT: usize = 48;

/// `children` stand beside a result.
#[component]
pub fn TurnBar(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let Session { board, record, .. } = expect_context();
    let news = move || match board.read().turn {
        Some(turn) => who_is_up(turn, record.read().series.heading()).into_any(),
        None => who_has_won(words::result(&board.read())).into_any(),
    };
    view! { <div class="turn">{news} {children.map(|children| children())}</div> }
}

fn who_has_won(result: String) -> impl IntoView {
    let is_long = result.chars().count() > SHORT_RESULT;
    view! {
        <div class="now" class:long=is_long><bdi data-testid="result">{result}</bdi></div>
        <span hidden data-testid="frames-left">"0"</span>
    }
}

fn who_is_up(turn: Turn, heading: &Heading) -> impl IntoView + use<> {
    let name = |player| heading.name(player).to_string();
    view! {
        <div class="now">
            <bdi data-testid="now">{name(turn.bowler)}</bdi>
            <span>"\u{a0}is up"</span>
        </div>
        <div class="ball">{format!("Frame {}, ball {}", turn.frame + 1, turn.ball + 1)}</div>
        <div class="then">
            <span>{if turn.next.is_some() { "Next:\u{a0}" } else { "Last turn" }}</span>
            <bdi data-testid="next">{turn.next.map(name).unwrap_or_default()}</bdi>
        </div>
        <span class="left">
            <span data-testid="frames-left">{turn.frames_left.to_string()}</span>
            {format!(" frame{} left", words::plural(turn.frames_left))}
        </span>
    }
}
