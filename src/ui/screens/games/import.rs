//! One way in for a chosen file, a dropped file and pasted text: read, preview, then add.

use crate::browser::{clock, focus};
use crate::format::import::{Answers, DateOrder, Import};
use crate::store::Additions;
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{FileField, SelectField, TextArea, TextField, choices};
use crate::ui::components::score_file::{Contents, read_file};
use crate::ui::components::table::Table;
use crate::ui::state::{DroppedFile, Notices, Shelf};
use crate::ui::words;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::error::Error;
use std::sync::Arc;
use web_sys::File;

const GAMES_PREVIEWED: usize = 8;
const UNREAD_AT_ONCE: usize = 200;

#[component]
pub fn ImportForm() -> impl IntoView {
    let (DroppedFile(file), notices): (_, Notices) = (expect_context(), expect_context());
    on_cleanup(move || file.set(None));
    let typed = RwSignal::new(String::new());
    let pasted = Bound::new(
        move || if file.read().is_some() { String::new() } else { typed.get() },
        move |text| {
            file.set(None);
            typed.set(text);
        },
    );
    let import = LocalResource::new(move || {
        let (file, text) = (file.get(), pasted.get());
        async move {
            if file.is_none() && text.trim().is_empty() {
                return None;
            }
            notices.say("");
            notices.or_refuse(read(file, text, notices).await).map(Arc::new)
        }
    });
    let report = move || {
        let import = import.get().flatten()?;
        Some(view! { <Report import on_added=move || pasted.set(String::new()) /> })
    };
    view! {
        <style>{include_str!("../../../../style/import.css")}</style>
        <p class="quiet">"A backup, a CSV or text file, or cells from a spreadsheet. Nothing is added until you say so."</p>
        <FileField label="Import file" on_file=move |chosen| file.set(Some(chosen)) />
        <TextArea label="Paste games" placeholder="Ann: X 7/ 9- X -8 8/ -6 X X X81" value=pasted />
        {report}
    }
}

async fn read(
    file: Option<File>,
    text: String,
    notices: Notices,
) -> Result<Import, Box<dyn Error>> {
    let pace = notices.pace();
    let contents = match file {
        Some(file) => read_file(&file, &pace).await?,
        None => {
            // Text that is still being typed would be refused at every key.
            clock::sleep(150).await;
            Contents::Text(text)
        }
    };
    Ok(match contents {
        Contents::Text(text) => Import::of_text(&text, &pace).await?,
        Contents::Sheets(sheets) => {
            let sheets: Vec<_> = sheets.into_iter().map(Arc::new).collect();
            Import::of_grid(&sheets[Import::likeliest_sheet(&sheets)], &pace).await?
        }
    })
}

