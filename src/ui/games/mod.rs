//! The Games screen.

mod by_hand;
mod import;
mod list;

pub use import::listen_for_drops;

use super::reactive::{watch, when};
use super::state::app;
use super::widgets::{button, div, element, live_text, live_value, section, static_text, status};
use super::{game, words};
use crate::browser::clock;
use crate::ui::view::View;

pub fn screen() -> View {
    app().shelf.keep_loaded();
    watch(|| {
        if let Some(sentence) = unreadable() {
            app().notices.refuse(&sentence);
        }
    });
    let count = || app().shelf.library().map_or(0, |library| library.game_count());
    let stored = move || {
        let noun = live_text("span", "", move || {
            format!(" game{} stored in this browser", words::plural(count()))
        });
        element("p", "quiet", vec![live_value("game-count", move || count().to_string()), noun])
    };
    div(
        "page",
        vec![
            div("row ends", vec![static_text("h1", "", "Games"), game::new_game()]),
            when(|| app().shelf.library().is_some(), stored),
            status(),
            list::list(),
            section("", "Bring games in", vec![import::form(), by_hand::form()]),
            section(
                "",
                "Take games out",
                vec![
                    div(
                        "row",
                        vec![
                            button("Download backup", || app().shelf.download_backup()).view(),
                            button("Export CSV", || app().shelf.export_csv()).view(),
                        ],
                    ),
                    live_text("p", "quiet", last_backup),
                ],
            ),
        ],
    )
}

fn last_backup() -> String {
    match app().shelf.last_backup() {
        Some(time) => format!("Last backup: {}.", clock::spell_day(clock::day_of(time))),
        None => "No backup yet. Clearing this browser’s data would erase your games.".into(),
    }
}

fn unreadable() -> Option<String> {
    let library = app().shelf.library().unwrap_or_default();
    let newer = library.unreadable.iter().filter(|kept| kept.is_newer()).count();
    let kinds =
        [(library.unreadable.len() - newer, "damaged"), (newer, "from a newer version of Tenpin")];
    let kinds: Vec<String> = kinds
        .iter()
        .filter(|kind| kind.0 > 0)
        .map(|(count, kind)| format!("{count} {kind}"))
        .collect();
    (!kinds.is_empty()).then(|| {
        format!(
            "Stored series that cannot be read: {}. They are left untouched, and kept in backups.",
            kinds.join(", ")
        )
    })
}
