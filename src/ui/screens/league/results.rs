//! The captains' results, as the secretary collects them.

use super::address::{Address, Place};
use super::session::LeagueSession;
use crate::format::Record;
use crate::ui::components::add_results::AddResults;
use crate::ui::components::fields::TextArea;
use crate::ui::state::Router;
use leptos::prelude::*;

/// How many of the week's matches have their result.
#[component]
pub fn ResultsIn() -> impl IntoView {
    let league: LeagueSession = expect_context();
    move || {
        let (count, of) = league.tally(|tally, week| tally.results_in(week));
        (of > 0).then(|| view! { <b class="results-in" data-testid="results-in">{format!("{count} of {of} in")}</b> })
    }
}

#[component]
pub fn PasteResults() -> impl IntoView {
    let (league, router): (LeagueSession, Router) = (expect_context(), expect_context());
    let text = RwSignal::new(String::new());
    let on_added = Callback::new(move |added: Record| {
        text.set(String::new());
        let week = added.series.heading().fixture.as_ref().map(|fixture| fixture.week);
        router.replace(Address::League(league.id, Place { week, ..league.place.get() }).route());
    });
    view! {
        <details class="screen-only">
            <summary>"Add the captains’ results"</summary>
            <div class="stack">
                <TextArea label="Paste results" value=text placeholder="Any number of links, or the whole chat" />
                <Show when=move || !text.read().is_empty()>
                    <AddResults text only=league.id on_added />
                </Show>
            </div>
        </details>
    }
}
