//! Keyboard shortcuts for the keypad.

use crate::browser::page;
use crate::browser::storage::Note;
use crate::ui::state::{Key, app};
use leptos::prelude::*;
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

const SWITCHED_OFF: Note = Note::Lasting("shortcuts-off");

thread_local! {
    static ARE_ON: Cell<bool> = Cell::new(SWITCHED_OFF.get().is_none());
}

pub fn are_on() -> bool {
    ARE_ON.get()
}

pub fn switch(on: bool) {
    ARE_ON.set(on);
    SWITCHED_OFF.set(if on { "" } else { "yes" });
}

pub fn listen_to_keyboard() {
    page::listen(&window(), "keydown", |event| event.dyn_ref().into_iter().for_each(on_key));
}

fn on_key(event: &KeyboardEvent) {
    let is_typing =
        page::find("textarea:focus, select:focus, input:not([type=checkbox]):focus").is_some();
    if !app().session.is_editable()
        || is_typing
        || event.ctrl_key()
        || event.alt_key()
        || event.meta_key()
    {
        return;
    }
    let name = event.key();
    let key = match name.as_bytes() {
        b"Escape" => return super::cancel_correction(),
        // A held Enter would press the focused key again and again.
        b"Enter" if event.repeat() => return event.prevent_default(),
        _ if !are_on() => return,
        b"Backspace" => Key::Undo,
        b"s" | b"S" => Key::Split,
        &[mark @ (b'0'..=b'9' | b'x' | b'X' | b'/' | b'-' | b'f' | b'F')] => Key::Mark(mark.into()),
        _ => return,
    };
    event.prevent_default();
    if !event.repeat() {
        super::press(key);
    }
}
