//! A double tap does a thing once, whatever the first tap has brought under the finger.

use crate::browser::{clock, page};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

const DOUBLE_TAP_MS: u32 = 400;
const CONTROLS: &str = "button, a, summary, [type=checkbox]";
/// The attribute of a key on which a second tap is meant, as for the two balls of `44`.
pub const REPEATS: &str = "data-repeats";

/// Covers a tapped spot for a moment, where a second tap would do something that was not meant.
#[component]
pub fn TapShield() -> impl IntoView {
    let style = RwSignal::new(String::new());
    // The window hears of a click last, when the page already shows what it did.
    page::listen(&window(), "click", move |event| {
        let Some(tap) = event.dyn_ref::<MouseEvent>().filter(|tap| needs_shield(tap)) else {
            return;
        };
        let spot = format!("display: block; left: {}px; top: {}px", tap.client_x(), tap.client_y());
        style.set(spot.clone());
        spawn_local(async move {
            clock::sleep(DOUBLE_TAP_MS).await;
            if *style.read_untracked() == spot {
                style.set(String::new());
            }
        });
    });
    // The focus stays where the first tap left it.
    view! { <div class="shield" style=move || style.get() on:mousedown=|event| event.prevent_default()></div> }
}

fn needs_shield(click: &MouseEvent) -> bool {
    // A click by the keyboard has no count.
    if click.detail() == 0 {
        return false;
    }
    let control_of = |element: Element| element.closest(CONTROLS).ok()?;
    let tapped = click.target().and_then(|target| control_of(target.dyn_into().ok()?));
    if tapped.as_ref().is_some_and(|control| !control.has_attribute(REPEATS)) {
        return true;
    }
    let under_finger =
        document().element_from_point(click.client_x() as f32, click.client_y() as f32);
    under_finger.and_then(control_of).is_some_and(|control| Some(control) != tapped)
}
