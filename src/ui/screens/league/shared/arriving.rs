//! The two ways that a league comes to be read: in a link, or from the page's own host.

use super::super::address::{Address, Place};
use super::super::list::NoLeague;
use crate::browser::host::{self, NotFetched};
use crate::engine::season::SeasonId;
use crate::format::FormatError;
use crate::format::season::SharedLeague;
use crate::store::Kept;
use crate::ui::state::{Notices, Router, Saving};
use leptos::prelude::*;
use std::sync::Arc;

/// The name of a league's file, beside the page.
pub fn posted_file(id: SeasonId) -> String {
    format!("league-{id}.json")
}

#[component]
pub fn FromLink(link: String) -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let keep = async move {
        let arrived = notices.or_refuse(SharedLeague::read_link(&link))?;
        let id = arrived.id();
        notices.say(match keep(arrived, saving, notices).await? {
            Kept::First => "This league is now kept in this browser, under Leagues.",
            Kept::Newer => "The league is updated.",
            Kept::Same => "",
            Kept::Older => "That link is older than what you have, so the newer league is shown.",
            Kept::OwnLeague => {
                "You keep this league yourself. Bowlers see it with nothing to edit."
            }
        });
        Some(id)
    };
    then_open(keep)
}

/// A copy that is here is shown at once, and its screen then asks the host for a newer one.
#[component]
pub fn FromHost(id: SeasonId) -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    then_open(async move {
        match saving.store().shared_league(id).await {
            Ok(Some(stored)) if stored.is_posted => {}
            Ok(Some(stored)) => saving.save(Arc::new(SharedLeague { is_posted: true, ..stored })),
            _ => fetch(id, saving, notices).await?,
        }
        Some(id)
    })
}

/// Keeps the league's file from beside the page, or says why not.
pub async fn fetch(id: SeasonId, saving: Saving, notices: Notices) -> Option<()> {
    let file = host::fetch_text(&posted_file(id)).await;
    let cause = match file.map(|text| SharedLeague::read_file(&text, id)) {
        Ok(Ok(posted)) => {
            keep(SharedLeague { is_posted: true, ..posted }, saving, notices).await?;
            saving.news.notify();
            return Some(());
        }
        Ok(Err(newer @ FormatError::Newer)) => format!("The league’s file cannot be read. {newer}"),
        Ok(Err(_)) => "The league’s file at this address is damaged. Tell the secretary.".into(),
        Err(NotFetched::Missing) => {
            "The league’s file is missing at this address. Tell the secretary.".into()
        }
        Err(NotFetched::Offline) => "The league’s address cannot be reached just now.".into(),
    };
    match saving.store().shared_league(id).await {
        Ok(Some(_)) => notices.refuse(format!("{cause} You see the last good copy.")),
        _ => notices.refuse(cause),
    }
    None
}

async fn keep(arrived: SharedLeague, saving: Saving, notices: Notices) -> Option<Kept> {
    let kept = saving.store().keep_shared(arrived).await;
    saving.flush();
    notices.or_refuse(kept)
}

/// The league takes this address's place, so that neither Back nor a reload meets it again.
fn then_open(arrival: impl Future<Output = Option<SeasonId>> + 'static) -> impl IntoView {
    let (router, has_failed): (Router, _) = (expect_context(), RwSignal::new(false));
    leptos::task::spawn_local_scoped_with_cancellation(async move {
        match arrival.await {
            Some(id) => router.replace(Address::League(id, Place::default()).route()),
            None => has_failed.set(true),
        }
    });
    view! {
        <Show when=move || has_failed.get() fallback=|| view! { <p class="quiet waiting">"Opening…"</p> }>
            <NoLeague />
        </Show>
    }
}
