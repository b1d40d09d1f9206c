//! Keyboard shortcuts for the keypad.

use super::focus::Places;
use crate::browser::storage::Note;
use crate::browser::{focus, page};
use crate::ui::state::{Key, Session};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

const SWITCHED_OFF: Note = Note::Lasting("shortcuts-off");

#[derive(Clone, Copy)]
pub struct Shortcuts {
    pub are_on: RwSignal<bool>,
}

impl Shortcuts {
    pub fn listen(session: Session, places: Places) -> Self {
        let shortcuts = Self { are_on: RwSignal::new(SWITCHED_OFF.get().is_none()) };
        if session.is_editable {
            page::listen(&window(), "keydown", move |event| {
                if let Some(event) = event.dyn_ref() {
                    untrack(|| shortcuts.on_key(event, session, places));
                }
            });
        }
        shortcuts
    }

    pub fn switch(self, on: bool) {
        self.are_on.set(on);
        SWITCHED_OFF.set(if on { "" } else { "yes" });
    }

    fn on_key(self, event: &KeyboardEvent, session: Session, places: Places) {
        if focus::is_in_field() || event.ctrl_key() || event.alt_key() || event.meta_key() {
            return;
        }
        let name = event.key();
        let key = match name.as_bytes() {
            b"Escape" => {
                places.keep_focus(session);
                return session.cancel_correction();
            }
            // A held Enter would press the focused key again and again.
            b"Enter" if event.repeat() => return event.prevent_default(),
            _ if !self.are_on.get() => return,
            b"Backspace" => Key::Undo,
            b"s" | b"S" => Key::Split,
            &[mark @ (b'0'..=b'9' | b'x' | b'X' | b'/' | b'-' | b'f' | b'F')] => {
                Key::Mark(mark.into())
            }
            _ => return,
        };
        event.prevent_default();
        if !event.repeat() {
            places.keep_focus(session);
            session.press(key);
        }
    }
}
