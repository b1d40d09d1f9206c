//! A double tap does a thing once, whatever the first tap has brought under the finger.

use crate::browser::{clock, page};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

const DOUBLE_TAP_MS: u32 = 400;
/// Two taps on a key that `data-repeats` are two balls, unless the first has ended the game.
const CONTROLS: &str = "button:not([data-repeats]), [hidden] button, a, summary, [type=checkbox]";

/// Covers the spot where a control was tapped for a moment.
#[component]
pub fn TapShield() -> impl IntoView {
    let style = RwSignal::new(String::new());
    page::listen(&window(), "click", move |event| {
        let Some((x, y)) = event.dyn_ref().and_then(tapped_spot) else { return };
        let spot = format!("display: block; left: {x}px; top: {y}px");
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

/// A click by the keyboard has no count.
fn tapped_spot(click: &MouseEvent) -> Option<(i32, i32)> {
    click.target()?.dyn_ref::<Element>()?.closest(CONTROLS).ok()??;
    (click.detail() > 0).then(|| (click.client_x(), click.client_y()))
}
