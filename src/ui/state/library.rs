//! All the stored series, for the screens that need more than one.

use super::notices::Notices;
use super::saving::Saving;
use crate::format::Library;
use crate::store::{Additions, NotChanged, Undo};
use crate::ui::on_demand::on_demand;
use crate::{BowlingError, Series, SeriesId};
use leptos::prelude::*;
use std::sync::Arc;

on_demand!(pub typed_games: fn(&mut Library) = Library::add_typed_games);

/// A library with a series for the typed scores of each match and event. It is only for reading.
pub async fn with_typed_games(mut library: Arc<Library>, notices: Notices) -> Option<Arc<Library>> {
    if library.may_have_typed_games() {
        notices.or_refuse(typed_games().await)?(Arc::make_mut(&mut library));
    }
    Some(library)
}

/// The library is read only while a component holds one of these, so a ball never reads it.
#[derive(Clone, Copy)]
pub struct LibrarySession {
    loaded: LocalResource<Option<Arc<Library>>>,
    /// Every stored player; none until the library has loaded.
    pub names: Memo<Vec<String>>,
    saving: Saving,
    notices: Notices,
}

impl LibrarySession {
    /// Reads the library, and again whenever it changes.
    pub fn load() -> Self {
        let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
        let loaded = LocalResource::new(move || {
            saving.news.track();
            async move { saving.library(notices).await.map(Arc::new) }
        });
        let names = Memo::new(move |_| {
            loaded.get().flatten().map(|library| library.names()).unwrap_or_default()
        });
        Self { loaded, names, saving, notices }
    }

    /// `None` until it has loaded, and where it cannot be.
    pub fn library(self) -> Option<Arc<Library>> {
        self.loaded.get().flatten()
    }

    /// Stores all of it or, with a refusal, nothing.
    pub async fn add(self, additions: &Additions) -> Option<Undo> {
        let added = self.saving.store().add(additions, &self.notices.pace()).await;
        self.saving.after_write(added, self.notices)
    }

    /// Edits stored series in one transaction. Returns why each that was left alone refused.
    pub async fn edit(
        self,
        ids: &[SeriesId],
        edit: &dyn Fn(&mut Series) -> Result<(), BowlingError>,
    ) -> Option<Vec<BowlingError>> {
        let edited = self.saving.store().edit(ids, edit, &self.notices.pace()).await;
        self.saving.after_write(edited, self.notices)
    }

    pub async fn delete(self, id: SeriesId) -> bool {
        self.saving
            .after_write(self.saving.store().delete(&id.to_string()).await, self.notices)
            .is_some()
    }
}

impl Saving {
    /// The library as it is now, or else a refusal.
    pub async fn library(self, notices: Notices) -> Option<Library> {
        let read = self.store().library(&notices.pace()).await;
        notices.or_refuse(read.map_err(|failure| format!("Your games cannot be read: {failure}")))
    }

    /// Puts back all that was there or, with a refusal, nothing.
    pub async fn undo(self, undo: &Undo, notices: Notices) -> bool {
        self.after_write(self.store().undo(undo, &notices.pace()).await, notices).is_some()
    }

    fn after_write<T>(self, written: Result<T, NotChanged>, notices: Notices) -> Option<T> {
        self.news.notify();
        notices.or_refuse(written)
    }
}
