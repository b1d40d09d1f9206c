//! A sheet on its way to whoever collects the results.

use super::share::ShareLink;
use crate::browser::{address, focus};
use crate::format::{Record, break_up, write_result};
use crate::ui::state::Route;
use leptos::html::Section;
use leptos::prelude::*;
use std::sync::Arc;

/// What `Send result` shows. `to` is who gets it, such as `the secretary`.
#[component]
pub fn ResultLink(#[prop(into)] record: Signal<Arc<Record>>, to: &'static str) -> impl IntoView {
    let link = Memo::new(move |_| {
        address::with_fragment(&Route::Result(break_up(&write_result(&record.read()))).fragment())
    });
    let panel = NodeRef::<Section>::new();
    panel.on_load(|panel| focus::reveal(&panel));
    view! {
        <section node_ref=panel class="panel">
            <ShareLink link />
            <p class="quiet">{format!("Show this to {to}, or send the link. After a correction, send it again: no game counts twice.")}</p>
        </section>
    }
}
