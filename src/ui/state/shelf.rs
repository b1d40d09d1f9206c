//! All the stored series, for the screens that need more than one.

use super::saving::entry;
use super::{Job, app};
use crate::browser::database::{self, Entry, Failure, Outcome};
use crate::browser::storage::Note;
use crate::browser::{clock, files, page, tabs};
use crate::format::{Additions, Library, Record, write_backup, write_csv};
use crate::ui::words;
use crate::{BowlingError, Series, SeriesId};
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsValue;

const RECORDS_A_READ: u32 = 500;
const LAST_BACKUP: Note = Note::Lasting("last-backup");

#[derive(Default)]
pub struct Shelf {
    library: RefCell<Option<Rc<Library>>>,
    /// The components that want the library. With none it is not kept up, so a ball never reads it.
    readers: Cell<usize>,
    loading: Job,
    changed: ArcTrigger,
    backed_up: ArcTrigger,
}

impl Shelf {
    /// Keeps the library loaded for as long as the calling component is shown.
    pub fn keep_loaded(&'static self) {
        if self.readers.replace(self.readers.get() + 1) == 0 {
            self.reload();
        }
        on_cleanup(|| {
            let shelf = &app().shelf;
            shelf.readers.update(|readers| readers - 1);
            shelf.reload();
        });
    }

    /// `None` until it has loaded.
    pub fn library(&self) -> Option<Rc<Library>> {
        self.changed.track();
        self.library.borrow().clone()
    }

    /// Every stored player; none until the library has loaded.
    pub fn names(&self) -> Vec<String> {
        self.library().map(|library| library.names()).unwrap_or_default()
    }

    pub(super) fn reload(&'static self) {
        if self.readers.get() == 0 {
            self.loading.stop();
            self.library.take();
            return;
        }
        self.loading.start(async {
            let library = load().await;
            self.library.replace(Some(Rc::new(library)));
            self.changed.notify();
        });
    }

    /// What adding a library of one's own would store.
    pub async fn additions(&self, incoming: &Library) -> Additions {
        load().await.merge(incoming, &Job::pace()).await
    }

    /// Stores all of it or, with a refusal, nothing.
    pub async fn add(&'static self, additions: &Additions) -> bool {
        let (mut adding, pace) = (Vec::new(), Job::pace());
        for (index, record) in additions.added.iter().enumerate() {
            pace.step(index, additions.added.len()).await;
            adding.push(entry(record));
        }
        for kept in &additions.unreadable {
            adding.push(Entry {
                key: kept.key.clone(),
                text: kept.text.clone(),
                changed: 0,
                is_unfinished: false,
            });
        }
        self.finish(app().saving.write_bulk(&additions.updated, &additions.replaced, &adding).await)
    }

    /// Edits stored series in one transaction. Returns why each that was left alone refused.
    pub async fn edit(
        &'static self,
        ids: &[SeriesId],
        edit: &dyn Fn(&mut Series) -> Result<(), BowlingError>,
    ) -> Option<Vec<BowlingError>> {
        let (mut edited, mut refusals, writer, pace) =
            (Vec::new(), Vec::new(), page::random() as u32, Job::pace());
        // Housekeeping counts in a record's history, but does not make it the game in progress.
        let mut change = |record: &mut Record| {
            edit(&mut record.series)
                .map(|()| record.history.count(writer))
                .map_err(|refusal| refusals.push(refusal))
                .is_ok()
        };
        for (index, &id) in ids.iter().enumerate() {
            pace.step(index, ids.len()).await;
            if let Some(unsaved) = app().saving.unsaved_with_id(id) {
                change(&mut unsaved.borrow_mut());
                app().saving.save(&unsaved, "an edit".into());
                continue;
            }
            match database::get(&id.to_string()).await {
                Ok(text) => edited.extend(
                    text.and_then(|text| Record::read(&text).ok())
                        .and_then(|mut record| change(&mut record).then_some(record)),
                ),
                Err(failure) => return self.finish(Err(failure)).then_some(refusals),
            }
        }
        if refusals.len() == ids.len() {
            return Some(refusals);
        }
        let outcome = if edited.is_empty() {
            Ok(Outcome::Written)
        } else {
            let seen: Vec<_> = edited.iter().map(|record| record.history.clone()).collect();
            app().saving.write_bulk(&edited, &seen, &[]).await
        };
        self.finish(outcome).then_some(refusals)
    }

    pub async fn delete(&'static self, id: SeriesId) -> bool {
        app().saving.forget(id);
        let deleted = database::delete(&id.to_string()).await;
        tabs::announce_change();
        self.finish(deleted.map(|()| Outcome::Written))
    }

    fn finish(&'static self, outcome: Result<Outcome, Failure>) -> bool {
        self.reload();
        let why = match outcome {
            Ok(Outcome::Written) => return true,
            Ok(Outcome::Refused(_)) => "another tab changed these games meanwhile. Try again.",
            Err(failure) => words::failure(failure),
        };
        app().notices.refuse(&format!("Nothing was changed: {why}"));
        false
    }

    pub fn last_backup(&self) -> Option<u64> {
        self.backed_up.track();
        LAST_BACKUP.get()?.parse().ok()
    }

    pub fn download_backup(&'static self) {
        page::spawn(async {
            let json = write_backup(&load().await, &Job::pace()).await;
            if download("backup", "json", "application/json", &json) {
                LAST_BACKUP.set(&clock::now().to_string());
                self.backed_up.notify();
            }
        });
    }

    pub fn export_csv(&self) {
        page::spawn(async {
            _ = download("games", "csv", "text/csv", &write_csv(&load().await, &Job::pace()).await)
        });
    }
}

fn download(what: &str, extension: &str, media_type: &str, text: &str) -> bool {
    let day = words::today().map(|day| format!("-{day}")).unwrap_or_default();
    let is_done =
        files::download(&format!("tenpin-{what}{day}.{extension}"), media_type, text).is_some();
    if !is_done {
        app().notices.refuse("The browser did not allow the download.");
    }
    is_done
}

/// What is stored, with this tab's unsaved series in place of their stored copies.
async fn load() -> Library {
    let (mut library, unsaved) = (Library::default(), app().saving.unsaved());
    let read = read_stored(&mut library).await;
    if let (Err(failure), false) = (read, unsaved.is_empty()) {
        app()
            .notices
            .refuse(&format!("Only this tab’s games are here: {}", words::failure(failure)));
    }
    app().saving.noting(read);
    for record in unsaved.iter().map(|record| record.borrow()) {
        library.records.retain(|stored| stored.series.id() != record.series.id());
        library.records.push(record.clone());
    }
    library.sort();
    library
}

async fn read_stored(library: &mut Library) -> Result<(), Failure> {
    let (count, pace) = (database::count().await?, Job::pace());
    let (mut after, mut done) = (JsValue::UNDEFINED, 0);
    loop {
        for (key, text) in database::next_page(&mut after, RECORDS_A_READ).await? {
            pace.step(done, count).await;
            library.add_stored(key, text);
            done += 1;
        }
        if after.is_undefined() {
            return Ok(());
        }
    }
}
