//! How the parts of a sheet stand together.

use super::card::Card;
use super::focus::Places;
use super::keyboard::Shortcuts;
use super::legend::Legend;
use super::lineup::{LineupOpen, LineupPanel};
use super::points::MatchPoints;
use super::share::SharePanel;
use super::standings::{SeriesTable, Standings, Teams};
use super::turn::TurnBar;
use crate::ui::components::buttons::{NewGameButton, Toggle};
use crate::ui::components::lazy::{Lazy, parts};
use crate::ui::state::Session;
use crate::ui::words;
use leptos::prelude::*;

parts! {
    lineup => LineupPanel,
    match_points => MatchPoints,
    share => SharePanel,
    series_table => SeriesTable,
}

/// The series of the [`Session`] in context. `children` stand where the keypad does.
#[component]
pub fn Sheet(children: Children) -> impl IntoView {
    let session: Session = expect_context();
    let (places, is_lineup_open, is_share_open) =
        (Places::default(), RwSignal::new(false), RwSignal::new(false));
    provide_context(places);
    provide_context(LineupOpen(is_lineup_open));
    provide_context(Shortcuts::listen(session, places));

    let date = Memo::new(move |_| session.with(|series, _| series.heading().date));
    let day = Memo::new(move |_| words::day(date.get()));
    let title = move || {
        session.with(|series, game| {
            format!("Game {} · {}", game + 1, words::at(&day.read(), &series.heading().place))
        })
    };
    let games = Memo::new(move |_| session.with(|series, _| series.games().len()));
    let is_match = Memo::new(move |_| session.with(|series, _| series.heading().fixture.is_some()));
    view! {
        <div class="game" on:click:capture=move |_| places.keep_focus(session)>
            <h1 class="title">{title}</h1>
            <TurnBar />
            <Teams />
            {children()}
            <div class="scroll">
                <div class="cards" role="group" aria-label="Score sheet" tabindex="0">
                    <Show when=move || is_match.get()>
                        <Lazy part=match_points />
                    </Show>
                    <Card follows_turn=Signal::derive(move || !is_lineup_open.get_untracked()) />
                </div>
                <div class="more" role="group" aria-label="Standings and more" tabindex="0">
                    <div class="row tools">
                        <GameTabs games />
                        <Show when=move || session.is_editable>
                            <Toggle label="Lineup" is_open=is_lineup_open node_ref=places.lineup_toggle />
                            <Toggle label="Share" is_open=is_share_open />
                        </Show>
                        <NewGameButton />
                    </div>
                    <Show when=move || is_lineup_open.get()>
                        <Lazy part=lineup />
                    </Show>
                    <Show when=move || is_share_open.get()>
                        <Lazy part=share />
                    </Show>
                    <Standings />
                    <Show when=move || { games.get() > 1 }>
                        <Lazy part=series_table />
                    </Show>
                    <Legend />
                </div>
            </div>
        </div>
    }
}

#[component]
fn GameTabs(games: Memo<usize>) -> impl IntoView {
    let session: Session = expect_context();
    let tab = move |game: usize| {
        view! {
            <button
                aria-pressed=move || (session.game.get() == game).to_string()
                on:click=move |_| session.show_game(game)
            >
                {format!("Game {}", game + 1)}
            </button>
        }
    };
    move || {
        (games.get() > 1)
            .then(|| view! { <div class="row">{(0..games.get()).map(tab).collect_view()}</div> })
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
