//! The report on one file: its columns, its questions, what it would store, and the button that does.

use super::columns::{ColumnChoices, ColumnRoles};
use super::findings::{Counts, FirstGames, UnreadLines};
use super::notes::{NameChoices, NewNames, UnclearLines};
use super::pasted::{LeftUnread, Pasted};
use super::questions::{EarlierImport, LAST_WHOSE, WhoseGames};
use crate::browser::{clock, focus};
use crate::format::import::{Answers, Certainty, Import, Role};
use crate::format::season::SeasonFile;
use crate::format::{FormatError, Library, Pace};
use crate::store::Choices;
use crate::store::import::{Decisions, ImportPlan};
use crate::ui::components::backup::LAST_BACKUP;
use crate::ui::components::bound::Bound;
use crate::ui::components::date_order::DateOrderField;
use crate::ui::components::merge::MergePreview;
use crate::ui::state::{DroppedFile, LastImport, LibrarySession, Notices};
use crate::ui::words;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::sync::Arc;

/// All that the person has said about a file.
#[derive(Clone, PartialEq)]
struct Said {
    roles: Vec<Role>,
    answers: Answers,
    decisions: Decisions,
}

/// A plan with all that it was made from, so that one which is out of date is never stored.
#[derive(Clone)]
struct Planned {
    said: Said,
    library: Arc<Library>,
    import: Arc<Import>,
    plan: Arc<ImportPlan>,
}

#[component]
pub fn Report(import: Arc<Import>) -> impl IntoView {
    let (all_games, notices): (LibrarySession, Notices) = (expect_context(), expect_context());
    let table = import.table().cloned();
    let is_season = table.as_ref().is_some_and(|table| SeasonFile::is_one(table.grid()));
    let columns = ColumnRoles::of(table.as_ref());
    let (answers, decisions) = (RwSignal::<Answers>::default(), RwSignal::<Decisions>::default());
    // Under a proposal the names may be in a column that is not set yet.
    if columns.is_confirmed.get_untracked() {
        answers.write().whose = LAST_WHOSE.get().unwrap_or_default();
    }
    let unclear_lines = import.unclear_lines().to_vec();
    let choices = RwSignal::<Choices>::default();
    let said = Memo::new(move |_| {
        let mut decisions = decisions.get();
        decisions.choices = choices.get();
        Said { roles: columns.roles.get(), answers: answers.get(), decisions }
    });
    let read = LocalResource::new(move || {
        let (import, roles) = (import.clone(), columns.roles.get());
        async move { (under(import, &roles, &notices.pace()).await, roles) }
    });
    Effect::new(move |_| match read.get() {
        Some((Err(refusal), _)) => notices.refuse(refusal),
        Some((Ok(_), _)) if !columns.is_confirmed.get_untracked() => notices.say(""),
        _ => {}
    });
    let is_adding = RwSignal::new(false);
    let planned = LocalResource::new(move || {
        let (read, library, said) = (read.get(), all_games.library(), said.get());
        let is_wanted = !is_adding.get();
        async move {
            let (import, _) = read.filter(|(_, roles)| is_wanted && *roles == said.roles)?;
            let (import, library, pace) = (import.ok()?, library?, notices.pace());
            let plan = import.plan(&library, &said.answers, &said.decisions, clock::now(), &pace);
            Some(Planned { plan: Arc::new(plan.await), said, library, import })
        }
    });
    // The last one stays in view while the next is made, so that nothing jumps.
    let shown = Memo::new_with_compare(
        move |last: Option<&Option<Planned>>| {
            let is_read = !matches!(read.get(), Some((Err(_), _)));
            planned.get().flatten().or(last.cloned().flatten()).filter(|_| is_read)
        },
        |_, _| true,
    );
    let names =
        Memo::new(move |_| match shown.get().filter(|shown| shown.import.table().is_none()) {
            Some(Planned { import, library, said, .. }) => {
                import.new_names(&library.names(), &said.answers)
            }
            None => Vec::new(),
        });
    let new_names = NewNames { names, confirmed: RwSignal::default() };
    let ready = Signal::derive(move || {
        let said = said.get();
        let Planned { said: of, library, import, plan } = planned.get()??;
        let is_current = of == said && Arc::ptr_eq(&library, &all_games.library()?);
        let is_answered = columns.is_confirmed.get()
            && new_names.are_confirmed()
            && import.is_answered(&of.answers);
        (is_current && is_answered && plan.is_settled() && !plan.additions.is_empty())
            .then_some(plan)
    });
    let asks = move |asks: fn(&Import) -> bool| {
        Memo::new(move |_| shown.read().as_ref().is_some_and(|shown| asks(&shown.import)))
    };
    let (asks_whose, asks_order) = (asks(Import::asks_whose), asks(Import::asks_date_order));
    let is_summary =
        asks(|import| import.table().is_some_and(|table| table.certainty() == Certainty::Summary));
    let unclear_date = Memo::new(move |_| shown.get()?.import.unclear_date());
    let order = Bound::from(answers).part(|answers| &mut answers.date_order);
    let future = move || {
        let Planned { import, said, .. } = shown.get()?;
        let (line, date) = import.future_date(words::today()?, &said.answers)?;
        let note = format!("Line {line} has a date in the future: {}.", words::day(Some(date)));
        Some(view! { <p data-testid="import-future">{note}</p> })
    };
    let LeftUnread(left_unread) = expect_context();
    let on_added = Callback::new(move |()| {
        let Some(Planned { import, said, library, .. }) = shown.get_untracked() else { return };
        let backup = import.backup();
        if let Some(time) =
            backup.and_then(|file| library.last_backup_with(file, LAST_BACKUP.time()))
        {
            LAST_BACKUP.set(&time.to_string());
        }
        left_unread.set(import.unread().to_vec());
        if import.asks_whose() {
            LAST_WHOSE.set(&said.answers.whose);
        }
    });
    let waits_for = move || match shown.get() {
        _ if !columns.is_confirmed.get() => "Confirm the columns first.",
        Some(shown)
            if !shown.import.is_answered(&shown.said.answers) || !shown.plan.is_settled() =>
        {
            "Answer the questions above first."
        }
        _ if !new_names.are_confirmed() => "Confirm the names first.",
        Some(shown) if shown.plan.additions.is_empty() => "There is nothing to add.",
        _ => "",
    };
    let counts = move || match shown.get() {
        Some(shown) => {
            view! { <Counts plan=shown.plan unread=shown.import.unread().len() /> }.into_any()
        }
        None if matches!(read.get(), Some((Err(_), _))) => ().into_any(),
        None => view! { <p>"Reading…"</p> }.into_any(),
    };
    let first_games = move || {
        let Planned { plan, said, .. } =
            shown.get().filter(|shown| !shown.plan.first_games.is_empty())?;
        Some(
            view! { <FirstGames plan is_order_open=asks_order.get() && said.answers.date_order.is_none() /> },
        )
    };
    let panel = reveal_once(move || shown.read().is_some());
    view! {
        <div node_ref=panel class="panel report" data-testid="import-report">
            {is_season.then(|| view! {
                <p>"This looks like a league’s season. To get standings, choose it under Leagues instead. Its games count in statistics from there, so do not add them in both places."</p>
            })}
            {table.map(|table| view! { <ColumnChoices table columns /> })}
            {counts}
            <Show when=move || is_summary.get()>
                <p>"This table holds totals, averages or standings, and no single games. Tenpin works those out from games, so choose a file that has each game’s score."</p>
            </Show>
            <Show when=move || asks_whose.get()><WhoseGames answers /></Show>
            {move || unclear_date.get().map(|example| view! { <DateOrderField example order /> })}
            <UnclearLines lines=unclear_lines answers />
            <NameChoices new_names answers />
            <EarlierImport plan=Signal::derive(move || Some(shown.get()?.plan)) decisions />
            <MergePreview additions=Signal::derive(move || Some(shown.get()?.plan.additions.clone())) choices />
            {first_games}
            {future}
            {move || Some(view! { <UnreadLines lines=shown.get()?.import.unread().to_vec() /> })}
            <div class="row">
                <AddButton ready is_adding on_added />
                <span class="quiet">{waits_for}</span>
            </div>
        </div>
    }
}

