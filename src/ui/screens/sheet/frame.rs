//! One frame of the card.

use crate::ui::words;
use crate::{Correction, FRAMES, Frame, Game, ScoredFrame, Throw, Turn};
use leptos::prelude::*;

/// All that a frame shows, so that a ball wakes only the frames that it changes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ShownFrame {
    scored: Option<ScoredFrame>,
    draft: Option<Frame>,
    is_skipped: bool,
    is_up: bool,
}

impl ShownFrame {
    pub fn all(game: &Game, turn: Option<Turn>, correction: Option<Correction>) -> [Self; FRAMES] {
        let scored = game.scored_frames();
        std::array::from_fn(|index| Self {
            scored: scored[index],
            draft: correction.filter(|draft| draft.index() == index).map(|draft| draft.draft()),
            is_skipped: game.frames()[index].is_skipped(),
            is_up: turn.is_some_and(|turn| turn.frame == index),
        })
    }

    fn class(self) -> &'static str {
        match self {
            Self { draft: Some(_), .. } => "frame correcting",
            Self { is_up: true, .. } => "frame up",
            Self { is_skipped: true, .. } => "frame skipped",
            _ => "frame",
        }
    }

    /// Screen readers pass over `/` and `-`, so they get the frame in words.
    fn in_words(self) -> String {
        match self.scored {
            _ if self.draft.is_some() => "being corrected".into(),
            Some(scored) => {
                let so_far = if scored.needs_more_balls() { " so far" } else { "" };
                let points = words::count(scored.points() as usize, "point");
                let balls = words::balls(&scored.frame());
                format!("{balls}; {points}, total {}{so_far}", scored.running_total())
            }
            None if self.is_skipped => "skipped".into(),
            None => "empty".into(),
        }
    }
}

#[component]
pub fn FrameBox(index: usize, shown: Memo<ShownFrame>, is_editable: bool) -> impl IntoView {
    let contents = move || {
        let ShownFrame { scored, draft, .. } = shown.get();
        let frame = draft.or(scored.map(|scored| scored.frame()));
        let mut throws = frame.iter().flat_map(Frame::throws);
        let boxes = if index == FRAMES - 1 { 3 } else { 2 };
        let balls = (0..boxes).map(|_| view! { <BallBox throw=throws.next() /> }).collect_view();
        let scored = scored.filter(|_| draft.is_none());
        view! {
            <span class="balls" aria-hidden="true">{balls}</span>
            <span
                class="running"
                aria-hidden="true"
                data-testid="running"
                data-provisional=scored.is_some_and(|scored| scored.needs_more_balls())
            >
                {words::number(scored.map(|scored| scored.running_total()))}
            </span>
            <span class="points" aria-hidden="true" data-testid="points">
                {words::number(scored.map(|scored| scored.points()))}
            </span>
        }
    };
    view! {
        <button
            class=move || shown.get().class()
            data-testid="frame"
            title=move || format!("Frame {}: {}", index + 1, shown.get().in_words())
            disabled=move || !is_editable || shown.get().scored.is_none()
        >
            {contents}
        </button>
    }
}

#[component]
fn BallBox(throw: Option<Throw>) -> impl IntoView {
    let ball = throw.map(Throw::ball);
    let no_tap = ball.filter(|ball| ball.is_no_tap_strike()).map(|ball| ball.pins().to_string());
    view! {
        <span data-testid="ball" data-split=ball.is_some_and(|ball| ball.is_split()) data-no-tap=no_tap>
            {throw.map(|throw| throw.mark().to_string()).unwrap_or_default()}
        </span>
    }
}
