//! The card: a line for each player, with ten frames.

use super::facts::{Facts, series_totals};
use super::focus::FocusTargets;
use super::frame::{FrameFigures, FrameNumbers, ShownFrame};
use super::standings::is_contest;
use crate::browser::focus;
use crate::ui::state::Session;
use crate::{FRAMES, LineScore, Owner};
use leptos::html::Div;
use leptos::prelude::*;

/// All that a line shows but its frames, so that a ball wakes only the lines that it changes.
#[derive(Clone, PartialEq)]
pub struct ShownLine {
    pub index: usize,
    pub scored: LineScore,
    pub series_total: Option<u32>,
    pub is_up: bool,
    /// Whether the next key is for this line.
    pub is_active: bool,
}

impl ShownLine {
    pub fn all(session: Session) -> Vec<Self> {
        let (board, correction) = (session.board.read(), session.correction.get());
        let totals = match session.game.get() {
            0 => Vec::new(),
            game => series_totals(&session.boards.read(), game),
        };
        let shown = |(index, scored): (usize, &LineScore)| {
            let mut scored = scored.clone();
            scored.rank = scored.rank.filter(|_| is_contest(&board));
            let is_up = board.turn.is_some_and(|turn| turn.line == index);
            Self {
                index,
                series_total: totals.iter().find(|of| of.0 == scored.owner).map(|of| of.1),
                scored,
                is_up,
                is_active: correction.map_or(is_up, |draft| draft.line() == index),
            }
        };
        board.lines.iter().enumerate().map(shown).collect()
    }
}

#[component]
pub fn Card(
    /// Whether to scroll to whoever is up.
    #[prop(into, default = true.into())]
    follows_turn: Signal<bool>,
) -> impl IntoView {
    let session: Session = expect_context();
    let lines = Memo::new(move |_| ShownLine::all(session));
    let named = |line: &ShownLine| (line.scored.owner.clone(), line.scored.name.clone());
    let owners = move || lines.read().iter().map(named).collect::<Vec<_>>();
    let line = move |(owner, name): (Owner, String)| {
        let frames = frames_of(session, owner.clone());
        // `None` for the moment between a line's removal and its view's.
        let shown = Memo::new(move |_| {
            lines.read().iter().find(|line| line.scored.owner == owner).cloned()
        });
        view! { <Line name shown frames follows_turn /> }
    };
    view! {
        <FrameNumbers />
        <For each=owners key=Clone::clone children=line />
    }
}

/// Apart from the rest of the line, which changes with every rival's rank.
fn frames_of(session: Session, owner: Owner) -> Memo<[ShownFrame; FRAMES]> {
    Memo::new(move |_| {
        let (board, correction) = (session.board.read(), session.correction.get());
        let index = board.lines.iter().position(|line| line.owner == owner);
        index.map(|index| ShownFrame::all(&board, index, correction)).unwrap_or_default()
    })
}

#[component]
fn Line(
    name: String,
    shown: Memo<Option<ShownLine>>,
    frames: Memo<[ShownFrame; FRAMES]>,
    follows_turn: Signal<bool>,
) -> impl IntoView {
    let (session, targets): (Session, FocusTargets) = (expect_context(), expect_context());
    let index = move || shown.read_untracked().as_ref().map_or(usize::MAX, |line| line.index);
    let element = NodeRef::<Div>::new();
    Effect::new(move |_| {
        let is_active = shown.read().as_ref().is_some_and(|line| line.is_active);
        if let Some(element) = element.get().filter(|_| is_active && follows_turn.get()) {
            focus::reveal(&element);
        }
    });

    let facts = |ShownLine { scored, series_total, .. }| view! { <Facts scored series_total /> };
    let frame = move |(at, shown): (usize, ShownFrame)| {
        let correct = move |_| {
            targets.opener.set_value(focus::current());
            session.start_correction(index(), at);
        };
        view! {
            <button
                class=shown.class()
                data-testid="frame"
                title=shown.title(at)
                disabled=!(session.is_editable && shown.is_begun())
                on:click=correct
            >
                <FrameFigures shown />
            </button>
        }
    };
    view! {
        <div
            node_ref=element
            class="line"
            role="group"
            data-testid="line"
            aria-label=name.clone()
            aria-current=move || shown.read().as_ref().filter(|line| line.is_up).map(|_| "true".to_string())
        >
            <div class="line-head">
                <button
                    data-testid="name"
                    dir="auto"
                    aria-label=session.is_editable.then(|| format!("Put {name} up"))
                    disabled=!session.is_editable
                    on:click=move |_| session.pick(index())
                >
                    {name.clone()}
                </button>
                {move || shown.get().map(facts)}
            </div>
            <div class="frames">{move || frames.get().into_iter().enumerate().map(frame).collect_view()}</div>
        </div>
    }
}
