//! A stored series, which follows what other tabs do to it.

use super::follow::{Gone, follow_store, keep_awake, make_offers};
use super::keypad::Pad;
use super::layout::{NoSheet, Sheet};
use crate::format::Record;
use crate::ui::components::waiting::CopiesOf;
use crate::ui::state::{Notices, Saving, Session};
use crate::{Series, SeriesId};
use leptos::prelude::*;
use std::sync::Arc;
use wasm_bindgen::JsCast;

#[component]
pub fn SeriesScreen(id: SeriesId) -> impl IntoView {
    view! {
        <CopiesOf key=id.to_string() />
        <StoredSeries id shown_as=sheet_with_keypad />
    }
}

fn sheet_with_keypad() -> AnyView {
    view! { <Sheet><Pad /></Sheet> }.into_any()
}

/// Builds a sheet off the page, and drops it. A browser compiles each function when it is first
/// called, and a sheet has a thousand: better while names are typed than after Start game.
pub fn prepare_sheet(series: Series) {
    let record = Record::read(&Record::new(series, 0).write());
    let (Ok(record), Ok(place)) = (record, document().create_element("div")) else { return };
    drop(mount_to(place.unchecked_into(), || {
        provide_context(Session::new(Arc::new(record), true));
        sheet_with_keypad()
    }));
}

/// Opens a series, and shows it with its [`Session`] in context.
#[component]
pub fn StoredSeries(id: SeriesId, shown_as: fn() -> AnyView) -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let opened =
        LocalResource::new(move || async move { notices.or_refuse(saving.store().open(id).await) });
    move || {
        opened.get().map(|record| match record {
            Some(record) => view! { <OwnSheet record shown_as /> }.into_any(),
            None => view! { <NoSheet /> }.into_any(),
        })
    }
}

#[component]
fn OwnSheet(record: Arc<Record>, shown_as: fn() -> AnyView) -> impl IntoView {
    let session = Session::new(record, true);
    provide_context(session);
    let is_gone = follow_store(session);
    keep_awake(session);
    make_offers(session);
    move || if is_gone.get() { view! { <Gone /> }.into_any() } else { untrack(shown_as) }
}
