//! Time, dates and waiting.

use js_sys::{Date, Object, Promise, Reflect};
use leptos::prelude::window;
use std::cell::RefCell;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// The local year, month and day of a time.
pub fn day_of(time: u64) -> (u32, u32, u32) {
    let date = Date::new(&JsValue::from(time as f64));
    (date.get_full_year(), date.get_month() + 1, date.get_date())
}

/// A day as the browser's language writes it, with the month in letters.
pub fn spell_day(day: (u32, u32, u32)) -> String {
    thread_local! {
        // The browser takes longer over this than Tenpin does over a ball, and the title asks at every ball.
        static LAST: RefCell<((u32, u32, u32), String)> = RefCell::default();
    }
    LAST.with_borrow_mut(|(last, spelled)| {
        if *last != day {
            let options = Object::new();
            let _ = Reflect::set(&options, &"dateStyle".into(), &"medium".into());
            let date = Date::new_with_year_month_day(day.0, day.1 as i32 - 1, day.2 as i32);
            (*last, *spelled) = (day, date.to_locale_date_string("default", &options).into());
        }
        spelled.clone()
    })
}

pub fn timer(milliseconds: i32) -> Promise {
    Promise::new(&mut |resolve, _| {
        let _ =
            window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds);
    })
}

pub async fn sleep(milliseconds: i32) {
    let _ = JsFuture::from(timer(milliseconds)).await;
}

/// Waits until changes have reached the DOM and are about to be painted. A hidden page is never
/// painted, hence the timer. All who wait for one frame share it, since a ball has several.
pub async fn before_paint() {
    thread_local! {
        static NEXT_FRAME: RefCell<Option<Promise>> = const { RefCell::new(None) };
    }
    let ask = || {
        Promise::new(&mut |resolve, _| {
            let _ = window().request_animation_frame(&resolve);
            let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, 50);
        })
    };
    let frame = NEXT_FRAME.with_borrow_mut(|frame| frame.get_or_insert_with(ask).clone());
    let _ = JsFuture::from(frame.clone()).await;
    NEXT_FRAME.with_borrow_mut(|next| next.take_if(|next| Object::is(next, &frame)));
}

pub async fn after_paint() {
    before_paint().await;
    sleep(0).await;
}
