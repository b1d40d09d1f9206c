//! One way in for a chosen file, a dropped file and pasted text: read, preview, then add.

use crate::browser::{clock, files, page};
use crate::format::Additions;
use crate::format::import::{Answers, DateOrder, Import};
use crate::ui::fields::{choices, field, typed};
use crate::ui::reactive::{all, dynamic, fixed, flag, nothing, watch, when};
use crate::ui::state::{Job, Route, app};
use crate::ui::view::View;
use crate::ui::widgets::{button, div, element, static_text, table, text, value, with_test_id};
use crate::ui::words;
use leptos::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, File};

const DATE_ORDERS: &[&str] = &["", "Month first", "Day first"];
const GAMES_PREVIEWED: usize = 8;
const UNREAD_AT_ONCE: usize = 200;

#[derive(Default)]
struct Importer {
    import: RefCell<Option<Rc<Import>>>,
    /// What the import adds, and whether it has every answer that it needs.
    preview: RefCell<Option<(Rc<Additions>, bool)>>,
    reading: Job,
    previewing: Job,
    file_was_chosen: ArcTrigger,
    was_read: ArcTrigger,
    was_previewed: ArcTrigger,
}

fn importer() -> &'static Importer {
    thread_local! {
        static IMPORTER: &'static Importer = Box::leak(Box::default());
    }
    IMPORTER.with(|importer| *importer)
}

impl Importer {
    fn import(&self) -> Option<Rc<Import>> {
        self.was_read.track();
        self.import.borrow().clone()
    }

    fn preview(&self) -> Option<(Rc<Additions>, bool)> {
        self.was_previewed.track();
        self.preview.borrow().clone()
    }

    fn set_import(&self, import: Option<Import>) {
        self.reading.stop();
        self.set_preview(None);
        self.import.replace(import.map(Rc::new));
        self.was_read.notify();
    }

    fn set_preview(&self, preview: Option<(Rc<Additions>, bool)>) {
        self.previewing.stop();
        self.preview.replace(preview);
        self.was_previewed.notify();
    }

    async fn read(&self, bytes: Result<Vec<u8>, String>) {
        let read = match bytes {
            Ok(bytes) => {
                Import::read(&bytes, &Job::pace()).await.map_err(|refusal| refusal.to_string())
            }
            Err(refusal) => Err(refusal),
        };
        match read {
            Ok(import) => self.set_import(Some(import)),
            Err(refusal) => app().notices.refuse(&refusal),
        }
    }

    fn update_preview(&'static self, answers: Answers) {
        self.set_preview(None);
        let Some((import, library)) = self.import().zip(app().shelf.library()) else { return };
        self.previewing.start(async move {
            let additions = import.additions(&library, &answers, clock::now(), &Job::pace()).await;
            self.set_preview(Some((Rc::new(additions), import.is_answered(&answers))));
        });
    }
}

fn read_file(file: File) {
    importer().file_was_chosen.notify();
    app().notices.say("");
    importer().set_import(None);
    importer().reading.start(async move {
        importer().read(load(&file).await).await;
        // Apart, since a finished reading stops this job.
        page::spawn(async {
            clock::sleep(100).await;
            page::reveal(".report");
        });
    });
}

async fn load(file: &File) -> Result<Vec<u8>, String> {
    let unreadable = "The browser could not read this file.";
    let start = files::read(file, 1024.0).await.ok_or(unreadable)?;
    Import::check_start(&start, file.size() as u64).map_err(|refusal| refusal.to_string())?;
    Ok(files::read(file, file.size()).await.ok_or(unreadable)?)
}

/// A file dropped on any screen is imported. Left to itself, the browser would leave the page for it.
pub fn listen_for_drops() {
    let files_of = |event: &web_sys::Event| {
        event
            .dyn_ref::<DragEvent>()?
            .data_transfer()
            .filter(|data| data.types().includes(&"Files".into(), 0))
    };
    page::listen(&window(), "dragover", move |event| {
        _ = files_of(&event).inspect(|_| event.prevent_default())
    });
    page::listen(&window(), "drop", move |event| {
        if let Some(file) = files_of(&event).and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            app().router.go(Route::Games);
            read_file(file);
        }
    });
}

