//! Sending a series to others, and saving one that was sent.

use crate::browser::{clock, files, page};
use crate::format::{Library, write_link, write_text};
use crate::ui::fields::{field, typed};
use crate::ui::state::{Route, app};
use crate::ui::view::View;
use crate::ui::widgets::{button, div, drawing, section, static_text};
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// The densest code offered: 105 modules a side, three pixels each on a small phone.
const LARGEST_QR_VERSION: u8 = 22;
const QUIET_ZONE: i32 = 4;

pub fn panel() -> View {
    page::spawn(async {
        clock::before_paint().await;
        page::reveal(".share");
        page::reveal(".qr");
    });
    let link = page::address_with(&Route::Link(app().session.with(write_link), None).fragment());
    let code = qr_code(&link).unwrap_or_else(|| {
        static_text("p", "quiet", "This series is too long for a QR code. Send the link.")
    });
    let link = typed(&link);
    section(
        "panel share",
        "Share",
        vec![
            code,
            field("Link").lines(link, true),
            div(
                "row",
                vec![
                    button("Copy link", move || copy(link.get(), "The link is copied.")).view(),
                    button("Copy as text", || {
                        copy(
                            app().session.with(|record| write_text(&record.series)),
                            "The scores are copied.",
                        )
                    })
                    .view(),
                    button("Print", || drop(window().print())).view(),
                ],
            ),
        ],
    )
}

fn copy(text: String, done: &'static str) {
    page::spawn(async move {
        match files::copy(&text).await {
            true => app().notices.say(done),
            false => app()
                .notices
                .refuse("The browser did not allow copying. Select the link and copy it yourself."),
        }
    });
}

fn qr_code(link: &str) -> Option<View> {
    let (segments, largest) =
        ([QrSegment::make_bytes(link.as_bytes())], Version::new(LARGEST_QR_VERSION));
    let code = QrCode::encode_segments_advanced(
        &segments,
        QrCodeEcc::Low,
        Version::MIN,
        largest,
        None,
        true,
    )
    .ok()?;
    let mut dark = String::new();
    for (x, y) in (0..code.size().pow(2)).map(|place| (place % code.size(), place / code.size())) {
        if code.get_module(x, y) {
            dark += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = (code.size() + 2 * QUIET_ZONE) as usize;
    Some(drawing("qr", "QR code of the link".into(), (side, side), vec![("dark", dark)]))
}

pub fn save_link() -> View {
    let save = || {
        let mut incoming = Library::default();
        incoming.records.extend(app().session.with(|record| Some(record.clone())));
        page::spawn(async move {
            let additions = app().shelf.additions(&incoming).await;
            if additions.is_empty() {
                app().notices.say("This series is in your games already.");
            } else if app().shelf.add(&additions).await
                && let Some(saved) = additions.added.iter().chain(&additions.updated).next()
            {
                app().router.go(Route::Series(saved.series.id(), None));
                app().notices.say("Saved to your games.");
            }
        });
    };
    div(
        "row ends",
        vec![
            static_text("p", "quiet", "A shared sheet, read-only."),
            button("Save to my games", save).class("primary").view(),
        ],
    )
}
