//! The document: its events, its focus and its address.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Listens for as long as the page lives.
pub fn listen(target: &EventTarget, event: &str, handler: impl Fn(Event) + 'static) {
    fn add(target: &EventTarget, event: &str, handler: Box<dyn Fn(Event)>) {
        let _ = target.add_event_listener_with_callback(
            event,
            Closure::wrap(handler).into_js_value().unchecked_ref(),
        );
    }
    add(target, event, Box::new(handler));
}

/// Runs a future on the page's event loop.
pub fn spawn(work: impl Future<Output = ()> + 'static) {
    fn start(work: std::pin::Pin<Box<dyn Future<Output = ()>>>) {
        wasm_bindgen_futures::spawn_local(work);
    }
    start(Box::pin(work));
}

/// The answer of an interface that the browser may lack, as it does many without HTTPS. Such a call
/// throws at once, which an `async` import would not catch.
pub async fn granted(call: Result<js_sys::Promise, JsValue>) -> Option<JsValue> {
    wasm_bindgen_futures::JsFuture::from(call.ok()?).await.ok()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// Puts a class on the root element, or takes it off.
pub fn mark_root(class: &str, is_on: bool) {
    let _ = find(":root").map(|root| root.class_list().toggle_with_force(class, is_on));
}

pub fn focused() -> Option<HtmlElement> {
    document().active_element().map(JsCast::unchecked_into)
}

/// Focuses the first element that matches.
pub fn focus(selector: &str) {
    let _ = find(selector).map(|element| element.focus());
}

pub fn is_usable(element: &HtmlElement) -> bool {
    element.is_connected() && !element.has_attribute("disabled")
}

/// Scrolls as little as will show the first element that matches.
pub fn reveal(selector: &str) {
    if let Some(element) = find(selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn confirm(question: &str) -> bool {
    window().confirm_with_message(question).unwrap_or(false)
}

/// The address's fragment, with its `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's address with another fragment.
pub fn address_with(fragment: &str) -> String {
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

pub fn random() -> u64 {
    let mut bytes = [0; 8];
    let filled =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    if filled.is_ok() { u64::from_le_bytes(bytes) } else { js_sys::Math::random().to_bits() }
}
