//! From what was chosen or pasted to an [`Import`]. Each file and each sheet gets components of its
//! own, so that no answer and no result outlives what it was for.

use super::findings::UnreadLines;
use super::pasted::{LeftUnread, Pasted};
use super::report::Report;
use crate::browser::clock;
use crate::format::import::{Import, Sheets, plain_text};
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
    Workbook(Vec<Sheets>),
}

#[component]
pub fn Reading() -> impl IntoView {
    let (DroppedFile(file), Pasted(pasted)) = (expect_context(), expect_context());
    let LeftUnread(unread) = expect_context();
    let report = move || match (file.get(), pasted.get()) {
        (None, text) if text.trim().is_empty() => {
            let lines = unread.get();
            view! {
                <div class="panel report" data-testid="import-report">
                    <p>"Lines that the last import did not read: " <b data-testid="import-unread">{lines.len()}</b></p>
                    <UnreadLines lines />
                </div>
            }
            .into_any()
        }
        (file, text) => view! { <Offer file text /> }.into_any(),
    };
    view! {
        <style>{include_str!("../../../../../style/import.css")}</style>
        <p class="quiet">{move || file.get().map(|file| view! { <bdi>{file.name()}</bdi> })}</p>
        {report}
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
        notices.say("");
        Some(open(file, &text, &notices.pace()).await.map_err(|refusal| refusal.to_string()))
    });
    Effect::new(move |_| {
        opened.get().flatten().and_then(|opened| notices.or_refuse(opened)).is_some()
    });
    move || match opened.get().flatten() {
        None => view! { <p class="quiet waiting">"Reading…"</p> }.into_any(),
        Some(Ok(Opened::Text(import))) => view! { <Report import /> }.into_any(),
        Some(Ok(Opened::Workbook(choices))) => view! { <Workbook choices /> }.into_any(),
        Some(Err(_)) => ().into_any(),
    }
}

async fn open(file: Option<File>, pasted: &str, pace: &Pace) -> Result<Opened, Box<dyn Error>> {
    let text = match file {
        Some(file) => match read_file(&file, pace).await? {
            Contents::Text(text) => text,
            Contents::Sheets(grids) => return Ok(Opened::Workbook(Sheets::choices(grids))),
        },
        None => {
            Import::check_start(pasted.trim_start().as_bytes(), pasted.len() as u64)?;
            plain_text(pasted.as_bytes()).unwrap_or(Err(FormatError::NotText))?
        }
    };
    Ok(Opened::Text(Arc::new(Import::of_text(&text, pace).await?)))
}

#[component]
fn Workbook(choices: Vec<Sheets>) -> impl IntoView {
    let names: Vec<String> = choices.iter().map(|sheets| sheets.name.clone()).collect();
    let likeliest = choices.iter().find(|sheets| sheets.is_likeliest);
    let chosen = RwSignal::new(likeliest.map(|sheets| sheets.name.clone()).unwrap_or_default());
    let sheet = move || {
        let sheets = choices.iter().find(|sheets| sheets.name == *chosen.read())?.clone();
        let is_read = |other: &Sheets| {
            other.grids.iter().any(|grid| sheets.grids.iter().any(|read| Arc::ptr_eq(read, grid)))
        };
        let others = choices.iter().filter(|other| other.grids.len() == 1 && !is_read(other));
        let others: Vec<&str> = others.map(|other| other.name.as_str()).collect();
        let note = (!others.is_empty()).then(|| format!("Sheets left out: {}.", others.join(", ")));
        Some(view! {
            <p class="quiet" dir="auto">{note}</p>
            <ChosenSheets sheets />
        })
    };
    view! {
        {(names.len() > 1).then(|| view! { <SelectField label="Sheet" options=names value=chosen /> })}
        {sheet}
    }
}

#[component]
fn ChosenSheets(sheets: Sheets) -> impl IntoView {
    let notices: Notices = expect_context();
    let read = LocalResource::new(move || {
        let sheets = sheets.clone();
        async move {
            notices.say("");
            Import::of_sheets(&sheets, &notices.pace()).await.map(Arc::new)
        }
    });
    Effect::new(move |_| read.get().and_then(|read| notices.or_refuse(read)).is_some());
    move || Some(view! { <Report import=read.get()?.ok()? /> })
}
