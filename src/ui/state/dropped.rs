use super::route::{Route, Router};
use crate::browser::page;
use crate::store::Undo;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, DragEvent, Event, File};

/// The file to import. One that is dropped on any screen leads to Games; left to itself, the
/// browser would leave the page for it.
#[derive(Clone, Copy)]
pub struct DroppedFile(pub RwSignal<Option<File>, LocalStorage>);

/// What takes the last import back. It outlasts the Games screen, since a wrong import often shows
/// first in Statistics.
#[derive(Clone, Copy, Default)]
pub struct LastImport(pub RwSignal<Option<Undo>>);

impl DroppedFile {
    pub(super) fn new(router: Router) -> Self {
        let file = RwSignal::new_local(None);
        page::listen(&window(), "dragover", |event| {
            if files_in(event).is_some() {
                event.prevent_default();
            }
        });
        page::listen(&window(), "drop", move |event| {
            if let Some(dropped) = files_in(event).and_then(|data| data.files()?.get(0)) {
                event.prevent_default();
                router.go(Route::Games);
                file.set(Some(dropped));
            }
        });
        Self(file)
    }
}

fn files_in(event: &Event) -> Option<DataTransfer> {
    let data = event.dyn_ref::<DragEvent>()?.data_transfer();
    data.filter(|data| data.types().includes(&"Files".into(), 0))
}
