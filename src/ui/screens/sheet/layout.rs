//! How the parts of a sheet stand together.

use super::card::Card;
use super::event_bar::EventBar;
use super::focus::FocusTargets;
use super::keyboard::Shortcuts;
use super::legend::Legend;
use super::lineup::{Lineup, LineupPanel, WaitingChanges};
use super::points::MatchPoints;
use super::result::GameResult;
use super::send::{SendResultButton, Sending, SheetResultLink};
use super::series_table::SeriesTable;
use super::share::SharePanel;
use super::standings::{Standings, Teams};
use super::turn::TurnBar;
use crate::Command;
use crate::browser::focus;
use crate::ui::components::bound::Bound;
use crate::ui::components::buttons::{NewGameButton, Toggle};
use crate::ui::components::fields::Checkbox;
use crate::ui::components::lazy::{LazyOr, LazyShow, parts};
use crate::ui::state::{Route, Router, Session, Setup};
use crate::ui::words;
use leptos::html::Div;
use leptos::prelude::*;

parts! {
    game_result => GameResult,
    event_bar => EventBar,
    lineup_panel => LineupPanel,
    match_points => MatchPoints,
    send_result => SheetResultLink,
    share => SharePanel,
    series_table => SeriesTable,
}

/// The series of the [`Session`] in context. `children` stand where the keypad does.
#[component]
pub fn Sheet(children: Children) -> impl IntoView {
    let session: Session = expect_context();
    let (targets, lineup, is_share_open) =
        (FocusTargets::default(), Lineup::default(), RwSignal::new(false));
    provide_context(targets);
    provide_context(lineup);
    provide_context(Shortcuts::listen(session, targets, lineup.is_open.into()));

    let is_over = Memo::new(move |_| session.board.read().turn.is_none());
    let stage = move || session.with(|series, _| Some(series.heading().fixture.as_ref()?.stage()));
    let is_match = Signal::derive(move || stage() == Some(None));
    let is_of_event = Signal::derive(move || stage().flatten().is_some());
    let sending = Sending::of(session);
    let has_many_games = Signal::derive(move || session.with(|series, _| series.games().len() > 1));
    // A correction needs the keypad back.
    let is_editing = move || lineup.is_open.get() && session.correction.read().is_none();
    let line_count = Memo::new(move |_| session.board.read().lines.len());
    view! {
        <div
            class="game"
            class:over=is_over
            class:editing=is_editing
            style=move || format!("--lines: {}", line_count.get())
            on:click:capture=move |_| targets.keep_focus(session)
        >
            <div class="bar">
                <Title />
                <div class="tools">
                    {session.is_editable.then(|| view! {
                        <button
                            node_ref=lineup.button
                            aria-expanded=move || lineup.is_open.get().to_string()
                            on:click=move |_| lineup.toggle()
                        >
                            "Lineup"
                        </button>
                        <Toggle label="Share" is_open=is_share_open />
                    })}
                    <NewGameButton />
                </div>
            </div>
            <TurnBar>
                <Show when=move || is_over.get() && !sending.is_due.get()>
                    <NextGameButton />
                </Show>
                <SendResultButton sending />
            </TurnBar>
            <Teams />
            {children()}
            <div class="scroll">
                <div class="cards" role="group" aria-label="Score sheet" tabindex="0">
                    <LazyShow when=is_match part=match_points />
                    <LazyShow when=is_of_event part=event_bar />
                    <LazyShow when=sending.is_shown() part=send_result />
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
                    {session.is_editable.then(SeriesLinks)}
                    <Legend />
                </div>
            </div>
        </div>
    }
}

#[component]
fn Title() -> impl IntoView {
    let session: Session = expect_context();
    let occasion =
        move || session.with(|series, _| format!(" · {}", words::occasion(series.heading())));
    view! {
        <h1 class="title">
            {move || format!("Game {}", session.game.get() + 1)} <span>{occasion}</span>
        </h1>
    }
}

/// The obvious button after a result.
#[component]
fn NextGameButton() -> impl IntoView {
    let (session, FocusTargets { next_game, .. }): (Session, _) =
        (expect_context(), expect_context());
    let last_game = move || session.with(|series, _| series.last_game());
    let is_latest = move || session.game.get() == last_game();
    let go_on = move |_| match is_latest() {
        true => session.run(Command::NextGame),
        false => session.show_game(last_game()),
    };
    view! {
        <button node_ref=next_game class="next-game primary" hidden=move || is_latest() && !session.is_editable on:click=go_on>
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
        <LazyOr part=game_result plain=Standings />
        // An open panel lists them itself.
        <Show when=move || !is_open.get()>
            <WaitingChanges />
        </Show>
    }
}

#[component]
fn SeriesLinks() -> impl IntoView {
    let (session, router): (Session, Router) = (expect_context(), expect_context());
    let setup: RwSignal<Setup> = expect_context();
    let bowl_again = move |_| {
        setup.set(session.with(|series, _| Setup::like(series)));
        router.go(Route::Start);
    };
    let stays = Bound::new(move || session.stays.get(), move |stays| session.stay(stays));
    let can_stay =
        move || session.board.with(|board| board.lines.len() > 1 && board.turn.is_some());
    view! {
        <div class="row tools">
            <button on:click=bowl_again>"Bowl again"</button>
            <a class="button" href="#/scoreboard">"Scoreboard"</a>
            <Show when=can_stay>
                <Checkbox label="Stay on one line" value=stays />
            </Show>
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
