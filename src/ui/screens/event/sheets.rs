//! The sheet of a lane or a match: to bowl on here, or to hand to another device.

use super::session::EventSession;
use crate::Series;
use crate::browser::{address, clock, focus};
use crate::engine::event::{Event, EventError, EventTally};
use crate::format::{Record, break_up, write_link};
use crate::ui::components::share::ShareLink;
use crate::ui::state::{Route, Router};
use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// The link to a new sheet. It is the same each time, so a printed code stays good.
pub fn link_to(event: EventSession, sheet: Series) -> String {
    let record = Record::new(sheet, event.open.read_untracked().record().created);
    address::with_fragment(&Route::Link(break_up(&write_link(&record)), None).fragment())
}

/// `of` names the lane or the match, such as `lane 3`.
#[component]
pub fn SheetButtons(
    of: String,
    sheet: impl Fn(&Event, &EventTally) -> Result<Series, EventError> + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let (event, router): (EventSession, Router) = (expect_context(), expect_context());
    let sheet = move || event.open.with(|open| sheet(open.event(), open.tally()));
    let open = move |_| {
        let Some(sheet) = event.notices.or_refuse(sheet()) else { return };
        spawn_local(async move {
            let id = sheet.id();
            let added = event.saving.store().add_sheet(sheet, clock::now()).await;
            if event.notices.or_refuse(added).is_some() {
                event.saving.flush();
                router.go(Route::Series(id, None));
            }
        });
    };
    let is_open = RwSignal::new(false);
    let panel = NodeRef::<Div>::new();
    Effect::new(move |_| {
        if let Some(panel) = panel.get().filter(|_| is_open.get()) {
            focus::reveal(&panel);
        }
    });
    let code = move || match is_open.get().then(sheet)? {
        Ok(sheet) => Some(view! { <ShareLink link=link_to(event, sheet) /> }.into_any()),
        Err(refusal) => Some(view! { <p class="fault">{refusal.to_string()}</p> }.into_any()),
    };
    view! {
        <div class="row event-sheet screen-only">
            <button class="plain" aria-label=format!("QR code for {of}") aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.set(!is_open.get())>
                "QR code"
            </button>
            <button class="plain" aria-label=format!("Score sheet for {of}") on:click=open>"Score sheet"</button>
        </div>
        <div node_ref=panel class="event-code screen-only" hidden=move || !is_open.get()>{code}</div>
    }
}
