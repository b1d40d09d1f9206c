//! The page. It holds no rule of bowling: it shows what the engine says, and passes on commands.

mod alerts;
mod chart;
mod fields;
mod game;
mod games;
mod options;
mod reactive;
mod recent;
mod start;
mod state;
mod statistics;
mod view;
mod widgets;
mod words;

pub use game::{CardActions, Keys, card, card_lines, keypad};
pub use state::Key;
pub use view::View;

use crate::browser::{clock, page};
use leptos::prelude::*;
use reactive::{keyed, watch};
use state::{Route, app};

type Component = fn() -> View;

/// Brings `index.html` to life.
pub fn mount() {
    console_error_panic_hook::set_once();
    let parts: [(&str, Component); 4] = [
        ("#screen", screen),
        ("#start-extras", start::extras),
        ("#save", alerts::save_state),
        ("#remedies", alerts::remedies),
    ];
    for (place, part) in parts {
        if let Some(place) = page::find(place) {
            leptos::mount::mount_to(place, move || part().unboxed()).forget();
        }
    }
}

/// Each screen's title and view. The start screen's form is in `index.html`.
const SCREENS: [(&str, Component); 4] = [
    ("Tenpin", reactive::nothing),
    ("Score sheet · Tenpin", game::screen),
    ("Games · Tenpin", games::screen),
    ("Statistics · Tenpin", statistics::screen),
];

fn screen_index() -> usize {
    match *app().router.route.read() {
        Route::Resume | Route::Start => 0,
        Route::Series(..) | Route::Link(..) => 1,
        Route::Games => 2,
        Route::Statistics => 3,
    }
}

fn screen() -> View {
    state::start();
    game::listen_to_keyboard();
    games::listen_for_drops();
    fields::keep_clicks_on_target();
    watch(|| {
        if *app().router.route.read() == Route::Resume {
            page::spawn(recent::resume());
        }
    });
    keyed(screen_index, |index| {
        let (title, view) = SCREENS[index];
        document().set_title(title);
        start::show_form(index == 0);
        page::mark_root("at-game", index == 1);
        // A control that went with the last screen must not leave the keyboard and screen reader nowhere.
        let focused = page::focused().filter(|element| element.tag_name() != "BODY" && index > 0);
        if focused.is_some() {
            page::spawn(async {
                clock::before_paint().await;
                if page::find("#screen :focus").is_none() {
                    page::focus("main");
                }
            });
        }
        view()
    })
}
