//! Who is up and who is next, or who has won.

use crate::ui::state::Session;
use crate::ui::words;
use crate::{Heading, Turn};
use leptos::prelude::*;

/// A result of more letters is set in smaller type.
const SHORT_RESULT: usize = 48;
/// A longer name is set smaller, so that it takes fewer lines from the cards.
const SHORT_NAME: usize = 12;

/// `children` stand beside a result.
#[component]
pub fn TurnBar(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let Session { board, record, stays, .. } = expect_context();
    let news = move || match board.read().turn {
        Some(turn) => who_is_up(turn, record.read().series.heading(), stays.get()).into_any(),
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

fn who_is_up(turn: Turn, heading: &Heading, stays: bool) -> impl IntoView + use<> {
    let name = |player| heading.name(player).to_string();
    let (then, next) = match turn.next {
        _ if stays && turn.frames_left > 1 => ("Staying on this line", None),
        Some(next) => ("Next: ", Some(next)),
        None => ("Last turn", None),
    };
    let is_long = name(turn.bowler).chars().count() > SHORT_NAME;
    view! {
        <div class="now" class:long=is_long>
            <bdi data-testid="now">{name(turn.bowler)}</bdi>
            <span>" is\u{a0}up"</span>
        </div>
        <div class="ball">{format!("Frame {}, ball {}", turn.frame + 1, turn.ball + 1)}</div>
        <div class="then">
            <span>{then}</span>
            <bdi data-testid="next">{next.map(name).unwrap_or_default()}</bdi>
        </div>
        <span class="left">
            <span data-testid="frames-left">{turn.frames_left.to_string()}</span>
            {format!(" frame{} left", words::plural(turn.frames_left))}
        </span>
    }
}
