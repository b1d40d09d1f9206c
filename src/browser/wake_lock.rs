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
pub fn renew() {
    spawn_local(async {
        let lock = if IS_WANTED.get() { granted(request("screen")).await } else { None };
        let mut unwanted = vec![HELD.replace(lock.map(JsCast::unchecked_into))];
        if !IS_WANTED.get() {
            unwanted.push(HELD.take());
        }
        unwanted.iter().flatten().for_each(|lock| drop(lock.release()));
    });
}
