//! What each column of a table is taken for, shown over its first cells, for the person to set right.

use crate::browser::storage::Note;
use crate::format::import::{Certainty, Role, Table};
use crate::store::import::Layouts;
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::SelectField;
use leptos::prelude::*;

const LAYOUTS: Note = Note::Lasting("layouts");
const ROWS_SHOWN: usize = 3;
const LETTERS_SHOWN: usize = 40;

/// The roles in the selects.
#[derive(Clone, Copy)]
pub struct ColumnRoles {
    pub roles: RwSignal<Vec<Role>>,
    /// Whether games may be stored under them.
    pub is_confirmed: RwSignal<bool>,
    is_remembered: bool,
}

impl ColumnRoles {
    /// The roles that were confirmed for this header, or else the table's own.
    pub fn of(table: Option<&Table>) -> Self {
        let layouts = layouts();
        let remembered = table.and_then(|table| layouts.recall(table));
        let is_proposed = table.is_some_and(|table| table.certainty() == Certainty::Proposed);
        let roles = remembered.map(<[Role]>::to_vec).or_else(|| table.map(Table::roles));
        Self {
            roles: RwSignal::new(roles.unwrap_or_default()),
            is_confirmed: RwSignal::new(remembered.is_some() || !is_proposed),
            is_remembered: remembered.is_some(),
        }
    }
}

fn layouts() -> Layouts {
    Layouts::read(&LAYOUTS.get().unwrap_or_default())
}

#[component]
pub fn ColumnChoices(table: Table, columns: ColumnRoles) -> impl IntoView {
    let is_asked = !columns.is_confirmed.get_untracked();
    let count = columns.roles.read_untracked().len();
    let choices: Vec<_> =
        (0..count).map(|index| view! { <Column table=table.clone() index columns /> }).collect();
    let confirm = move |_| {
        let mut layouts = layouts();
        layouts.remember(&table, &columns.roles.read());
        // Where it cannot be kept, the next file asks again.
        LAYOUTS.set(&layouts.write());
        columns.is_confirmed.set(true);
    };
    // The button stays, so that a second tap lands on nothing else.
    let form = view! {
        <div class="column-choices">{choices}</div>
        <div class="row">
            <button class:primary=move || !columns.is_confirmed.get() on:click=confirm>"Use these columns"</button>
        </div>
    };
    if is_asked {
        return view! {
            <p>"Tenpin is not sure of these columns. Check them, and set any others that should be read."</p>
            {form}
        }
        .into_any();
    }
    let summary = if columns.is_remembered { "Columns, as you last set them" } else { "Columns" };
    view! {
        <details>
            <summary>{summary}</summary>
            {form}
        </details>
    }
    .into_any()
}

#[component]
fn Column(table: Table, index: usize, columns: ColumnRoles) -> impl IntoView {
    let ColumnRoles { roles, is_confirmed, .. } = columns;
    let choices = table.choices(index);
    let options: Vec<String> = choices.iter().map(|role| role.name().into()).collect();
    let value = Bound::new(
        move || roles.read()[index].name().to_string(),
        move |name| {
            if let Some(&role) = choices.iter().find(|role| role.name() == name) {
                roles.write()[index] = role;
                is_confirmed.set(false);
            }
        },
    );
    let start = |cell: &str| cell.chars().take(LETTERS_SHOWN).collect::<String>();
    let heading =
        table.header().map(|header| view! { <b dir="auto">{start(header.cell(index))}</b> });
    // A title or a date may stand alone on its row.
    let rows = table.rows().iter().filter(|row| row.filled().count() > 1);
    let cells =
        rows.take(ROWS_SHOWN).map(|row| view! { <span dir="auto">{start(row.cell(index))}</span> });
    let is_unset = table.is_unset(index);
    let unset_after = (index + 1..).take_while(|&next| table.is_unset(next)).count();
    // Scores and frames come in runs of columns, which one tap should set.
    let followers = Memo::new(move |_| {
        let roles = roles.read();
        let comes_in_runs = matches!(roles[index], Role::Score | Role::PlayerScores | Role::Frames);
        let next = roles[index + 1..].iter().take(if comes_in_runs { unset_after } else { 0 });
        next.take_while(|&&role| role == Role::Ignore).count()
    });
    let set_followers = move |_| {
        let (role, count) = (roles.read()[index], followers.get());
        roles.write()[index + 1..][..count].fill(role);
        is_confirmed.set(false);
    };
    view! {
        <div class="column" class:ignored=move || !is_unset && roles.read()[index] == Role::Ignore>
            <SelectField label=format!("Column {}", index + 1) options value />
            {heading}
            {cells.collect_view()}
            <Show when=move || { followers.get() > 1 }>
                <button on:click=set_followers>{move || format!("Same for the next {}", followers.get())}</button>
            </Show>
        </div>
    }
}
