//! What a finished game comes to: the series, the standings and a highlight for each player.

mod earlier;
mod picture;
mod sentences;
mod summary;

pub use earlier::read_earlier_games;
pub use picture::picture_of;
pub use summary::Summary;

use crate::ui::components::ranking::Ranking;
use crate::ui::state::Session;
use leptos::prelude::*;

#[component]
pub fn GameResult() -> impl IntoView {
    let session: Session = expect_context();
    read_earlier_games(session);
    let summary = Memo::new(move |_| Summary::of(session, session.game.get()));
    view! {
        <div class="result">
            <style>{include_str!("../../../../../style/result.css")}</style>
            <Remarks summary />
            // The tiles at the top say all there is to say of two teams.
            <Show when=move || { summary.read().teams.rows.len() > 2 }>
                <TeamRanking summary />
            </Show>
            <div hidden=move || summary.read().players.rows.len() < 2>
                <PlayerRanking summary />
            </div>
        </div>
    }
}

#[component]
pub fn TeamRanking(summary: Memo<Summary>, #[prop(optional)] is_paged: bool) -> impl IntoView {
    let columns = Signal::derive(move || summary.read().teams.columns.clone());
    let rows = Signal::derive(move || summary.read().teams.rows.clone());
    view! { <Ranking label="Teams" row_id="team-standing" columns rows is_paged /> }
}

#[component]
pub fn PlayerRanking(summary: Memo<Summary>, #[prop(optional)] is_paged: bool) -> impl IntoView {
    let columns = Signal::derive(move || summary.read().players.columns.clone());
    let rows = Signal::derive(move || summary.read().players.rows.clone());
    view! { <Ranking label="Standings" row_id="standing" columns rows is_paged /> }
}

/// The sentences that stand under the winner.
#[component]
pub fn Remarks(summary: Memo<Summary>) -> impl IntoView {
    let remark =
        |(id, text): (&'static str, String)| view! { <p class="remark" data-testid=id>{text}</p> };
    move || summary.get().remarks.into_iter().map(remark).collect_view()
}
