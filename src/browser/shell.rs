//! The elements of `index.html`, which are on screen before the program has loaded.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlTextAreaElement};

#[derive(Clone, Copy)]
pub enum Shell {
    Root,
    SaveState,
    Notice,
    Main,
    Start,
    StartGame,
    StartExtras,
    Screen,
}

impl Shell {
    pub fn element(self) -> HtmlElement {
        by_id(match self {
            Self::Root => "root",
            Self::SaveState => "save",
            Self::Notice => "notice",
            Self::Main => "main",
            Self::Start => "start",
            Self::StartGame => "start-game",
            Self::StartExtras => "start-extras",
            Self::Screen => "screen",
        })
    }

    pub fn players() -> HtmlTextAreaElement {
        by_id("players")
    }

    pub fn set_class(self, class: &str, is_on: bool) {
        let _ = self.element().class_list().toggle_with_force(class, is_on);
    }
}

fn by_id<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect("index.html has the element").unchecked_into()
}
