//! Provides the state, and matches the route to a screen.

use super::components::lazy::{Lazy, parts};
use super::components::notice::{Notice, SaveState};
use super::components::tap_shield::TapShield;
use super::screens::event::EventsScreen;
use super::screens::league::LeaguesScreen;
use super::screens::result_link::ResultScreen;
use super::screens::scoreboard::Scoreboard;
use super::screens::sheet::SeriesScreen;
use super::screens::start::{self, StartScreen};
use super::screens::{games::GamesScreen, sheet::LinkScreen, statistics::StatisticsScreen};
use super::state::{self, Route, Router, Saving};
use crate::browser::{focus, shell::Shell};
use leptos::portal::Portal;
use leptos::prelude::*;
use leptos::task::spawn_local;

parts! {
    events => EventsScreen,
    games => GamesScreen,
    leagues => LeaguesScreen,
    link => LinkScreen,
    result_link => ResultScreen,
    scoreboard => Scoreboard,
    statistics => StatisticsScreen,
}

#[component]
pub fn App() -> impl IntoView {
    state::provide();
    let router: Router = expect_context();
    let screen = Memo::new(move |_| router.route.get().screen());

    Effect::new(move |last: Option<()>| {
        let screen = screen.read();
        document().set_title(screen.title());
        Shell::Root.set_class("at-game", matches!(*screen, Route::Series(..) | Route::Link(..)));
        Shell::Start.element().set_hidden(!matches!(*screen, Route::Resume | Route::Start));
        if *screen != Route::Resume {
            Shell::Root.set_class("resuming", false);
        }
        // A control that went with the last screen must not leave the keyboard nowhere.
        if last.is_some() && focus::current().is_none_or(|now| now.offset_parent().is_none()) {
            let _ = Shell::Main.element().focus();
        }
    });
    start::take_over_form();
    link_leagues_once_stored(router);

    view! {
        <Portal mount=Shell::SaveState.element()>
            <SaveState />
        </Portal>
        <Portal mount=Shell::Notice.element()>
            <Notice />
        </Portal>
        <TapShield />
        {move || match screen.get() {
            Route::Resume => view! { <StartScreen may_resume=true /> }.into_any(),
            Route::Start => view! { <StartScreen may_resume=false /> }.into_any(),
            Route::Series(id, _) => view! { <SeriesScreen id /> }.into_any(),
            Route::Link(..) => view! { <Lazy part=link /> }.into_any(),
            Route::Result(_) => view! { <Lazy part=result_link /> }.into_any(),
            Route::Leagues(_) => view! { <Lazy part=leagues /> }.into_any(),
            Route::Events(_) => view! { <Lazy part=events /> }.into_any(),
            Route::Scoreboard => view! { <Lazy part=scoreboard /> }.into_any(),
            Route::Games => view! { <Lazy part=games /> }.into_any(),
            Route::Statistics(_) => view! { <Lazy part=statistics /> }.into_any(),
        }}
    }
}

/// Moves the link Leagues into the top bar.
fn link_leagues_once_stored(router: Router) {
    let (saving, has_league): (Saving, _) = (expect_context(), RwSignal::new(false));
    Effect::new(move |_| {
        if has_league.get() {
            return Shell::Root.set_class("has-league", true);
        }
        router.route.track();
        saving.news.track();
        spawn_local(async move {
            if saving.store().has_league().await {
                has_league.set(true);
            }
        });
    });
}
