//! A league on a bowler's phone: the secretary's reading views, their own figures, and for a
//! captain the night's scores.

mod arriving;
mod enter;
mod me;

pub use arriving::{FromHost, FromLink, posted_file};

use super::address::{Address, Place, View};
use super::bowlers::Bowlers;
use super::frame::WeekPicker;
use super::highs::HighsView;
use super::list::BackLink;
use super::matches::Matches;
use super::session::LeagueSession;
use super::standings::Standings;
use crate::Date;
use crate::browser::{clock, page};
use crate::format::season::SharedLeague;
use crate::ui::components::notice::StatusLine;
use crate::ui::state::{Notices, Router, Saving};
use crate::ui::words;
use enter::EnterScores;
use leptos::prelude::*;
use leptos::task::{spawn_local, spawn_local_scoped_with_cancellation};
use me::Me;

/// Follows the stored copy, which a link in another tab or the season's address may replace.
#[component]
pub fn SharedScreen(first: SharedLeague, on_gone: Callback<()>) -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let id = first.id();
    if first.is_posted {
        spawn_local(async move { _ = arriving::fetch(id, saving, notices).await });
    }
    let (copy, replaced) = (RwSignal::new(first), Trigger::new());
    let follow = move |_: &_, _: Option<&_>, _| {
        spawn_local_scoped_with_cancellation(async move {
            match saving.store().shared_league(id).await {
                Ok(Some(stored)) if stored != *copy.read_untracked() => {
                    copy.set(stored);
                    replaced.notify();
                }
                Ok(None) => on_gone.run(()),
                _ => {}
            }
        })
    };
    Effect::watch(move || saving.news.track(), follow, false);
    let address: Memo<Address> = expect_context();
    let is_entering = Memo::new(move |_| address.read().place().view == View::Scores);
    view! {
        <style>{include_str!("../../../../../style/shared-league.css")}</style>
        <div class="row ends masthead screen-only">
            <h1><bdi>{move || copy.read().league.season.plan().settings.name.clone()}</bdi></h1>
            <BackLink />
        </div>
        {move || {
            replaced.track();
            match is_entering.get() {
                true => view! { <EnterScores copy /> }.into_any(),
                false => view! { <Reading copy /> }.into_any(),
            }
        }}
    }
}

#[component]
fn Reading(copy: RwSignal<SharedLeague>) -> impl IntoView {
    let league = LeagueSession::of_copy(copy.read_untracked().open(), copy);
    provide_context(league);
    let shown = Memo::new(move |_| {
        Some(league.place.get().view)
            .filter(|view| View::READING.contains(view))
            .unwrap_or_default()
    });
    let link = move |to: View| {
        let href = move || league.href(Place { view: to, team: None, ..league.place.get() });
        view! { <a href=href aria-current=move || (shown.get() == to).then_some("page")>{to.name()}</a> }
    };
    view! {
        <nav class="tabs screen-only" aria-label="League">{View::READING.map(link)}</nav>
        <StatusLine />
        <Show when=move || shown.get() == View::Standings>
            <Me copy />
        </Show>
        <WeekPicker />
        {move || match shown.get() {
            View::Bowlers => view! { <Bowlers /> }.into_any(),
            View::Matches => view! { <Matches /> }.into_any(),
            View::Highs => view! { <HighsView /> }.into_any(),
            _ => view! { <Standings /> }.into_any(),
        }}
        <About copy />
    }
}

#[component]
fn About(copy: RwSignal<SharedLeague>) -> impl IntoView {
    let (LeagueSession { id, saving, notices, .. }, router): (_, Router) =
        (expect_context(), expect_context());
    let (made, is_posted) = copy.with_untracked(|copy| (copy.made, copy.is_posted));
    let (year, month, day) = clock::day_of(made);
    let next = if is_posted {
        "It is updated whenever you open it online."
    } else {
        "A newer link updates it."
    };
    let remove = move |_| {
        if page::confirm(
            "Remove this league from this browser, with any scores that you have typed and not sent?",
        ) {
            spawn_local(async move {
                if notices
                    .or_refuse(saving.store().delete(&SharedLeague::key_of(id)).await)
                    .is_some()
                {
                    router.replace(Address::List.route());
                    saving.news.notify();
                }
            });
        }
    };
    view! {
        <div class="row ends screen-only">
            <p class="quiet">{format!("As shared on {}. {next}", words::day(Date::new(year, month, day).ok()))}</p>
            <button class="plain danger" on:click=remove>"Remove league"</button>
        </div>
    }
}
