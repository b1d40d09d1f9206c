//! The Games screen.

mod by_hand;
mod import;
mod list;

use crate::format::Library;
use crate::ui::components::backup::BackupButtons;
use crate::ui::components::buttons::NewGameButton;
use crate::ui::components::notice::StatusLine;
use crate::ui::state::{Notices, Shelf};
use crate::ui::words;
use by_hand::ScoresForm;
use import::ImportForm;
use leptos::prelude::*;
use list::SeriesList;

#[component]
pub fn GamesScreen() -> impl IntoView {
    let (shelf, notices): (_, Notices) = (Shelf::load(), expect_context());
    provide_context(shelf);
    Effect::new(move |_| {
        if let Some(sentence) = shelf.library().and_then(|library| unreadable(&library)) {
            notices.refuse(sentence);
        }
    });
    let stored = move || {
        let count = shelf.library()?.game_count();
        Some(view! {
            <p class="quiet">
                <span data-testid="game-count">{count.to_string()}</span>
                {format!(" game{} stored in this browser", words::plural(count))}
            </p>
        })
    };
    view! {
        <div class="page">
            <style>{include_str!("../../../../style/games.css")}</style>
            <div class="row ends">
                <h1>"Games"</h1>
                <NewGameButton />
            </div>
            {stored}
            <StatusLine />
            <SeriesList />
            <section>
                <h2>"Bring games in"</h2>
                <ImportForm />
                <ScoresForm />
            </section>
            <section>
                <h2>"Take games out"</h2>
                <BackupButtons />
            </section>
        </div>
    }
}

fn unreadable(library: &Library) -> Option<String> {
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
