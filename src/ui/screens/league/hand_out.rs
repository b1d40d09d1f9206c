//! What leaves the secretary's device: the league for its bowlers, sheets to print, and the season file.

use super::session::LeagueSession;
use super::share_league::{SeasonAddress, ShareLeague};
use super::weekly::Printout;
use crate::format::season::write_season_csv;
use crate::ui::components::backup::download;
use leptos::prelude::*;

/// The two ways to give bowlers the league.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Link,
    Address,
}

#[component]
pub fn HandOut() -> impl IntoView {
    let league: LeagueSession = expect_context();
    let shown = RwSignal::new(None);
    let toggle = move |label: &'static str, way: Way| {
        let is_shown = move || shown.get() == Some(way);
        view! {
            <button aria-expanded=move || is_shown().to_string() on:click=move |_| shown.set((!is_shown()).then_some(way))>
                {label}
            </button>
        }
    };
    let export = move |_| {
        let csv = write_season_csv(league.open.read().season());
        let name = league.plan(|plan| plan.settings.name.to_lowercase());
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let what = Vec::from_iter(["season"].into_iter().chain(words)).join("-");
        download(&what, "csv", "text/csv", &csv, league.notices);
    };
    view! {
        <div class="row actions screen-only">
            {toggle("Share league", Way::Link)}
            {toggle("Season’s address", Way::Address)}
            <button on:click=|_| _ = window().print()>"Print"</button>
            <button on:click=export>"Export season"</button>
        </div>
        <Show when=move || shown.get() == Some(Way::Link)>
            <ShareLeague />
        </Show>
        <Show when=move || shown.get() == Some(Way::Address) fallback=Printout>
            <SeasonAddress />
        </Show>
    }
}
