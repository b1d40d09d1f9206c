//! The Games screen.

mod by_hand;
mod combine;
mod import;
mod list;
mod safety;

use crate::format::Library;
use crate::ui::components::buttons::NewGameButton;
use crate::ui::components::notice::StatusLine;
use crate::ui::components::waiting::WaitingCopies;
use crate::ui::state::{LibrarySession, Notices, with_typed_games};
use crate::ui::words;
use by_hand::ScoresForm;
use combine::{Combining, Picked};
use import::ImportForm;
use leptos::prelude::*;
use list::SeriesList;
use safety::Safety;

#[component]
pub fn GamesScreen() -> impl IntoView {
    let (all_games, notices): (_, Notices) = (LibrarySession::load(), expect_context());
    provide_context(all_games);
    on_cleanup(move || notices.offer.set(None));
    let picked = RwSignal::new(Picked::Off);
    // Said when it changes, so that reading the library again hides no other refusal.
    let unread = Memo::new(move |_| unreadable(&*all_games.library()?));
    Effect::new(move |_| unread.get().map(|sentence| notices.refuse(sentence)));
    let count = LocalResource::new(move || {
        let library = all_games.library();
        async move { Some(with_typed_games(library?, notices).await?.game_count()) }
    });
    let stored = move || {
        let count = count.get()??;
        Some(view! {
            <span data-testid="game-count">{count.to_string()}</span>
            {format!(" game{} stored. ", words::plural(count))}
        })
    };
    let is_picking = move || picked.get() != Picked::Off;
    view! {
        <div class="page wide games">
            <style>{include_str!("../../../../style/games.css")}</style>
            <div class="row games-head">
                <h1>"Games"</h1>
                <a class="button plain" href="#/leagues">"Leagues"</a>
                <a class="button plain" href="#/events">"Events"</a>
                <NewGameButton attr:class="primary" />
            </div>
            <section class="files" aria-label="Import, backup and export" hidden=is_picking>
                <Safety count=stored />
            </section>
            <StatusLine />
            <Show when=move || all_games.library().is_some_and(|library| library.has_waiting_copies())>
                <WaitingCopies />
            </Show>
            <Combining picked />
            <section class="stored" aria-label="Stored series">
                <SeriesList picked />
            </section>
            <section class="bring-in" aria-label="Bring games in" hidden=is_picking>
                <h2>"Bring games in"</h2>
                <ImportForm />
                <ScoresForm />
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
