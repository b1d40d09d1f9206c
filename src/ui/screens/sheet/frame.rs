//! One frame of the card.

use crate::ui::words;
use crate::{Board, Correction, FRAMES, Frame, Mark, ScoredFrame, Throw};
use leptos::prelude::*;

/// All that a frame shows, so that a ball redraws only the lines whose frames it changes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ShownFrame {
    scored: Option<ScoredFrame>,
    draft: Option<Frame>,
    boxes: usize,
    is_skipped: bool,
    is_up: bool,
}

impl ShownFrame {
    /// The frames of the line at an index.
    pub fn all(board: &Board, line: usize, correction: Option<Correction>) -> [Self; FRAMES] {
        let game = &board.lines[line].line.game;
        let turn = board.turn.filter(|turn| turn.line == line);
        let correction = correction.filter(|draft| draft.line() == line);
        let scored = game.scored_frames();
        std::array::from_fn(|index| Self {
            scored: scored[index],
            draft: correction.filter(|draft| draft.index() == index).map(|draft| draft.draft()),
            boxes: game.frames()[index].boxes(),
            is_skipped: game.frames()[index].is_skipped(),
            is_up: turn.is_some_and(|turn| turn.frame == index),
        })
    }

    pub fn is_begun(self) -> bool {
        self.scored.is_some()
    }

    pub fn class(self) -> &'static str {
        match self {
            Self { draft: Some(_), .. } => "frame correcting",
            Self { is_up: true, .. } => "frame up",
            Self { is_skipped: true, .. } => "frame skipped",
            _ => "frame",
        }
    }

    /// Screen readers pass over `/` and `-`, so they get the frame in words.
    pub fn title(self, index: usize) -> String {
        let words = match self.scored {
            _ if self.draft.is_some() => "being corrected".into(),
            Some(scored) => {
                let so_far = if scored.needs_more_balls() { " so far" } else { "" };
                let points = words::count(scored.points() as usize, "point");
                let balls = words::balls(&scored.frame());
                format!("{balls}; {points}, total {}{so_far}", scored.running_total())
            }
            None if self.is_skipped => "skipped".into(),
            None => "empty".into(),
        };
        format!("Frame {}: {words}", index + 1)
    }
}

/// The balls, the running total and the points.
#[component]
pub fn FrameFigures(shown: ShownFrame) -> impl IntoView {
    let ShownFrame { scored, draft, boxes, .. } = shown;
    let frame = draft.or(scored.map(|scored| scored.frame()));
    let mut throws = frame.iter().flat_map(Frame::throws);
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
}

#[component]
fn BallBox(throw: Option<Throw>) -> impl IntoView {
    let (ball, mark) = (throw.map(Throw::ball), throw.map(Throw::mark));
    let no_tap = ball.filter(|ball| ball.is_no_tap_strike()).map(|ball| ball.pins().to_string());
    let class = match mark {
        Some(Mark::Strike) => "strike",
        Some(Mark::Spare) => "spare",
        _ => "",
    };
    view! {
        <span class=class data-testid="ball" data-split=ball.is_some_and(|ball| ball.is_split()) data-no-tap=no_tap>
            {mark.map(|mark| mark.to_string()).unwrap_or_default()}
        </span>
    }
}

/// The row of frame numbers over the lines.
#[component]
pub fn FrameNumbers() -> impl IntoView {
    view! {
        <div class="numbers" aria-hidden="true">
            {(1..=FRAMES).map(|number| view! { <span>{number.to_string()}</span> }).collect_view()}
        </div>
    }
}