/// The file as it reads under the roles in the selects.
async fn under(
    import: Arc<Import>,
    roles: &[Role],
    pace: &Pace,
) -> Result<Arc<Import>, FormatError> {
    match import.table() {
        Some(table) if import.asks_columns() || table.roles() != roles => {
            import.with_roles(roles, pace).await.map(Arc::new)
        }
        _ => Ok(import),
    }
}

/// Brings a file's report into view when it is first filled. Text that is being typed stays in view.
fn reveal_once(is_filled: impl Fn() -> bool + 'static) -> NodeRef<Div> {
    let (panel, DroppedFile(file)) = (NodeRef::<Div>::new(), expect_context());
    Effect::new(move |is_done: Option<bool>| {
        let is_due = || is_filled() && file.read_untracked().is_some();
        is_done == Some(true)
            || panel.get().filter(|_| is_due()).inspect(|panel| focus::reveal(panel)).is_some()
    });
    panel
}

#[component]
fn AddButton(
    ready: Signal<Option<Arc<ImportPlan>>>,
    is_adding: RwSignal<bool>,
    on_added: Callback<()>,
) -> impl IntoView {
    let (all_games, notices): (LibrarySession, Notices) = (expect_context(), expect_context());
    let (Pasted(pasted), LastImport(last)) = (expect_context(), expect_context());
    let add = move |_| {
        let Some(plan) = ready.get().filter(|_| !is_adding.get()) else { return };
        is_adding.set(true);
        spawn_local(async move {
            let Some(undo) = all_games.add(&plan.additions).await else {
                return is_adding.set(false);
            };
            last.set(Some(undo));
            notices.say(&added(&plan));
            // The person may have chosen the next file meanwhile, or left the screen.
            if !is_adding.is_disposed() {
                on_added.run(());
                pasted.set(String::new());
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        });
    };
    view! {
        <button class="primary" disabled=move || is_adding.get() || ready.read().is_none() on:click=add>
            "Add games"
        </button>
    }
}

fn added(plan: &ImportPlan) -> String {
    let mut sentence = format!("Added {}", words::count(plan.new_games(), "game"));
    let leagues = plan.additions.leagues.len() + plan.additions.shared.len();
    if leagues > 0 {
        sentence += &format!(" and {}", words::count(leagues, "league"));
    }
    if !plan.additions.events.is_empty() {
        sentence += &format!(" and {}", words::count(plan.additions.events.len(), "event"));
    }
    if plan.removed_games > 0 {
        sentence += &format!(", removed {}", plan.removed_games);
    }
    match plan.additions.corrected_games {
        0 => format!("{sentence}."),
        corrected => format!("{sentence}, and corrected {corrected}."),
    }
}
