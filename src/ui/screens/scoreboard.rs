//! The series last scored in this browser, for a television or a propped-up tablet.

use super::sheet::{
    Facts, FocusTargets, FrameFigures, FrameNumbers, Shortcuts, ShownFrame, ShownLine,
};
use super::sheet::{StoredSeries, Teams, TurnBar};
use crate::FRAMES;
use crate::browser::{focus, shell::Shell};
use crate::store::Index;
use crate::ui::state::{Notices, Remark, Route, Saving, Session};
use leptos::html::Div;
use leptos::prelude::*;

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
        <style>{include_str!("../../../style/scoreboard.css")}</style>
        <div on:click=move |_| has_controls.set(!has_controls.get())>
            {move || match id.get() {
                Some(id) => view! {
                    <Show when=move || has_controls.get()>
                        <a class="button back" href=Route::Series(id, None).fragment()>"Back to the sheet"</a>
                    </Show>
                    <StoredSeries id shown_as=|| Board().into_any() />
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
fn Board() -> impl IntoView {
    let (session, Notices { status, remark, .. }): (Session, _) =
        (expect_context(), expect_context());
    Shortcuts::listen(session, FocusTargets::default(), false.into());
    let lines = Memo::new(move |_| ShownLine::all(session));
    let line = move |index: usize| {
        let shown = Memo::new(move |_| {
            let (board, line) = (session.board.read(), lines.read().get(index).cloned()?);
            Some((line, ShownFrame::all(&board, index, None)))
        });
        move || shown.get().map(|(shown, frames)| view! { <Line shown frames /> })
    };
    view! {
        <div
            class="scoreboard"
            class:over=move || session.board.read().turn.is_none()
            style=move || format!("--lines: {}", lines.read().len())
        >
            <div class="top">
                <h1>{move || format!("Game {}", session.game.get() + 1)}</h1>
                <TurnBar />
                <Teams />
            </div>
            <p role="status" class:unseen=move || matches!(remark.get(), Remark::Nothing)>{status}</p>
            <div class="cards" role="group" aria-label="Score sheet" tabindex="0">
                <FrameNumbers />
                <For each=move || 0..lines.read().len() key=|&index| index children=line />
            </div>
        </div>
    }
}

#[component]
fn Line(shown: ShownLine, frames: [ShownFrame; FRAMES]) -> impl IntoView {
    let ShownLine { scored, series_total, is_up, .. } = shown;
    let (name, label) = (scored.name.clone(), scored.name.clone());
    let frames = frames.into_iter().enumerate().map(|(index, shown)| {
        view! {
            <div class=shown.class() role="img" aria-label=shown.title(index) data-testid="frame">
                <FrameFigures shown />
            </div>
        }
    });
    let element = NodeRef::<Div>::new();
    if is_up {
        element.on_load(|element| focus::reveal(&element));
    }
    view! {
        <div node_ref=element class="line" role="group" aria-label=label data-testid="line" aria-current=is_up.then_some("true")>
            <bdi data-testid="name">{name}</bdi>
            <div class="frames">{frames.collect_view()}</div>
            <Facts scored series_total />
        </div>
    }
}
