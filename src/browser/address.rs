//! The page's address. Only its fragment changes, which a static host never sees.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// The fragment, with its `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The whole address with another fragment.
pub fn with_fragment(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{fragment}", address.split(['#', '?']).next().unwrap_or(""))
}

pub fn set_fragment(fragment: &str, as_new_entry: bool) {
    let Ok(history) = window().history() else { return };
    let _ = match as_new_entry {
        true => history.push_state_with_url(&JsValue::NULL, "", Some(fragment)),
        false => history.replace_state_with_url(&JsValue::NULL, "", Some(fragment)),
    };
}
