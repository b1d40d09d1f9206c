//! The Games screen.

mod by_hand;
mod combine;
mod import;
mod list;
mod safety;

use crate::format::Library;
use crate::ui::components::buttons::NewGameButton;
use crate::ui::components::notice::StatusLine;
use crate::ui::state::{Notices, Shelf};
use crate::ui::words;
use by_hand::ScoresForm;
use combine::{Combining, Picked};
use import::ImportForm;
use leptos::prelude::*;
use list::SeriesList;
use safety::Safety;

#[component]
pub fn GamesScreen() -> impl IntoView {
    let (shelf, notices): (_, Notices) = (Shelf::load(), expect_context());
    provide_context(shelf);
    on_cleanup(move || notices.offer.set(None));
    let picked = RwSignal::new(Picked::Off);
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
                <div class="row">
                    <a class="leagues" href="#/leagues">"Leagues"</a>
                    <NewGameButton />
                </div>
            </div>
            {stored}
            <StatusLine />
            <section aria-label="Take games out">
                <Safety />
            </section>
            <section aria-label="Bring games in">
                <ImportForm />
                <ScoresForm />
            </section>
            <section class="stored">
                <Combining picked />
                <SeriesList picked />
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
