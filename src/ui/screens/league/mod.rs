//! Leagues: the list of them, setting one up, and an open one's views.

mod address;
mod asking;
mod bowlers;
mod frame;
mod hand_out;
mod highs;
mod list;
mod matches;
mod new;
mod open;
mod playoffs;
mod recap;
mod recap_sheets;
mod results;
mod roster;
mod schedule;
mod scores;
mod sentences;
mod session;
mod settings;
mod settings_form;
mod share_league;
mod shared;
mod snapshot;
mod standings;
mod weekly;

use crate::browser::{focus, shell::Shell};
use crate::ui::state::Router;
use address::Address;
use leptos::prelude::*;
use list::LeagueList;
use new::NewLeague;
use open::LeagueScreen;
use shared::{FromHost, FromLink};
use snapshot::SharedStandings;

#[component]
pub fn LeaguesScreen() -> impl IntoView {
    let router: Router = expect_context();
    // As the page leaves for another screen, the last address stands.
    let address = Memo::new(move |last: Option<&Address>| {
        Address::of(&router.route.read()).or(last.cloned()).unwrap_or(Address::List)
    });
    provide_context(address);
    let screen = Memo::new(move |_| address.get().screen());
    let page = Memo::new(move |_| (screen.get(), address.read().place().view));
    let arrive = |_: &_, _: Option<&_>, _| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        request_animation_frame(|| {
            if focus::current().is_none() {
                let _ = Shell::Main.element().focus();
            }
        });
    };
    Effect::watch(move || page.get(), arrive, false);
    view! {
        <div class="page league">
            <style>{include_str!("../../../../style/league.css")}</style>
            {move || match screen.get() {
                Address::List => view! { <LeagueList /> }.into_any(),
                Address::New(after) => view! { <NewLeague after /> }.into_any(),
                Address::Snapshot(link) => view! { <SharedStandings link /> }.into_any(),
                Address::Shared(link) => view! { <FromLink link /> }.into_any(),
                Address::Posted(id) => view! { <FromHost id /> }.into_any(),
                Address::League(id, _) => view! { <LeagueScreen id /> }.into_any(),
                Address::Broken => view! { <list::Nowhere /> }.into_any(),
            }}
        </div>
    }
}
