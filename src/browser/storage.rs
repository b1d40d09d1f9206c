//! Web storage, for small things that can be lost. It throws where it is blocked or full.

use super::page::granted;
use js_sys::Promise;
use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

/// One stored text. Keys have a prefix, since static hosts share an origin between projects.
pub enum Note<'a> {
    /// Kept for the browser.
    Lasting(&'a str),
    /// Kept for this tab, across reloads.
    OfTab(&'a str),
}

impl Note<'_> {
    pub fn get(&self) -> Option<String> {
        let (storage, key) = self.place()?;
        storage.get_item(&key).ok()?
    }

    /// The note as a time.
    pub fn time(&self) -> Option<u64> {
        self.get()?.parse().ok()
    }

    /// An empty text removes the note. Returns whether it worked.
    pub fn set(&self, text: &str) -> bool {
        self.place().is_some_and(|(storage, key)| {
            if text.is_empty() { storage.remove_item(&key) } else { storage.set_item(&key, text) }
                .is_ok()
        })
    }

    fn place(&self) -> Option<(Storage, String)> {
        let (storage, name) = match self {
            Self::Lasting(name) => (window().local_storage(), name),
            Self::OfTab(name) => (window().session_storage(), name),
        };
        Some((storage.ok()??, format!("tenpin:{name}")))
    }
}

/// Asks the browser not to erase this site's data when it is short of room.
pub fn ask_to_persist() {
    spawn_local(async { drop(granted(persist()).await) });
}
