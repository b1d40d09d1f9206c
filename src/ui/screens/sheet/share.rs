//! Sending a series to others.

use super::result::picture_of;
use crate::browser::{address, files, focus};
use crate::format::{break_up, write_link, write_text};
use crate::ui::components::picture::PictureButton;
use crate::ui::components::share::ShareLink;
use crate::ui::state::{Notices, Route, Session};
use leptos::html::Section;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::future::ready;

#[component]
pub fn SharePanel() -> impl IntoView {
    let (session @ Session { record, .. }, notices): (_, Notices) =
        (expect_context(), expect_context());
    let link = Signal::derive(move || {
        address::with_fragment(&Route::Link(break_up(&write_link(&record.read())), None).fragment())
    });
    let copy_text = move |_| {
        let text = write_text(&record.read().series);
        spawn_local(async move {
            match files::copy(&text).await {
                true => notices.say("The scores are copied."),
                false => notices.refuse("The browser did not allow copying."),
            }
        })
    };
    let panel = NodeRef::<Section>::new();
    panel.on_load(|panel| focus::reveal(&panel));
    view! {
        <section node_ref=panel class="panel share">
            <h2 class="unseen">"Share"</h2>
            <ShareLink link>
                <PictureButton picture=move || ready(picture_of(session)) />
            </ShareLink>
            <div class="row">
                <button class="plain" on:click=copy_text>"Copy as text"</button>
                <button class="plain" on:click=|_| _ = window().print()>"Print"</button>
            </div>
        </section>
    }
}
