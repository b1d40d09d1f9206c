//! A season file, from being chosen to its report.

use super::super::settings_form::SettingsDraft;
use crate::engine::season::{Season, SeasonId, Settings};
use crate::format::import::{DateOrder, Grid, Unread};
use crate::format::season::SeasonFile;
use crate::ui::components::bound::Bound;
use crate::ui::components::date_order::DateOrderField;
use crate::ui::components::fields::{FileField, SelectField};
use crate::ui::components::score_file::read_grids;
use crate::ui::state::Notices;
use crate::ui::words;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use std::error::Error;
use std::sync::Arc;
use web_sys::File;

const LINES_AT_ONCE: usize = 50;

#[derive(Clone, Default)]
enum Reading {
    #[default]
    NoFile,
    UnderWay,
    Refused(String),
    /// Each sheet that is a season file, by its name. There is at least one.
    Read(Vec<(String, Arc<SeasonFile>)>),
}

#[derive(Clone, Copy)]
pub struct ChosenFile {
    file: RwSignal<Option<File>, LocalStorage>,
    reading: RwSignal<Reading>,
    sheet: RwSignal<String>,
    date_order: RwSignal<Option<DateOrder>>,
}

impl ChosenFile {
    pub fn new() -> Self {
        let notices: Notices = expect_context();
        let (file, reading) = (RwSignal::new_local(None::<File>), RwSignal::default());
        Effect::new(move |_| {
            let Some(file) = file.get() else { return };
            spawn_local_scoped_with_cancellation(async move {
                let read = sheets_of(&file, notices).await;
                reading.set(match read.inspect_err(|refusal| notices.refuse(refusal)) {
                    Ok(sheets) => Reading::Read(sheets),
                    Err(refusal) => Reading::Refused(refusal.to_string()),
                });
            });
        });
        Self { file, reading, sheet: RwSignal::default(), date_order: RwSignal::default() }
    }

    pub fn is_chosen(self) -> bool {
        !matches!(*self.reading.read(), Reading::NoFile)
    }

    pub fn is_reading(self) -> bool {
        matches!(*self.reading.read(), Reading::UnderWay)
    }

    pub fn read(self) -> Option<Arc<SeasonFile>> {
        let Reading::Read(sheets) = &*self.reading.read() else { return None };
        let chosen = sheets.iter().find(|(name, _)| *name == *self.sheet.read());
        chosen.or(sheets.first()).map(|(_, file)| file.clone())
    }

    pub fn season(self, id: SeasonId, settings: Settings) -> Result<Season, Box<dyn Error>> {
        let file = self
            .read()
            .ok_or("The season file could not be read. Choose another, or remove it.")?;
        let order = self.date_order.get();
        if order.is_none() && file.asks_date_order() {
            return Err("Choose the file’s date order first.".into());
        }
        Ok(file.season(id, settings, order)?)
    }

    /// An answer holds for one file only.
    fn choose(self, file: Option<File>) {
        self.reading.set(if file.is_some() { Reading::UnderWay } else { Reading::NoFile });
        self.sheet.write().clear();
        self.date_order.set(None);
        self.file.set(file);
    }

    fn sheet_names(self) -> Vec<String> {
        let Reading::Read(sheets) = &*self.reading.read() else { return Vec::new() };
        sheets.iter().map(|(name, _)| name.clone()).collect()
    }
}

async fn sheets_of(
    file: &File,
    notices: Notices,
) -> Result<Vec<(String, Arc<SeasonFile>)>, Box<dyn Error>> {
    let pace = notices.pace();
    let mut grids: Vec<Grid> = read_grids(file, &pace).await?;
    if grids.iter().any(SeasonFile::is_one) {
        grids.retain(SeasonFile::is_one);
    } else {
        // Reading the first says what it lacks.
        grids.resize_with(1, Grid::default);
    }
    let mut sheets = Vec::new();
    for grid in &grids {
        sheets.push((grid.name.clone(), Arc::new(SeasonFile::read(grid, &pace).await?)));
    }
    Ok(sheets)
}

