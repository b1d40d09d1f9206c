//! The stored leagues.

use super::address::{Address, Place};
use crate::format::FormatError;
use crate::format::season::SeasonRecord;
use crate::store::Failure;
use crate::ui::components::notice::StatusLine;
use crate::ui::state::{Notices, Router, Saving};
use crate::ui::words;
use leptos::prelude::*;

#[component]
pub fn LeagueList() -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let router: Router = expect_context();
    let leagues = LocalResource::new(move || {
        saving.news.track();
        async move {
            let read = all_leagues(saving).await;
            notices.or_refuse(
                read.map_err(|failure| format!("Your leagues cannot be read: {failure}")),
            )
        }
    });
    let list = move || {
        leagues.read().as_ref()?.as_ref().map(|leagues| match &leagues[..] {
            [] => view! {
                <p>"Run a league’s season here: the schedule, averages, handicaps, points and standings."</p>
                <p class="quiet">"A league is kept in this browser. To bring one from another device, import its backup under Games. A secretary’s link can be pasted there too."</p>
            }
            .into_any(),
            leagues => view! { <ul class="entries leagues">{leagues.iter().map(entry).collect_view()}</ul> }.into_any(),
        })
    };
    view! {
        <div class="row ends">
            <h1>"Leagues"</h1>
            <button class="primary" on:click=move |_| router.go(Address::New(None).route())>"New league"</button>
        </div>
        <StatusLine />
        {list}
    }
}

/// A league, and whether it is only a copy to read.
type Listed = Result<(SeasonRecord, bool), FormatError>;

async fn all_leagues(saving: Saving) -> Result<Vec<Listed>, Failure> {
    let (own, mut shared) =
        (saving.store().leagues().await?, saving.store().shared_leagues().await?);
    // A league's address opens the league itself before any copy of it.
    let is_own = |id| own.iter().flatten().any(|league| league.season.id() == id);
    shared.retain(|copy| !copy.as_ref().is_ok_and(|copy| is_own(copy.id())));
    let shared = shared.into_iter().map(|copy| Ok((copy?.league, true)));
    Ok(own.into_iter().map(|league| Ok((league?, false))).chain(shared).collect())
}

fn entry(league: &Listed) -> AnyView {
    let (SeasonRecord { season, created, .. }, is_copy) = match league {
        Ok(listed) => listed,
        Err(error) => {
            let sentence = format!("{error} It is left untouched, and kept in backups.");
            return view! { <li class="fault">{sentence}</li> }.into_any();
        }
    };
    let plan = season.plan();
    let start = plan.weeks.iter().find_map(|week| week.date);
    let about = format!(
        "{}{} · {} · from {}",
        if *is_copy { "Shared with you · " } else { "" },
        words::count(plan.roster.teams.len(), "team"),
        words::count(plan.weeks.len(), "week"),
        words::day(start.or_else(|| words::date_of(*created))),
    );
    view! {
        <li>
            <a href=Address::League(season.id(), Place::default()).href()>{plan.settings.name.clone()}</a>
            <p class="quiet">{about}</p>
        </li>
    }
    .into_any()
}

#[component]
pub fn BackLink() -> impl IntoView {
    view! { <a class="back" href=Address::List.href()><span aria-hidden="true">"‹ "</span>"Leagues"</a> }
}

#[component]
pub fn Nowhere() -> impl IntoView {
    expect_context::<Notices>().refuse("This address is cut off or altered, and leads nowhere.");
    view! { <NoLeague /> }
}

#[component]
pub fn NoLeague() -> impl IntoView {
    view! { <BackLink /> <h1>"No league to show"</h1> }
}
