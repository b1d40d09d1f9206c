//! Time, dates and waiting.

use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use leptos::prelude::{document, request_animation_frame};
use wasm_bindgen::JsValue;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// The local year, month and day of a time.
pub fn day_of(time: u64) -> (u32, u32, u32) {
    let date = Date::new(&JsValue::from(time as f64));
    (date.get_full_year(), date.get_month() + 1, date.get_date())
}

pub async fn sleep(milliseconds: u32) {
    TimeoutFuture::new(milliseconds).await;
}

/// Waits until what has changed is on screen. A hidden page is never painted, and does not wait.
pub async fn after_paint() {
    if !document().hidden() {
        let (painting, is_painting) = futures_channel::oneshot::channel();
        request_animation_frame(move || _ = painting.send(()));
        // The page may be hidden before its next frame.
        futures_util::future::select(is_painting, TimeoutFuture::new(50)).await;
        sleep(0).await;
    }
}
