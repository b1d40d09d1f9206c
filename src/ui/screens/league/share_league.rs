//! The whole league for its bowlers: as a link, as a file, or at one address for the season.

use super::address::Address;
use super::session::LeagueSession;
use super::shared::posted_file;
use crate::browser::{address, clock};
use crate::format::break_up;
use crate::format::season::SharedLeague;
use crate::ui::components::backup::download_as;
use crate::ui::components::share::ShareLink;
use leptos::prelude::*;

/// Chat and mail programs do not pass a longer link on reliably.
const LONGEST_LINK: usize = 16_000;

/// The league as it is now, or why it cannot be shared.
fn shared(league: LeagueSession) -> Result<SharedLeague, String> {
    SharedLeague::of(&league.open.read().record(), clock::now())
        .map_err(|fault| format!("Mend a match’s sheet before you share the league: {fault}"))
}

#[component]
pub fn ShareLeague() -> impl IntoView {
    let league: LeagueSession = expect_context();
    let link = |shared: SharedLeague| {
        address::with_fragment(&Address::Shared(break_up(&shared.write_link())).href())
    };
    let way = move || {
        match shared(league).map(link) {
        Ok(link) if link.len() <= LONGEST_LINK => view! {
            <p>"This link holds the whole league. Bowlers read it, and captains send results from it. Share a new one each week."</p>
            <ShareLink link />
        }
        .into_any(),
        Ok(_) => view! {
            <p>"This league is too long for a link. Send it as a file, which bowlers choose under Games, with “Import file”."</p>
            <FileButton />
        }
        .into_any(),
        Err(fault) => view! { <p class="fault">{fault}</p> }.into_any(),
    }
    };
    view! { <div class="panel screen-only">{way}</div> }
}

/// Printed, it is a notice for the wall.
#[component]
pub fn SeasonAddress() -> impl IntoView {
    let league: LeagueSession = expect_context();
    let link = address::with_fragment(&Address::Posted(league.id).href());
    view! {
        <div class="stack screen-only">
            <p>
                "If your league hosts Tenpin itself, one address does for the whole season. Each week, put the file "
                <b data-testid="league-file">{posted_file(league.id)}</b>
                " beside Tenpin’s index.html."
            </p>
            <FileButton />
        </div>
        <article class="stack wall">
            <h2><bdi>{move || league.plan(|plan| plan.settings.name.clone())}</bdi></h2>
            <p>"Scan this for the standings, your lanes and your games."</p>
            <ShareLink link=link.clone() />
            <p class="quiet">{link}</p>
        </article>
    }
}

#[component]
fn FileButton() -> impl IntoView {
    let league @ LeagueSession { id, notices, .. } = expect_context();
    let save = move |_| {
        if let Some(shared) = notices.or_refuse(shared(league)) {
            download_as(&posted_file(id), "application/json", &shared.write_file(), notices);
        }
    };
    view! { <button on:click=save>"Download league file"</button> }
}