/// An answer holds for one file only, and goes with its report.
#[component]
fn Report(import: Arc<Import>, #[prop(into)] on_added: Callback<()>) -> impl IntoView {
    let (shelf, notices): (Shelf, Notices) = (expect_context(), expect_context());
    let (asks_whose, asks_order, unread) =
        (import.asks_whose(), import.asks_date_order(), import.unread().len());
    let import = StoredValue::new(import);
    let [whose, order] = [(); 2].map(|()| RwSignal::new(String::new()));
    let answers = Memo::new(move |_| Answers {
        whose: whose.get(),
        date_order: match order.read().as_str() {
            "Month first" => Some(DateOrder::MonthFirst),
            "Day first" => Some(DateOrder::DayFirst),
            _ => None,
        },
    });
    let is_adding = RwSignal::new(false);
    let previewed = LocalResource::new(move || {
        let (library, answers, import) = (shelf.library(), answers.get(), import.get_value());
        let is_wanted = !is_adding.get();
        async move {
            let library = library.filter(|_| is_wanted)?;
            let additions =
                import.additions(&library, &answers, clock::now(), &notices.pace()).await;
            Some((Arc::new(additions), answers))
        }
    });
    let additions = move || {
        previewed.get()?.filter(|(_, of)| *of == answers.get()).map(|(additions, _)| additions)
    };
    let is_answered = move || import.read_value().is_answered(&answers.read());
    let add = move |_| {
        let Some(additions) = additions().filter(|_| !is_adding.get()) else { return };
        is_adding.set(true);
        spawn_local(async move {
            if shelf.add(&additions).await.is_some() {
                on_added.try_run(());
                notices.say(&format!("Added {}.", words::count(additions.new_games, "game")));
                window().scroll_to_with_x_and_y(0.0, 0.0);
            } else {
                is_adding.set(false);
            }
        });
    };
    let panel = NodeRef::<Div>::new();
    Effect::new(move |_| additions().and(panel.get()).inspect(|panel| focus::reveal(panel)));
    view! {
        <div node_ref=panel class="panel report" data-testid="import-report">
            {move || match additions() {
                Some(additions) => view! { <Counts additions unread /> }.into_any(),
                None => view! { <p>"Reading…"</p> }.into_any(),
            }}
            <Show when=move || asks_whose>
                <TextField label="Whose games" placeholder="The file has no name" value=whose />
            </Show>
            <Show when=move || asks_order>
                <SelectField label="Date order" options=choices(&["", "Month first", "Day first"]) value=order />
                <p class="quiet">"The file’s dates do not tell month from day."</p>
            </Show>
            {move || {
                let additions = additions().filter(|additions| additions.new_games > 0)?;
                Some(view! { <Preview additions is_order_open=asks_order && !is_answered() /> })
            }}
            <div class="row">
                <button
                    class="primary"
                    disabled=move || is_adding.get() || !is_answered() || additions().is_none_or(|all| all.is_empty())
                    on:click=add
                >
                    "Add games"
                </button>
            </div>
            <UnreadLines import />
        </div>
    }
}

#[component]
fn Counts(additions: Arc<Additions>, unread: usize) -> impl IntoView {
    let notes = [
        (additions.updated.len(), "series will be brought up to date."),
        (additions.second_copies, "series changed on both sides; both copies will be kept."),
        (additions.unreadable.len(), "unreadable series will be kept as found."),
    ];
    let notes = notes.into_iter().filter(|&(count, _)| count > 0);
    view! {
        <p class="counts">
            <span><b data-testid="import-new">{additions.new_games}</b> " new "</span>
            <span><b data-testid="import-known">{additions.known_games}</b> " already stored "</span>
            <span><b data-testid="import-unread">{unread}</b> " not read "</span>
            {notes.map(|(count, note)| view! { <span>{format!("{count} {note}")}</span> }).collect_view()}
        </p>
    }
}

#[component]
fn Preview(additions: Arc<Additions>, is_order_open: bool) -> impl IntoView {
    let mut rows = vec![choices(&["Player", "Date", "Score"])];
    for record in additions.added.iter().chain(&additions.updated).take(GAMES_PREVIEWED) {
        let date =
            if is_order_open { "?".into() } else { words::day(record.series.heading().date) };
        let lines = record.series.boards().flat_map(|board| board.lines);
        let lines = lines.take(GAMES_PREVIEWED + 1 - rows.len());
        rows.extend(lines.map(|line| vec![line.name, date.clone(), line.scratch.to_string()]));
    }
    let more = additions.new_games.saturating_sub(GAMES_PREVIEWED);
    view! {
        <Table name="Games to add" rows />
        <p class="quiet">{(more > 0).then(|| format!("and {more} more"))}</p>
    }
}

#[component]
fn UnreadLines(import: StoredValue<Arc<Import>>) -> impl IntoView {
    let shown = RwSignal::new(UNREAD_AT_ONCE);
    let lines = move || {
        let import = import.read_value();
        let lines = import.unread().iter().take(shown.get());
        lines
            .map(|unread| view! { <li>{format!("Line {}: {}", unread.line, unread.cause)}</li> })
            .collect_view()
    };
    view! {
        <ul class="unread">{lines}</ul>
        <Show when=move || { import.read_value().unread().len() > shown.get() }>
            <button on:click=move |_| *shown.write() += UNREAD_AT_ONCE>"Show more lines"</button>
        </Show>
    }
}
