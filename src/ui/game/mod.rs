//! The game screen.

mod card;
mod keyboard;
mod keypad;
mod legend;
mod lineup;
mod share;
mod standings;
mod turn;

pub use card::{CardActions, card, card_lines};
pub use keyboard::listen_to_keyboard;
pub use keypad::{Keys, keypad};

use super::reactive::{all, flag, keyed, live, nothing, watch, when};
use super::state::{Key, Route, app};
use super::widgets::{button, div, element, group, live_text, static_text, status, toggle};
use super::words;
use crate::browser::{clock, page};
use crate::ui::view::{IntoBoxed, View};
use crate::{Command, SeriesResult};
use leptos::prelude::*;
use std::cell::RefCell;
use web_sys::HtmlElement;

thread_local! {
    /// The frame that started the correction, which gets the focus back.
    static OPENER: RefCell<Option<HtmlElement>> = const { RefCell::new(None) };
}

pub fn screen() -> View {
    let state =
        || usize::from(app().session.id().is_some()) + usize::from(app().session.is_editable());
    keyed(state, |state| match state {
        0 => when(
            || !app().notices.refusal.read().is_empty() || app().saving.failure().is_some(),
            || div("page", vec![static_text("h1", "", "No sheet to show"), new_game()]),
        ),
        _ => sheet(state == 2),
    })
}

pub fn new_game() -> View {
    let leave = || {
        let question = "This browser has not saved your games, and they are lost when the page closes. Start a new one anyway?";
        if !app().saving.is_at_risk() || page::confirm(question) {
            app().router.go(Route::Start);
        }
    };
    button("New game", leave).view()
}

fn sheet(is_editable: bool) -> View {
    let [is_lineup_open, is_share_open] = [false; 2].map(RwSignal::new);
    watch(move || {
        let is_correcting = app().session.correction().is_some();
        // A link is of one moment, and the lineup is being looked at.
        if is_share_open.get_untracked() {
            is_share_open.set(false);
        }
        if !is_lineup_open.get_untracked() {
            page::spawn(async move {
                clock::before_paint().await;
                page::reveal(if is_correcting { ".correcting" } else { ".line[aria-current]" });
            });
        }
    });
    let actions =
        CardActions { pick: |line| act(|| app().session.run(Command::Pick(line))), correct };
    let cards = card(
        || {
            let session = &app().session;
            let so_far = session.boards(|boards| {
                boards
                    .get(..=session.game())
                    .filter(|games| games.len() > 1)
                    .map(SeriesResult::of_lines)
            });
            session
                .board(|board| card_lines(board, &so_far.unwrap_or_default(), session.correction()))
        },
        is_editable.then_some(actions),
    );
    let tools = match is_editable {
        true => vec![toggle("Lineup", is_lineup_open), toggle("Share", is_share_open), new_game()],
        false => vec![new_game()],
    };
    let title = live_text("h1", "title", || {
        let session = &app().session;
        format!(
            "Game {} · {}",
            session.game() + 1,
            session.with(|record| words::occasion(record.series.heading()))
        )
    });
    div(
        "game",
        vec![
            title,
            turn::header(is_editable),
            standings::teams(),
            if is_editable { pad() } else { div("pad", vec![status(), share::save_link()]) },
            div(
                "scroll",
                vec![
                    group("cards", "Score sheet", true, vec![cards]),
                    group(
                        "more",
                        "Standings and more",
                        true,
                        vec![
                            div("row tools", vec![game_tabs(), all(tools)]),
                            when(
                                move || is_lineup_open.get(),
                                move || lineup::panel(is_lineup_open),
                            ),
                            when(move || is_share_open.get(), share::panel),
                            standings::standings(),
                            standings::series(),
                            legend::legend(),
                        ],
                    ),
                ],
            ),
        ],
    )
}

fn game_tabs() -> View {
    let tab = |game: usize| {
        let is_shown = flag(move || app().session.game() == game);
        button(&format!("Game {}", game + 1), move || app().session.show_game(game))
            .pressed(is_shown)
            .view()
    };
    keyed(
        || app().session.boards(<[_]>::len),
        move |games| if games > 1 { div("row", (0..games).map(tab).collect()) } else { nothing() },
    )
}

fn pad() -> View {
    let keys = || {
        let session = &app().session;
        let (split, can_undo) = match session.correction() {
            Some(correction) => (correction.draft().split_mark(), correction.draft().is_begun()),
            None => session.with(|record| {
                (record.series.split_mark(session.game()), !record.series.undo_steps().is_empty())
            }),
        };
        Keys { rack: session.rack(), split, can_undo }
    };
    let is_side_by_side = || {
        app().session.with(|record| record.series.heading().league.side_by_side)
            && standings::has_teams()
    };
    let switch = when(is_side_by_side, || {
        let can_switch =
            flag(|| app().session.correction().is_none() && app().session.rack().is_some());
        button("Switch team", || act(|| app().session.run(Command::SwitchTeam)))
            .enabled(can_switch)
            .view()
    });
    div(
        "pad",
        vec![
            when(|| app().session.correction().is_some(), correction_bar),
            status(),
            keypad(keys, press, Some(switch)),
        ],
    )
}

fn correction_bar() -> View {
    let whose = || {
        let Some(correction) = app().session.correction() else { return String::new() };
        app().session.board(|board| {
            let Some(scored) = board.lines.get(correction.line()) else { return String::new() };
            let old = scored.line.game.frames()[correction.index()];
            format!("Correcting frame {} of {}. It was {old}", correction.index() + 1, scored.name)
        })
    };
    let keep = || {
        let store = || {
            app()
                .session
                .correction()
                .into_iter()
                .for_each(|draft| app().session.run(Command::Correct(draft)))
        };
        let has_ball = flag(|| {
            app().session.correction().is_some_and(|correction| correction.draft().is_begun())
        });
        button("Keep", move || act(store)).enabled(has_ball).view()
    };
    div(
        "correction",
        vec![
            element("strong", "", vec![live(whose).boxed()]),
            when(
                || app().session.correction().is_some_and(|correction| correction.is_latest()),
                keep,
            ),
            button("Cancel", cancel_correction).class("cancel").view(),
        ],
    )
}

fn correct(line: usize, frame: usize) {
    OPENER.set(page::focused());
    app().session.start_correction(line, frame);
    page::spawn(async {
        clock::before_paint().await;
        if page::find(".pad :focus").is_none() {
            page::focus(".cancel");
        }
    });
}

fn cancel_correction() {
    act(|| app().session.cancel_correction());
}

fn press(key: Key) {
    act(|| app().session.press(key));
}

/// Does something, and finds the focus a place if its control is disabled or gone afterwards.
fn act(action: impl FnOnce()) {
    fn follow_up(focused: HtmlElement) {
        page::spawn(async move {
            clock::before_paint().await;
            let has_moved_on = page::focused().is_some_and(|now| {
                now != focused && now.tag_name() != "BODY" && page::is_usable(&now)
            });
            if page::is_usable(&focused) || has_moved_on {
                return;
            }
            let opener =
                OPENER.take().filter(|opener| !focused.is_connected() && page::is_usable(opener));
            match opener {
                Some(opener) => drop(opener.focus()),
                None => page::focus(".clear:enabled, .next-game"),
            }
        });
    }
    let focused = page::find(":focus");
    action();
    if let Some(focused) = focused {
        follow_up(focused);
    }
}
