//! What leaves the secretary's device: the weekly sheet, a link to the standings, and the season file.

use super::address::Address;
use super::session::LeagueSession;
use super::weekly::Printout;
use crate::browser::address;
use crate::format::break_up;
use crate::format::season::{Snapshot, write_season_csv};
use crate::ui::components::backup::download;
use crate::ui::components::buttons::Toggle;
use crate::ui::components::share::ShareLink;
use leptos::prelude::*;

#[component]
pub fn HandOut() -> impl IntoView {
    let league: LeagueSession = expect_context();
    let is_sharing = RwSignal::new(false);
    let link = move || {
        let (week, open) = (league.week.get(), league.open.read());
        let packed = Snapshot::of(open.season(), open.tally(), week).write();
        address::with_fragment(&Address::Snapshot(break_up(&packed)).href())
    };
    let export = move |_| {
        let csv = write_season_csv(league.open.read().season());
        let name = league.plan(|plan| plan.settings.name.to_lowercase());
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        download(
            &Vec::from_iter(["season"].into_iter().chain(words)).join("-"),
            "csv",
            "text/csv",
            &csv,
            league.notices,
        );
    };
    view! {
        <div class="row actions screen-only">
            <button class="primary" on:click=|_| _ = window().print()>"Print"</button>
            <Toggle label="Share standings" is_open=is_sharing />
            <button on:click=export>"Export season"</button>
        </div>
        <Show when=move || is_sharing.get()>
            <div class="panel screen-only">
                <p class="quiet">"The link holds the standings, lanes and averages after this week. It is read-only, and later weeks need a new one."</p>
                {move || view! { <ShareLink link=link() /> }}
            </div>
        </Show>
        <Printout />
    }
}
