//! Time, dates and waiting.

use gloo_timers::future::TimeoutFuture;
use js_sys::{Date, Object, Reflect};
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

/// A day as the browser's language writes it, with the month in letters. This takes the browser
/// longer than a ball takes Tenpin, so keep the result in a memo.
pub fn spell_day((year, month, day): (u32, u32, u32)) -> String {
    let options = Object::new();
    let _ = Reflect::set(&options, &"dateStyle".into(), &"medium".into());
    let date = Date::new_with_year_month_day(year, month as i32 - 1, day as i32);
    date.to_locale_date_string("default", &options).into()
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
