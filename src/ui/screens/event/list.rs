//! The stored events.

use super::address::{Address, Place, Source};
use crate::format::FormatError;
use crate::format::event::EventRecord;
use crate::ui::components::notice::StatusLine;
use crate::ui::state::{Notices, Router, Saving};
use crate::ui::words;
use leptos::prelude::*;

#[component]
pub fn EventList() -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let router: Router = expect_context();
    let events = LocalResource::new(move || {
        saving.news.track();
        async move {
            let read = saving.store().events().await;
            notices
                .or_refuse(read.map_err(|failure| format!("Your events cannot be read: {failure}")))
        }
    });
    let list = move || {
        events.read().as_ref()?.as_ref().map(|events| match &events[..] {
            [] => view! {
                <p>"Run a company evening or a tournament here: lanes, a leaderboard, cuts and finals."</p>
                <p class="quiet">"An event is kept in this browser. To bring one from another device, import its backup under Games."</p>
            }
            .into_any(),
            events => view! { <ul class="entries events">{events.iter().map(entry).collect_view()}</ul> }.into_any(),
        })
    };
    view! {
        <div class="row ends">
            <h1>"Events"</h1>
            <button class="primary" on:click=move |_| router.go(Address::New(None).route())>"New event"</button>
        </div>
        <StatusLine />
        {list}
    }
}

fn entry(record: &Result<EventRecord, FormatError>) -> AnyView {
    let event = match record {
        Ok(record) => &record.event,
        Err(error) => {
            let sentence = format!("{error} It is left untouched, and kept in backups.");
            return view! { <li class="fault">{sentence}</li> }.into_any();
        }
    };
    let (plan, address) =
        (event.plan(), Address::Event(Source::Stored(event.id()), Place::default()));
    let about =
        words::at(&words::day(plan.settings.date), &words::count(plan.bowlers.len(), "bowler"));
    view! {
        <li>
            <a href=address.href()>{plan.settings.name.clone()}</a>
            <p class="quiet">{about}</p>
        </li>
    }
    .into_any()
}

/// A heading, and the way back to the list.
#[component]
pub fn Masthead(#[prop(into)] title: Signal<String>) -> impl IntoView {
    view! {
        <div class="row ends event-head">
            <h1><bdi>{title}</bdi></h1>
            <a class="button plain screen-only" href=Address::List.href()><span aria-hidden="true">"‹\u{a0}"</span>"Events"</a>
        </div>
    }
}

#[component]
pub fn NoEvent(#[prop(into)] cause: String) -> impl IntoView {
    expect_context::<Notices>().refuse(cause);
    view! { <Masthead title="No event to show".to_string() /> }
}
