//! The window: its events, its dialog and its random numbers.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::{StoredValue, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, ResizeObserver};

/// Listens to something outside the views, for as long as the calling component lives.
pub fn listen(target: &EventTarget, event: &'static str, handler: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    StoredValue::new_local(EventListener::new_with_options(target, event, options, handler));
}

/// Tells of an element's first size and each new one, for as long as the calling component lives.
pub fn on_resize(element: &Element, handler: impl FnMut() + 'static) {
    struct Watch {
        observer: ResizeObserver,
        _handler: Closure<dyn FnMut()>,
    }
    impl Drop for Watch {
        fn drop(&mut self) {
            self.observer.disconnect();
        }
    }
    let handler = Closure::<dyn FnMut()>::new(handler);
    if let Ok(observer) = ResizeObserver::new(handler.as_ref().unchecked_ref()) {
        observer.observe(element);
        StoredValue::new_local(Watch { observer, _handler: handler });
    }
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
