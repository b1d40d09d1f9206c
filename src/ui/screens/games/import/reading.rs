//! From what was chosen or pasted to an [`Import`]. Each file and each sheet gets components of its
//! own, so that no answer and no result outlives what it was for.

use super::pasted::Pasted;
use super::report::Report;
use crate::browser::clock;

use crate::format::import::{Grid, Import, plain_text};
use crate::format::{FormatError, Pace};
use crate::ui::components::fields::SelectField;
use crate::ui::components::score_file::{Contents, read_file};
use crate::ui::state::{DroppedFile, Notices};
use leptos::prelude::*;
use std::error::Error;
use std::sync::Arc;
use web_sys::File;

/// Text that is still being typed would be refused at every key.
const TYPING_PAUSE_MS: u32 = 150;

#[derive(Clone)]
enum Opened {
    Text(Arc<Import>),
    Workbook(Vec<Arc<Grid>>),
}

#[component]
pub fn Reading() -> impl IntoView {
    let (DroppedFile(file), Pasted(pasted)) = (expect_context(), expect_context());
    view! {
        <style>{include_str!("../../../../../style/import.css")}</style>
        <p class="quiet">{move || file.get().map(|file| view! { <bdi>{file.name()}</bdi> })}</p>
        {move || view! { <Offer file=file.get() text=pasted.get() /> }}
    }
}

#[component]
fn Offer(file: Option<File>, text: String) -> impl IntoView {
    let notices: Notices = expect_context();
    let offer = StoredValue::new_local((file, text));
    let opened = LocalResource::new(move || async move {
        if offer.try_with_value(|(file, _)| file.is_none())? {
            clock::sleep(TYPING_PAUSE_MS).await;
        }
        let (file, text) = offer.try_get_value()?;
        if file.is_none() && text.trim().is_empty() {
            return None;
        }
        notices.say("");
        Some(open(file, &text, &notices.pace()).await.map_err(|refusal| refusal.to_string()))
    });
    Effect::new(move |_| {
        opened.get().flatten().and_then(|opened| notices.or_refuse(opened)).is_some()
    });
    move || match opened.get().flatten() {
        None => view! { <p class="quiet waiting">"Reading…"</p> }.into_any(),
        Some(Ok(Opened::Text(import))) => view! { <Report import /> }.into_any(),
        Some(Ok(Opened::Workbook(sheets))) => view! { <Workbook sheets /> }.into_any(),
        Some(Err(_)) => ().into_any(),
    }
}

async fn open(file: Option<File>, pasted: &str, pace: &Pace) -> Result<Opened, Box<dyn Error>> {
    let text = match file {
        Some(file) => match read_file(&file, pace).await? {
            Contents::Text(text) => text,
            Contents::Sheets(sheets) => {
                return Ok(Opened::Workbook(sheets.into_iter().map(Arc::new).collect()));
            }
        },
        None => {
            Import::check_start(pasted.trim_start().as_bytes(), pasted.len() as u64)?;
            plain_text(pasted.as_bytes()).unwrap_or(Err(FormatError::NotText))?
        }
    };
    Ok(Opened::Text(Arc::new(Import::of_text(&text, pace).await?)))
}

#[component]
fn Workbook(sheets: Vec<Arc<Grid>>) -> impl IntoView {
    let names: Vec<String> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    let chosen = RwSignal::new(names[Import::likeliest_sheet(&sheets)].clone());
    let sheet = move || {
        let grid = sheets.iter().find(|sheet| sheet.name == *chosen.read())?.clone();
        Some(view! { <Sheet grid /> })
    };
    view! {
        {(names.len() > 1).then(|| view! { <SelectField label="Sheet" options=names value=chosen /> })}
        {sheet}
    }
}

#[component]
fn Sheet(grid: Arc<Grid>) -> impl IntoView {
    let notices: Notices = expect_context();
    let read = LocalResource::new(move || {
        let grid = grid.clone();
        async move {
            notices.say("");
            Import::of_grid(&grid, &notices.pace()).await.map(Arc::new)
        }
    });
    Effect::new(move |_| read.get().and_then(|read| notices.or_refuse(read)).is_some());
    move || Some(view! { <Report import=read.get()?.ok()? /> })
}
