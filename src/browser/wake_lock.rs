//! Keeps the screen on, where the browser allows. web-sys has this only behind an unstable flag.

use super::page::granted;
use js_sys::Promise;
use leptos::task::spawn_local;
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> Option<bool>;

    #[wasm_bindgen(method, catch)]
    fn release(this: &Sentinel) -> Result<JsValue, JsValue>;
}

thread_local! {
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
    static HELD: RefCell<Option<Sentinel>> = const { RefCell::new(None) };
}

pub fn keep_awake(is_wanted: bool) {
    if IS_WANTED.replace(is_wanted) != is_wanted {
        renew();
    }
}

/// To be called when the page is shown again: hiding it drops the lock.
pub fn retake() {
    hold(None);
    renew();
}

/// Takes or gives up the lock, if that is due. To be called during a tap too, since WebKit grants a
/// page's first lock at no other time.
pub fn renew() {
    let is_held =
        HELD.with_borrow(|held| held.as_ref().is_some_and(|lock| lock.released() != Some(true)));
    if !IS_WANTED.get() {
        hold(None);
    } else if !is_held {
        let asked = request("screen");
        spawn_local(async {
            if let Some(lock) = granted(asked).await {
                hold(Some(lock.unchecked_into()));
                if !IS_WANTED.get() {
                    hold(None);
                }
            }
        });
    }
}

fn hold(lock: Option<Sentinel>) {
    if let Some(old) = HELD.replace(lock) {
        let _ = old.release();
    }
}
