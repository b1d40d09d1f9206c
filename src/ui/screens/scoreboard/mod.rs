//! The series last scored in this browser, for a television or a propped-up tablet.

mod cards;
mod teams;

use super::sheet::result::{PlayerRanking, Remarks, Summary, TeamRanking, read_earlier_games};
use super::sheet::{FocusTargets, Shortcuts, StoredSeries, TurnBar};
use crate::browser::shell::Shell;
use crate::store::Index;
use crate::ui::state::{Notices, Remark, Route, Saving, Session};
use cards::{ALL_CARDS_FIT, Cards};
use leptos::prelude::*;
use teams::{ALL_TEAMS_FIT, TeamTiles};

#[component]
pub fn Scoreboard() -> impl IntoView {
    let saving: Saving = expect_context();
    let latest = LocalResource::new(move || {
        saving.news.track();
        async move { saving.store().latest(Index::Changed, 1).await.ok() }
    });
    // A read that fails leaves the board as it is.
    let id = Memo::new(move |last: Option<&Option<_>>| match latest.get().flatten() {
        Some(library) => library.records.first().map(|record| record.series.id()),
        None => last.copied().flatten(),
    });

    // A tablet may have no other way back.
    let has_controls = RwSignal::new(false);
    Effect::new(move |_| Shell::Root.set_class("bare", id.get().is_some() && !has_controls.get()));
    on_cleanup(|| Shell::Root.set_class("bare", false));
    view! {
        <style>{include_str!("../../../../style/scoreboard.css")}</style>
        <div on:click=move |_| has_controls.set(!has_controls.get())>
            {move || match id.get() {
                Some(id) => view! {
                    <Show when=move || has_controls.get()>
                        <a class="button back" href=Route::Series(id, None).fragment()>"Back to the sheet"</a>
                    </Show>
                    <StoredSeries id shown_as=|| Television().into_any() />
                }
                .into_any(),
                None => view! {
                    <div class="page">
                        <h1>"Scoreboard"</h1>
                        <p>"Start a game in another window of this browser, and it shows here."</p>
                    </div>
                }
                .into_any(),
            }}
        </div>
    }
}

#[component]
fn Television() -> impl IntoView {
    let (session, Notices { status, remark, .. }): (Session, _) =
        (expect_context(), expect_context());
    Shortcuts::listen(session, FocusTargets::default(), false.into());
    read_earlier_games(session);
    let summary = Memo::new(move |_| Summary::of(session, session.game.get()));
    let is_over = Memo::new(move |_| session.board.read().turn.is_none());
    let count = Memo::new(move |_| session.board.read().lines.len());

    // Rankings tell what the cards and the tiles cannot.
    let has_news = move || session.game.get() > 0 || is_over.get();
    let ranks_players = move || count.get() > ALL_CARDS_FIT || (count.get() > 1 && has_news());
    let ranks_teams = move || summary.read().teams.rows.len() > ALL_TEAMS_FIT;
    view! {
        <div class="scoreboard" class:over=is_over>
            <div class="top">
                <h1>{move || format!("Game {}", session.game.get() + 1)}</h1>
                <div class="news">
                    <TurnBar />
                    <Remarks summary />
                </div>
            </div>
            <TeamTiles />
            <p role="status" class:unseen=move || matches!(remark.get(), Remark::Nothing)>{status}</p>
            <div class="stage">
                <Cards />
                <Show when=ranks_players>
                    <div class="rankings">
                        <Show when=ranks_teams>
                            <TeamRanking summary is_paged=true />
                        </Show>
                        <PlayerRanking summary is_paged=true />
                    </div>
                </Show>
            </div>
        </div>
    }
}
