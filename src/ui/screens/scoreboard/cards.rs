//! As many cards as can be read across a room.

use crate::ui::screens::sheet::{Facts, FrameFigures, FrameNumbers, ShownFrame, ShownLine};
use crate::ui::state::Session;
use crate::{Board, FRAMES};
use leptos::prelude::*;

pub const ALL_CARDS_FIT: usize = 8;
const CARDS_OF_A_CROWD: usize = 6;
/// So few have their names over their frames, which then take the whole width.
const FEW_CARDS: usize = 4;
/// How many letters of full size stand beside a line's frames.
const LETTERS_A_ROW: f32 = 10.0;

#[component]
pub fn Cards() -> impl IntoView {
    let session: Session = expect_context();
    let lines = Memo::new(move |_| ShownLine::all(session));
    let in_view = Memo::new(move |_| lines_in_view(&session.board.read()));
    let line = move |index: usize| {
        let shown = Memo::new(move |_| {
            let (board, line) = (session.board.read(), lines.read().get(index).cloned()?);
            let place = in_view.read().iter().position(|&seen| seen == index);
            Some((line, ShownFrame::all(&board, index, None), place))
        });
        move || shown.get().map(|(shown, frames, place)| view! { <Line shown frames place /> })
    };
    view! {
        <div class="lane" class:few=move || in_view.read().len() <= FEW_CARDS style=move || format!("--lines: {}", in_view.read().len())>
            <div class="cards" role="group" aria-label="Score sheet">
                <FrameNumbers />
                <For each=move || 0..lines.read().len() key=|&index| index children=line />
            </div>
        </div>
    }
}

/// Of a crowd, whoever has just bowled, is up and comes next; and at the end, the best.
fn lines_in_view(board: &Board) -> Vec<usize> {
    let count = board.lines.len();
    match board.turn {
        _ if count <= ALL_CARDS_FIT => (0..count).collect(),
        Some(turn) => (turn.line + count - 1..).take(CARDS_OF_A_CROWD).map(|n| n % count).collect(),
        None => board.standings.iter().copied().take(CARDS_OF_A_CROWD).collect(),
    }
}

#[component]
fn Line(
    shown: ShownLine,
    frames: [ShownFrame; FRAMES],
    /// Its place from the top, if it is in view.
    place: Option<usize>,
) -> impl IntoView {
    let ShownLine { scored, series_total, is_up, .. } = shown;
    let (name, label) = (scored.name.clone(), scored.name.clone());
    let style = format!("order: {}; --name-scale: {:.2}", place.unwrap_or(0), name_scale(&name));
    let frames = frames.into_iter().enumerate().map(|(index, shown)| {
        view! {
            <div class=shown.class() role="img" aria-label=shown.title(index) data-testid="frame">
                <FrameFigures shown />
            </div>
        }
    });
    view! {
        <div
            class="line"
            style=style
            hidden=place.is_none()
            role="group"
            aria-label=label
            data-testid="line"
            aria-current=is_up.then_some("true")
        >
            <bdi data-testid="name">{name}</bdi>
            <div class="frames">{frames.collect_view()}</div>
            <Facts scored series_total />
        </div>
    }
}

/// A long name gets smaller type, so that it fits beside its frames with its words whole.
fn name_scale(name: &str) -> f32 {
    let letters = |text: &str| text.chars().count().max(1) as f32;
    let longest_word = name.split_whitespace().map(letters).fold(1.0, f32::max);
    let by_area = (LETTERS_A_ROW * 1.4 / letters(name)).sqrt();
    by_area.min(LETTERS_A_ROW / longest_word).clamp(0.4, 1.0)
}
