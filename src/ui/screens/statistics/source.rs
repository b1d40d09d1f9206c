//! The games that the screen draws on: the stored series, and the scores typed into leagues and events.

use crate::browser::collation;
use crate::engine::statistics::{Career, Menus, Selection};
use crate::format::Library;
use crate::ui::state::{LibrarySession, Notices, Route, with_typed_games};
use crate::{CountedGame, Series, SeriesId};
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone, Default)]
struct Libraries {
    stored: Arc<Library>,
    /// With a series for the typed scores of each match and event.
    all: Arc<Library>,
}

#[derive(Clone, Copy)]
pub struct Source {
    libraries: LocalResource<Option<Libraries>>,
    /// In alphabetical order.
    pub menus: Memo<Menus>,
}

impl Source {
    pub fn of(all_games: LibrarySession) -> Self {
        let notices: Notices = expect_context();
        let libraries = LocalResource::new(move || {
            let stored = all_games.library();
            async move {
                let stored = stored?;
                let all = with_typed_games(stored.clone(), notices).await?;
                Some(Libraries { stored, all })
            }
        });
        let menus = Memo::new(move |_| {
            let library = libraries.get().flatten().unwrap_or_default().all;
            let mut menus = Menus::of(newest_first(&library));
            for names in [&mut menus.players, &mut menus.places, &mut menus.leagues] {
                collation::sort(names);
            }
            menus
        });
        Self { libraries, menus }
    }

    pub fn is_loaded(self) -> bool {
        self.libraries.get().flatten().is_some()
    }

    pub fn career(self, name: &str, selection: &Selection) -> Career {
        let library = self.libraries.get().flatten().unwrap_or_default().all;
        Career::of(newest_first(&library).rev(), name, selection)
    }

    /// The address of a game's sheet. A score that was typed into a league has only its week's.
    pub fn fragment(self, game: &CountedGame) -> String {
        let Libraries { stored, all } =
            self.libraries.get_untracked().flatten().unwrap_or_default();
        let series = find(&all, game.series);
        let is_typed = game.game.is_none() && series != find(&stored, game.series);
        match series.and_then(|series| series.heading().fixture.as_ref()).filter(|_| is_typed) {
            Some(fixture) if fixture.stage().is_some() => format!("#/events/{}", fixture.season),
            Some(fixture) => format!("#/leagues/{}/matches/{}", fixture.season, fixture.week),
            None => Route::Series(game.series, Some(game.index)).fragment(),
        }
    }
}

fn newest_first(library: &Library) -> impl DoubleEndedIterator<Item = &Series> {
    library.records.iter().map(|record| &record.series)
}

fn find(library: &Library, id: SeriesId) -> Option<&Series> {
    newest_first(library).find(|series| series.id() == id)
}
