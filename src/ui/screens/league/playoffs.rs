//! The way from a league's standings to an event.

use super::session::LeagueSession;
use crate::ui::state::{Route, Router};
use leptos::prelude::*;

#[component]
pub fn PlayoffsButton() -> impl IntoView {
    let (league, router): (LeagueSession, Router) = (expect_context(), expect_context());
    let set_up = move |_| router.go(Route::Events(format!("new/{}", league.id)));
    league.is_secretary.then(
        || view! { <div class="row screen-only"><button on:click=set_up>"Playoffs"</button></div> },
    )
}
