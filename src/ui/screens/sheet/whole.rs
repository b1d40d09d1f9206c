//! How the parts of a sheet stand together.

use super::card::Card;
use super::focus::Places;
use super::keyboard::Shortcuts;
use super::legend::Legend;
use super::lineup::{Lineup, LineupPanel};
use super::points::MatchPoints;
use super::series_table::SeriesTable;
use super::share::SharePanel;
use super::standings::{Standings, Teams};
use super::turn::TurnBar;
use crate::Series;
use crate::browser::focus;
use crate::ui::components::buttons::{NewGameButton, Toggle};
use crate::ui::components::lazy::{LazyShow, on_demand, parts};
use crate::ui::components::setup::Setup;
use crate::ui::state::{Notices, Route, Router, Session, Typed};
use crate::ui::words;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;

parts! {
    lineup_panel => LineupPanel,
    match_points => MatchPoints,
    share => SharePanel,
    series_table => SeriesTable,
}
on_demand!(set_up_again: fn(&Series, Typed) = |series, typed| Setup::like(series).keep(typed));

/// The series of the [`Session`] in context. `children` stand where the keypad does.
#[component]
pub fn Sheet(children: Children) -> impl IntoView {
    let session: Session = expect_context();
    let (places, lineup, is_share_open) =
        (Places::default(), Lineup::default(), RwSignal::new(false));
    provide_context(places);
    provide_context(lineup);
    provide_context(Shortcuts::listen(session, places, lineup.is_open.into()));

    let is_over = Memo::new(move |_| session.board.read().turn.is_none());
    let is_match =
        Signal::derive(move || session.with(|series, _| series.heading().fixture.is_some()));
    let has_many_games = Signal::derive(move || session.with(|series, _| series.games().len() > 1));
    view! {
        <div
            class=move || if is_over.get() { "game over" } else { "game" }
            on:click:capture=move |_| places.keep_focus(session)
        >
            <div class="bar">
                <Title />
                <div class="tools">
                    {session.is_editable.then(|| view! {
                        <Toggle label="Lineup" is_open=lineup.is_open node_ref=lineup.toggle />
                        <Toggle label="Share" is_open=is_share_open />
                    })}
                    <NewGameButton />
                </div>
            </div>
            <TurnBar>
                <Show when=move || is_over.get()>
                    <WayOn />
                </Show>
            </TurnBar>
            <Teams />
            {children()}
            <div class="scroll">
                <div class="cards" role="group" aria-label="Score sheet" tabindex="0">
                    <LazyShow when=is_match part=match_points />
                    <Show when=move || is_over.get()>
                        <FinalStandings />
                    </Show>
                    <Card follows_turn=Signal::derive(move || !lineup.is_open.get()) />
                </div>
                <div class="more" role="group" aria-label="Standings and more" tabindex="0">
                    <LazyShow when=lineup.is_open part=lineup_panel />
                    <LazyShow when=is_share_open part=share />
                    <Show when=move || !is_over.get()>
                        <Standings />
                    </Show>
                    <LazyShow when=has_many_games part=series_table />
                    {session.is_editable.then(Elsewhere)}
                    <Legend />
                </div>
            </div>
        </div>
    }
}

#[component]
fn Title() -> impl IntoView {
    let session: Session = expect_context();
    let date = Memo::new(move |_| session.with(|series, _| series.heading().date));
    let day = Memo::new(move |_| words::day(date.get()));
    let occasion = move || {
        session.with(|series, _| format!(" · {}", words::at(&day.read(), &series.heading().place)))
    };
    view! {
        <h1 class="title">
            {move || format!("Game {}", session.game.get() + 1)} <span>{occasion}</span>
        </h1>
    }
}

/// The obvious button after a result.
#[component]
fn WayOn() -> impl IntoView {
    let (session, lineup): (Session, Lineup) = (expect_context(), expect_context());
    let Places { way_on, .. } = expect_context();
    let last_game = move || session.with(|series, _| series.last_game());
    let is_latest = move || session.game.get() == last_game();
    let go_on = move |_| match is_latest() {
        true => lineup.start_next_game(session),
        false => session.show_game(last_game()),
    };
    view! {
        <button node_ref=way_on class="way-on primary" hidden=move || is_latest() && !session.is_editable on:click=go_on>
            {move || if is_latest() { "Next game" } else { "Latest game" }.to_string()}
        </button>
    }
}

#[component]
fn FinalStandings() -> impl IntoView {
    let (Session { game, .. }, Lineup { is_open, .. }) = (expect_context(), expect_context());
    let top = NodeRef::<Div>::new();
    Effect::new(move |_| {
        game.track();
        if let Some(top) = top.get().filter(|_| !is_open.get()) {
            focus::reveal(&top);
        }
    });
    view! {
        <div node_ref=top></div>
        <Standings />
    }
}

#[component]
fn Elsewhere() -> impl IntoView {
    let (session, router): (Session, Router) = (expect_context(), expect_context());
    let (notices, typed): (Notices, Typed) = (expect_context(), expect_context());
    let bowl_again = move |_| {
        let record = session.record.get();
        spawn_local(async move {
            if let Some(set_up) = notices.or_refuse(set_up_again().await) {
                set_up(&record.series, typed);
                router.go(Route::Start);
            }
        });
    };
    view! {
        <div class="row tools">
            <button on:click=bowl_again>"Bowl again"</button>
            <a class="button" href="#/scoreboard">"Scoreboard"</a>
        </div>
    }
}

#[component]
pub fn NoSheet(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="page">
            <h1>"No sheet to show"</h1>
            {children.map(|children| children())}
            <NewGameButton />
        </div>
    }
}