#[component]
pub fn FilePicker(file: ChosenFile, draft: SettingsDraft) -> impl IntoView {
    let notices: Notices = expect_context();
    let choose = move |chosen| {
        notices.say("");
        file.choose(chosen);
    };
    let state = move || {
        match &*file.reading.read() {
        Reading::NoFile => Some(("quiet", "Or start from a CSV or workbook with the columns week, team, opponent, bowler, game 1, game 2…".to_string())),
        Reading::UnderWay => Some(("quiet", "Reading…".into())),
        Reading::Refused(why) => Some(("fault", why.clone())),
        Reading::Read(_) => None,
    }
    };
    let sheet = Bound::new(move || file.sheet.get(), move |name| file.sheet.set(name));
    view! {
        <div class="teams-typed">
            <FileField label="Season file" on_file=move |chosen| choose(Some(chosen)) />
            {move || state().map(|(class, text)| view! { <p class=class>{text}</p> })}
        </div>
        <Show when=move || { file.sheet_names().len() > 1 }>
            <SelectField label="Sheet" options=Signal::derive(move || file.sheet_names()) value=sheet />
        </Show>
        {move || file.read().map(|read| view! { <Report file read draft /> })}
        <Show when=move || file.is_chosen()>
            <div class="row"><button on:click=move |_| choose(None)>"Remove the file"</button></div>
        </Show>
    }
}

#[component]
fn Report(file: ChosenFile, read: Arc<SeasonFile>, draft: SettingsDraft) -> impl IntoView {
    let (roster, unclear_date) = (read.roster(), read.unclear_date());
    let name = file.file.read_untracked().as_ref().map(File::name);
    let about = format!(
        "{} and {}. {}",
        words::count(roster.teams.len(), "team"),
        words::count(roster.bowlers.len(), "bowler"),
        if read.has_settings() {
            "Its settings are filled in below."
        } else {
            "If the season goes on, raise the number of weeks under Nights, and the rest is scheduled."
        },
    );
    let ignored = (!read.ignored().is_empty())
        .then(|| format!("Columns left out: {}.", read.ignored().join(", ")));
    let (games, unread) = (read.bowled_count(), read.unread().to_vec());
    let differences = Memo::new(move |_| {
        let settings = draft.rules().map(|rules| Settings { name: "Preview".into(), ..rules });
        let season = settings.and_then(|settings| read.season(SeasonId::default(), settings, None));
        season.map(|season| read.differences(&season.tally()))
    });
    let differences = move || {
        match differences.get() {
        Ok(none) if none.is_empty() => ().into_any(),
        Ok(lines) => view! {
            <p class="quiet">"These averages and handicaps differ from what the settings below give. The file’s are not used."</p>
            <Lines lines />
        }
        .into_any(),
        Err(refusal) => view! { <p class="fault">{refusal.to_string()}</p> }.into_any(),
    }
    };
    view! {
        <div class="panel" data-testid="import-report">
            <h2><bdi>{name}</bdi></h2>
            <p>
                <b data-testid="import-new">{games}</b> {format!(" game{}, ", words::plural(games))}
                <b data-testid="import-unread">{unread.len()}</b> {format!(" line{} not read", words::plural(unread.len()))}
            </p>
            <p class="quiet">{about} " " {ignored}</p>
            {unclear_date.map(|example| view! { <DateOrderField example order=file.date_order /> })}
            <Lines lines=unread />
            {differences}
        </div>
    }
}

#[component]
fn Lines(lines: Vec<Unread>) -> impl IntoView {
    let (shown, count) = (RwSignal::new(LINES_AT_ONCE), lines.len());
    let line =
        |unread: &Unread| view! { <li>{format!("Line {}: {}", unread.line, unread.cause)}</li> };
    view! {
        <ul class="fault">{move || lines.iter().take(shown.get()).map(line).collect_view()}</ul>
        <Show when=move || { count > shown.get() }>
            <button on:click=move |_| *shown.write() *= 4>{move || format!("Show more of the {count} lines")}</button>
        </Show>
    }
}