pub fn form() -> View {
    let [pasted, whose, order] = [""; 3].map(typed);
    let has_pasted = RwSignal::new(false);
    on_cleanup(|| importer().set_import(None));
    let clear = move || {
        has_pasted.try_set(false);
        [pasted, whose].iter().for_each(|text| _ = text.try_set(String::new()));
    };
    watch(move || {
        importer().file_was_chosen.track();
        clear();
    });
    watch(move || {
        let text = pasted.get();
        let has_text = !text.trim().is_empty();
        if has_text || has_pasted.get_untracked() {
            has_pasted.set(has_text);
            app().notices.say("");
            importer().set_import(None);
        }
        if has_text {
            importer().reading.start(async {
                // Text that is still being typed would be refused at every key.
                clock::sleep(150).await;
                importer().read(Ok(text.into_bytes())).await;
            });
        }
    });
    // An answer holds for one file only.
    watch(move || {
        if importer().import().is_none() {
            order.set(String::new());
        }
    });
    watch(move || {
        let date_order = [DateOrder::MonthFirst, DateOrder::DayFirst]
            .into_iter()
            .zip(&DATE_ORDERS[1..])
            .find(|(_, name)| **name == order.get());
        importer().update_preview(Answers {
            whose: whose.get(),
            date_order: date_order.map(|(order, _)| order),
        });
    });
    let add = move || {
        let Some((additions, _)) = importer().preview() else { return };
        importer().set_preview(None);
        page::spawn(async move {
            if app().shelf.add(&additions).await {
                importer().set_import(None);
                clear();
                app().notices.say(&format!("Added {}.", words::count(additions.new_games, "game")));
                page::focus("main");
                page::reveal(".status");
            }
        });
    };
    let asks = |question: fn(&Import) -> bool| {
        move || importer().import().is_some_and(|import| question(&import))
    };
    let can_add = || {
        importer()
            .preview()
            .is_some_and(|(additions, is_answered)| is_answered && !additions.is_empty())
    };
    let report = move || {
        with_test_id(
            "div",
            "panel report",
            "import-report",
            vec![
                dynamic(counts),
                when(asks(Import::asks_whose), move || {
                    field("Whose games").placeholder(fixed("The file has no name")).text(whose)
                }),
                when(asks(Import::asks_date_order), move || {
                    all(vec![
                        field("Date order").select(choices(DATE_ORDERS), order),
                        static_text("p", "quiet", "The file’s dates do not tell month from day."),
                    ])
                }),
                dynamic(preview),
                div(
                    "row",
                    vec![button("Add games", add).class("primary").enabled(flag(can_add)).view()],
                ),
                unread(),
            ],
        )
    };
    all(vec![
        static_text(
            "p",
            "quiet",
            "A backup, a CSV or text file, or cells from a spreadsheet. Nothing is added until you say so.",
        ),
        field("Import file").file(read_file),
        field("Paste games")
            .placeholder(fixed("Ann: X 7/ 9- X -8 8/ -6 X X X81"))
            .lines(pasted, false),
        when(|| importer().import().is_some(), report),
    ])
}

fn counts() -> View {
    let Some((import, (additions, _))) = importer().import().zip(importer().preview()) else {
        return static_text("p", "", "Reading…");
    };
    let count = |test_id, count: usize, label| {
        element(
            "span",
            "",
            vec![element("b", "", vec![value(test_id, &count.to_string())]), text(label)],
        )
    };
    let mut parts = vec![
        count("import-new", additions.new_games, " new "),
        count("import-known", additions.known_games, " already stored "),
        count("import-unread", import.unread().len(), " not read "),
    ];
    let notes = [
        (additions.updated.len(), "series will be brought up to date."),
        (additions.second_copies, "series changed on both sides; both copies will be kept."),
        (additions.unreadable.len(), "unreadable series will be kept as found."),
    ];
    parts.extend(
        notes
            .iter()
            .filter(|note| note.0 > 0)
            .map(|(count, note)| static_text("span", "", &format!("{count} {note}"))),
    );
    element("p", "counts", parts)
}

fn preview() -> View {
    let Some((additions, is_answered)) =
        importer().preview().filter(|(additions, _)| additions.new_games > 0)
    else {
        return nothing();
    };
    let is_order_open =
        !is_answered && importer().import().is_some_and(|import| import.asks_date_order());
    let mut rows = vec![["Player", "Date", "Score"].map(String::from).to_vec()];
    for record in additions.added.iter().chain(&additions.updated).take(GAMES_PREVIEWED) {
        let date =
            if is_order_open { "?".into() } else { words::day(record.series.heading().date) };
        let lines = record.series.boards().flat_map(|board| board.lines);
        rows.extend(
            lines
                .take(GAMES_PREVIEWED + 1 - rows.len())
                .map(|line| vec![line.name, date.clone(), line.scratch.to_string()]),
        );
    }
    let more = additions.new_games.checked_sub(GAMES_PREVIEWED).filter(|&more| more > 0);
    all(vec![
        table("Games to add", &rows),
        static_text("p", "quiet", &more.map(|more| format!("and {more} more")).unwrap_or_default()),
    ])
}

fn unread() -> View {
    let shown = RwSignal::new(UNREAD_AT_ONCE);
    let lines = move || {
        let Some(import) = importer().import() else { return nothing() };
        let lines = import.unread().iter().take(shown.get());
        element(
            "ul",
            "unread",
            lines
                .map(|unread| {
                    static_text("li", "", &format!("Line {}: {}", unread.line, unread.cause))
                })
                .collect(),
        )
    };
    let has_more =
        move || importer().import().is_some_and(|import| import.unread().len() > shown.get());
    all(vec![
        dynamic(lines),
        when(has_more, move || {
            button("Show more lines", move || shown.set(shown.get() + UNREAD_AT_ONCE)).view()
        }),
    ])
}
