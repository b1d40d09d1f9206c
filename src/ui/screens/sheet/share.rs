//! Sending a series to others.

use crate::browser::{address, files, focus};
use crate::format::{break_up, write_link, write_text};
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::TextArea;
use crate::ui::state::{Notices, Route, Session};
use leptos::html::Section;
use leptos::prelude::*;
use leptos::task::spawn_local;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// The densest code offered: 105 modules a side, three pixels each on a small phone.
const LARGEST_QR_VERSION: u8 = 22;
const QUIET_ZONE: i32 = 4;

#[component]
pub fn SharePanel() -> impl IntoView {
    let (Session { record, .. }, notices): (_, Notices) = (expect_context(), expect_context());
    let address = move || {
        address::with_fragment(&Route::Link(break_up(&write_link(&record.read())), None).fragment())
    };
    let link = Bound::new(address, drop);
    let copy = move |text: String, done: &'static str| {
        spawn_local(async move {
            match files::copy(&text).await {
                true => notices.say(done),
                false => notices.refuse(
                    "The browser did not allow copying. Select the link and copy it yourself.",
                ),
            }
        })
    };
    let panel = NodeRef::<Section>::new();
    panel.on_load(|panel| focus::reveal(&panel));
    view! {
        <section node_ref=panel class="panel share">
            <h2 class="unseen">"Share"</h2>
            <div class="row">
                <button on:click=move |_| copy(link.get(), "The link is copied.")>"Copy link"</button>
                <button on:click=move |_| copy(write_text(&record.read().series), "The scores are copied.")>
                    "Copy as text"
                </button>
                <button on:click=|_| _ = window().print()>"Print"</button>
            </div>
            {move || view! { <LinkCode link=link.get() /> }}
            <TextArea label="Link" value=link is_read_only=true />
        </section>
    }
}

#[component]
pub fn LinkCode(link: String) -> impl IntoView {
    let (segments, largest) =
        ([QrSegment::make_bytes(link.as_bytes())], Version::new(LARGEST_QR_VERSION));
    let code = QrCode::encode_segments_advanced(
        &segments,
        QrCodeEcc::Low,
        Version::MIN,
        largest,
        None,
        true,
    );
    let Ok(code) = code else {
        return view! { <p class="quiet">"This is too long for a QR code. Send the link."</p> }
            .into_any();
    };
    let modules = (0..code.size().pow(2)).map(|place| (place % code.size(), place / code.size()));
    let dark: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE))
        .collect();
    let side = code.size() + 2 * QUIET_ZONE;
    view! {
        <svg class="qr" role="img" aria-label="QR code of the link" viewBox=format!("0 0 {side} {side}")>
            <path d=dark />
        </svg>
    }
    .into_any()
}
