//! A result that the address carries, for whoever collects them.

use crate::browser::address;
use crate::format::{Record, read_link};
use crate::ui::components::add_results::AddResults;
use crate::ui::state::{Route, Router};
use leptos::prelude::*;

#[component]
pub fn ResultScreen() -> impl IntoView {
    let router: Router = expect_context();
    let Route::Result(link) = router.route.get_untracked() else { return None };
    let record = read_link(&link).ok();
    let fixture = record.as_ref().and_then(|record| record.series.heading().fixture.clone());
    let show_its_week = move |added: Record| {
        if let Some(fixture) = &added.series.heading().fixture {
            let (id, week) = (fixture.season, fixture.week);
            router.replace(match (fixture.stage(), fixture.lane) {
                (None, _) => Route::Leagues(format!("{id}/matches/{week}")),
                (Some(_), Some(_)) => Route::Events(format!("{id}/lanes")),
                (Some(_), None) => Route::Events(format!("{id}/finals")),
            });
        }
    };
    let sheet = record.map(|_| Route::Link(link, None).fragment());
    Some(view! {
        <div class="page">
            <h1>"A result" {fixture.map(|fixture| view! { " for " <bdi>{fixture.league}</bdi> })}</h1>
            <AddResults text=address::fragment() on_added=Callback::new(show_its_week) />
            {sheet.map(|href| view! { <a class="button plain" href=href>"See its score sheet"</a> })}
        </div>
    })
}
