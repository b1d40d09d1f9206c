//! The page's address. Only its fragment changes, which a static host never sees.

use super::page;
use leptos::prelude::{request_animation_frame, window};
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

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

/// Makes Back return to where the calling component was scrolled. The browser tries that too early,
/// before the games are read. The spot is noted with the history's entry at each click, since any may leave.
pub fn return_to_spot() {
    let Ok(history) = window().history() else { return };
    if let Some(spot) = history.state().ok().and_then(|state| state.as_f64()) {
        request_animation_frame(move || window().scroll_to_with_x_and_y(0.0, spot));
    }
    page::listen(&window(), "click", move |_| {
        let _ = window().scroll_y().and_then(|spot| history.replace_state(&spot.into(), ""));
    });
}

/// A value in a query such as `player=Ann&range=last`; empty where there is none.
pub fn parameter(query: &str, key: &str) -> String {
    let parameters = UrlSearchParams::new_with_str(query).ok();
    parameters.and_then(|parameters| parameters.get(key)).unwrap_or_default()
}

/// The query with a value set, or taken out if it is empty.
pub fn with_parameter(query: &str, key: &str, value: &str) -> String {
    let Ok(parameters) = UrlSearchParams::new_with_str(query) else { return String::new() };
    if value.is_empty() {
        parameters.delete(key)
    } else {
        parameters.set(key, value)
    }
    parameters.to_string().into()
}
