//! The keypad. Its keys never move, and impossible ones are disabled.

use super::focus::FocusTargets;
use crate::ui::components::tap_shield::REPEATS;
use crate::ui::state::{Key, Notices, Remark, Session};
use crate::{Command, Correction, Rack};
use leptos::ev::MouseEvent;
use leptos::html::Button;
use leptos::prelude::*;
use web_sys::Element;

/// What the keys can do now.
#[derive(Clone, Copy, PartialEq)]
struct Keys {
    rack: Option<Rack>,
    split: Option<bool>,
    can_undo: bool,
    is_correcting: bool,
    is_side_by_side: bool,
}

impl Keys {
    fn of(session: Session) -> Self {
        let (rack, correction) = (session.rack(), session.correction.get());
        let has_teams = session.board.read().sides.iter().any(|side| side.is_team);
        session.with(|series, game| Self {
            rack,
            split: correction.map_or_else(|| series.split_mark(game), |draft| draft.split_mark()),
            can_undo: correction
                .map_or(!series.undo_steps().is_empty(), |draft| draft.draft().is_begun()),
            is_correcting: correction.is_some(),
            is_side_by_side: has_teams && series.heading().league.side_by_side,
        })
    }

    /// Once the game is over, only Undo is left, and Split if the last rack can take the mark.
    fn shows(self, key: Key) -> bool {
        match key {
            Key::Undo => true,
            Key::Split if self.split.is_some() => true,
            Key::SwitchTeam if !self.is_side_by_side => false,
            _ => self.rack.is_some(),
        }
    }

    fn allows(self, key: Key) -> bool {
        match key {
            Key::Pins(pins) => self.rack.is_some_and(|rack| pins <= rack.standing()),
            Key::Split => self.split.is_some(),
            Key::Undo => self.can_undo,
            Key::SwitchTeam if self.is_correcting => false,
            _ => self.rack.is_some(),
        }
    }
}

/// Only the key that clears the rack changes its name.
fn name(key: Key, keys: Memo<Keys>) -> String {
    match key {
        Key::Pins(pins) => pins.to_string(),
        Key::Mark(mark) => mark.into(),
        Key::Clear if keys.get().rack.is_none_or(Rack::is_fresh) => "Strike".into(),
        Key::Clear => "Spare".into(),
        Key::Foul => "Foul".into(),
        Key::Split => "Split".into(),
        Key::SwitchTeam => "Switch team".into(),
        Key::Undo => "Undo".into(),
    }
}

#[component]
pub fn Pad() -> impl IntoView {
    let (session, targets): (Session, FocusTargets) = (expect_context(), expect_context());
    let keys = Memo::new(move |_| Keys::of(session));
    let key = move |key: Key| view! { <KeyButton key keys /> };
    let pins = (0..=Rack::FRESH.standing()).map(Key::Pins).chain([Key::Clear]);
    // A key that kept the focus after a tap would be pressed again by Enter or Space.
    let take_focus = move |event: MouseEvent| {
        event.prevent_default();
        let _ = targets.pins.get().map(|pins| pins.focus());
    };
    view! {
        <div class="pad">
            <Show when=move || keys.get().is_correcting>
                <CorrectionBar />
            </Show>
            <LastAction />
            <div class="keys" on:mousedown=take_focus>
                <div
                    node_ref=targets.pins
                    class="pins"
                    role="group"
                    aria-label="Pins"
                    tabindex="-1"
                    hidden=move || keys.get().rack.is_none()
                >
                    {pins.map(key).collect_view()}
                </div>
                <div class="others">{[Key::Foul, Key::Split, Key::SwitchTeam, Key::Undo].into_iter().map(key).collect_view()}</div>
            </div>
        </div>
    }
}

#[component]
fn KeyButton(key: Key, keys: Memo<Keys>) -> impl IntoView {
    let session: Session = expect_context();
    let hides_with_its_group = matches!(key, Key::Pins(_) | Key::Clear);
    let press = move |tap: MouseEvent| {
        // After a tap that begins or ends a game or a correction, the keys mean something else.
        let purpose = || (session.game.get(), keys.get().rack.is_some(), keys.get().is_correcting);
        let before = purpose();
        session.press(key);
        let repeats = purpose() == before && !matches!(key, Key::Split | Key::SwitchTeam);
        let _ = event_target::<Element>(&tap).toggle_attribute_with_force(REPEATS, repeats);
    };
    view! {
        <button
            class=match key {
                Key::Clear => "clear primary",
                Key::Undo => "undo",
                _ => "",
            }
            hidden=move || !hides_with_its_group && !keys.get().shows(key)
            disabled=move || !keys.get().allows(key)
            aria-pressed=move || (key == Key::Split).then(|| (keys.get().split == Some(true)).to_string())
            on:click=press
        >
            {move || name(key, keys)}
        </button>
    }
}

/// What the last action did, and what can be done instead.
#[component]
fn LastAction() -> impl IntoView {
    let Notices { status, remark, .. } = expect_context();
    let offer = move || match remark.get() {
        Remark::Offer(label, take) => {
            Some(view! { <button on:click=move |_| take()>{label}</button> })
        }
        _ => None,
    };
    view! {
        <div class=move || if matches!(remark.get(), Remark::Nothing) { "said" } else { "notable" }>
            <p class="status" role="status">{move || status.get()}</p>
            {offer}
        </div>
    }
}

/// A stray tap can start a correction, so it must be unmistakable.
#[component]
fn CorrectionBar() -> impl IntoView {
    let (session, cancel): (Session, NodeRef<Button>) = (expect_context(), NodeRef::new());
    cancel.on_load(|cancel| _ = cancel.focus());
    let whose = move |correction: Correction| {
        let (board, index) = (session.board.read(), correction.index());
        let scored = board.lines.get(correction.line())?;
        let old = scored.line.game.frames()[index];
        Some(format!("Correcting frame {} of {}. It was {old}", index + 1, scored.name))
    };
    let draft = move |draft: Correction| {
        view! {
            <strong>{whose(draft).unwrap_or_default()}</strong>
            <button
                hidden=!draft.is_latest()
                disabled=!draft.draft().is_begun()
                on:click=move |_| session.run(Command::Correct(draft))
            >
                "Keep"
            </button>
        }
    };
    view! {
        <div class="correction">
            {move || session.correction.get().map(draft)}
            <button node_ref=cancel on:click=move |_| session.cancel_correction()>"Cancel"</button>
        </div>
    }
}
