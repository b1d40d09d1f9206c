//! An event file, from being chosen to its report.

use crate::format::event::EventFile;
use crate::ui::components::fields::FileField;
use crate::ui::components::score_file::read_grids;
use crate::ui::state::Notices;
use crate::ui::words;
use leptos::prelude::*;
use std::sync::Arc;
use web_sys::File;

const LINES_SHOWN: usize = 200;

#[derive(Clone, Copy)]
pub struct ChosenFile {
    name: RwSignal<Option<String>>,
    reading: Action<File, Option<Arc<EventFile>>>,
}

impl ChosenFile {
    pub fn new() -> Self {
        let notices: Notices = expect_context();
        let reading = Action::new_local(move |file: &File| {
            let file = file.clone();
            async move {
                let grids = notices.or_refuse(read_grids(&file, &notices.pace()).await)?;
                // The first sheet that is an event file, or else why the first is none.
                let read = grids.iter().map(EventFile::read).min_by_key(Result::is_err)?;
                notices.or_refuse(read).map(Arc::new)
            }
        });
        Self { name: RwSignal::new(None), reading }
    }

    pub fn is_chosen(self) -> bool {
        self.name.read().is_some()
    }

    pub fn is_reading(self) -> bool {
        self.reading.pending().get()
    }

    pub fn read(self) -> Option<Arc<EventFile>> {
        self.reading.value().get().flatten().filter(|_| self.is_chosen() && !self.is_reading())
    }
}

#[component]
pub fn FilePicker(file: ChosenFile) -> impl IntoView {
    let notices: Notices = expect_context();
    let choose = move |chosen: File| {
        notices.say("");
        file.name.set(Some(chosen.name()));
        file.reading.dispatch_local(chosen);
    };
    view! {
        <div class="row">
            <FileField label="Event file" on_file=choose />
            <span class="quiet"><bdi>{move || file.name.get().unwrap_or("Optional: bowler, game 1, game 2…".into())}</bdi></span>
            <button class="plain" hidden=move || !file.is_chosen() on:click=move |_| file.name.set(None)>"Remove the file"</button>
        </div>
        {move || file.read().map(|read| view! { <Report read /> })}
    }
}

#[component]
fn Report(read: Arc<EventFile>) -> impl IntoView {
    let (games, unread) = (read.game_count(), read.unread.len());
    let about = match read.has_settings() {
        true => "It brings its own settings and stages.",
        false => "Any stage that is added above follows the file’s.",
    };
    let ignored = (!read.ignored.is_empty())
        .then(|| format!(" Columns left out: {}.", read.ignored.join(", ")));
    let lines = read
        .unread
        .iter()
        .take(LINES_SHOWN)
        .map(|unread| view! { <li>{format!("Line {}: {}", unread.line, unread.cause)}</li> });
    view! {
        <div class="panel" data-testid="import-report">
            <p>
                {format!("{}, ", words::count(read.bowler_count(), "bowler"))}
                <b data-testid="import-new">{games}</b> {format!(" game{}, ", words::plural(games))}
                <b data-testid="import-unread">{unread}</b> {format!(" line{} not read", words::plural(unread))}
            </p>
            <p class="quiet">{about} {ignored}</p>
            <ul class="fault">{lines.collect_view()}</ul>
        </div>
    }
}
