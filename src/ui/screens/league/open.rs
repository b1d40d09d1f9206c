//! A league by its id: the one that is kept here, or else a copy of it to read.

use super::frame::Frame;
use super::list::NoLeague;
use super::shared::SharedScreen;
use crate::engine::season::SeasonId;
use crate::format::season::SharedLeague;
use crate::store::{NotOpened, OpenLeague};
use crate::ui::state::{Notices, Saving};
use leptos::either::{Either, EitherOf3};
use leptos::prelude::*;

#[component]
pub fn LeagueScreen(id: SeasonId) -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let opened =
        LocalResource::new(move || async move { notices.or_refuse(open(saving, id).await) });
    let on_gone = Callback::new(move |()| opened.refetch());
    move || {
        opened.get().map(|found| match found {
            Some(Either::Left(open)) => EitherOf3::A(view! { <Frame open on_gone /> }),
            Some(Either::Right(first)) => EitherOf3::B(view! { <SharedScreen first on_gone /> }),
            None => EitherOf3::C(view! { <NoLeague /> }),
        })
    }
}

async fn open(saving: Saving, id: SeasonId) -> Result<Either<OpenLeague, SharedLeague>, NotOpened> {
    match saving.store().open_league(id).await {
        Ok(league) => Ok(Either::Left(league)),
        Err(refusal @ NotOpened::Unreadable(_)) => Err(refusal),
        Err(refusal) => saving.store().shared_league(id).await?.map(Either::Right).ok_or(refusal),
    }
}
