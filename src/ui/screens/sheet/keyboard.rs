//! Keyboard shortcuts for the keypad.

use super::focus::FocusTargets;
use crate::browser::storage::Note;
use crate::browser::{focus, page};
use crate::ui::state::{Key, Notices, Remark, Session};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

const SWITCHED_OFF: Note = Note::Lasting("shortcuts-off");

#[derive(Clone, Copy)]
pub struct Shortcuts {
    pub are_on: RwSignal<bool>,
}

impl Shortcuts {
    pub fn listen(session: Session, targets: FocusTargets, is_paused: Signal<bool>) -> Self {
        let (notices, mut last): (Notices, _) = (expect_context(), None);
        let are_on = RwSignal::new(SWITCHED_OFF.get().is_none());
        let mut on_key = move |event: &KeyboardEvent| {
            if focus::is_in_field() || event.ctrl_key() || event.alt_key() || event.meta_key() {
                return;
            }
            let key = match event.key().as_bytes() {
                b"Escape" => {
                    targets.keep_focus(session);
                    return session.cancel_correction();
                }
                // A held Enter would press the focused key again and again.
                b"Enter" if event.repeat() => return event.prevent_default(),
                _ if !are_on.get() || is_paused.get() => return,
                b"Backspace" => Key::Undo,
                b"s" | b"S" => Key::Split,
                &[mark @ (b'0'..=b'9' | b'x' | b'X' | b'/' | b'-' | b'f' | b'F')] => {
                    Key::Mark(mark.into())
                }
                _ => return,
            };
            event.prevent_default();
            if !event.repeat() {
                targets.keep_focus(session);
                let was_on = session.board.read().turn.is_some();
                session.press(key);
                if was_on && session.board.read().turn.is_none() {
                    targets.focus_next_game();
                }
                if (last.replace(key), key) == (Some(Key::Mark('1')), Key::Mark('0')) {
                    notices.point_out("For ten pins, type x.", Remark::Notable);
                }
            }
        };
        if session.is_editable {
            page::listen(&window(), "keydown", move |event| {
                _ = untrack(|| event.dyn_ref().map(&mut on_key))
            });
        }
        Self { are_on }
    }

    pub fn switch(self, on: bool) {
        self.are_on.set(on);
        SWITCHED_OFF.set(if on { "" } else { "yes" });
    }
}
