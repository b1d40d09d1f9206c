//! The window: its events, its dialog and its random numbers.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::{StoredValue, window};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// Listens to something outside the views, for as long as the calling component lives.
pub fn listen(target: &EventTarget, event: &'static str, handler: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    StoredValue::new_local(EventListener::new_with_options(target, event, options, handler));
}

/// The answer of an interface that the browser may lack, as it does many without HTTPS. Such a call
/// throws at once, which an `async` import would not catch.
pub async fn granted(call: Result<js_sys::Promise, JsValue>) -> Option<JsValue> {
    wasm_bindgen_futures::JsFuture::from(call.ok()?).await.ok()
}

pub fn confirm(question: &str) -> bool {
    window().confirm_with_message(question).unwrap_or(false)
}

pub fn random() -> u64 {
    let mut bytes = [0; 8];
    let filled =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    if filled.is_ok() { u64::from_le_bytes(bytes) } else { js_sys::Math::random().to_bits() }
}
