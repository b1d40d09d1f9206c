//! What a file cannot tell, and the person must.

use super::pasted::WhosePasted;
use crate::browser::storage::Note;
use crate::format::import::Answers;
use crate::store::import::{Decisions, Doubt, ImportPlan};
use crate::ui::components::fields::TextField;
use crate::ui::state::DroppedFile;
use leptos::prelude::*;
use std::sync::Arc;

const NIGHTS_LISTED: usize = 20;
/// The last answer to `Whose games` that games were stored under.
pub const LAST_WHOSE: Note = Note::Lasting("whose");

#[component]
pub fn WhoseGames(answers: RwSignal<Answers>) -> impl IntoView {
    let (DroppedFile(file), WhosePasted(kept)) = (expect_context(), expect_context());
    let whose = if file.read_untracked().is_some() { RwSignal::default().into() } else { kept };
    if whose.value.read_untracked().is_empty() {
        whose.set(answers.read_untracked().whose.clone());
    }
    Effect::new(move |_| answers.write().whose = whose.get());
    view! { <TextField label="Whose games" placeholder="The file has no name" value=whose /> }
}

/// What only the person can say about a file that was imported before, or may have been.
#[component]
pub fn EarlierImport(
    plan: Signal<Option<Arc<ImportPlan>>>,
    decisions: RwSignal<Decisions>,
) -> impl IntoView {
    let doubt = Memo::new(move |_| {
        let Doubt { stored, in_file, .. } = plan.get()?.doubt.clone()?;
        Some((stored, in_file))
    });
    let left = Memo::new(move |_| plan.get().map(|plan| plan.left.clone()).unwrap_or_default());
    let deleted =
        Memo::new(move |_| plan.get().map(|plan| plan.deleted.clone()).unwrap_or_default());
    view! {
        {move || doubt.get().map(|(stored, in_file)| view! { <SameOrOther stored in_file decisions /> })}
        <Listed
            id="import-left"
            legend="No longer in the file, or in a line that was not read"
            label="Remove these games"
            nights=left
            decisions
            decision=|decisions| &mut decisions.removes_left
        />
        <Listed
            id="import-deleted"
            legend="Imported before, and deleted here"
            label="Add these games again"
            nights=deleted
            decisions
            decision=|decisions| &mut decisions.restores_deleted
        />
    }
}

#[component]
fn SameOrOther(
    stored: Vec<String>,
    in_file: Vec<String>,
    decisions: RwSignal<Decisions>,
) -> impl IntoView {
    let answer = move |label: &'static str, is_same| {
        view! {
            <label>
                <input
                    type="radio"
                    name="same-file"
                    prop:checked=move || decisions.read().is_same == Some(is_same)
                    on:change=move |_| decisions.write().is_same = Some(is_same)
                />
                {label}
            </label>
        }
    };
    view! {
        <fieldset class="doubt" data-testid="import-question">
            <legend>"Are these the same games?"</legend>
            <p>"Stored:"</p>
            <Nights nights=stored />
            <p>"In the file:"</p>
            <Nights nights=in_file />
            {answer("The same games: bring them up to date", true)}
            {answer("Other games: keep both", false)}
        </fieldset>
    }
}

/// Games that stay as they are, unless the box is ticked.
#[component]
fn Listed(
    id: &'static str,
    legend: &'static str,
    label: &'static str,
    nights: Memo<Vec<String>>,
    decisions: RwSignal<Decisions>,
    decision: fn(&mut Decisions) -> &mut bool,
) -> impl IntoView {
    view! {
        <Show when=move || !nights.read().is_empty()>
            <fieldset class="doubt" data-testid=id>
                <legend>{legend}</legend>
                {move || view! { <Nights nights=nights.get() /> }}
                <label>
                    <input
                        type="checkbox"
                        prop:checked=move || *decision(&mut decisions.get())
                        on:change=move |event| *decision(&mut decisions.write()) = event_target_checked(&event)
                    />
                    {label}
                </label>
            </fieldset>
        </Show>
    }
}

#[component]
fn Nights(nights: Vec<String>) -> impl IntoView {
    let more = nights.len().saturating_sub(NIGHTS_LISTED);
    let nights = nights.into_iter().take(NIGHTS_LISTED);
    view! {
        <ul>
            {nights.map(|night| view! { <li><bdi>{night}</bdi></li> }).collect_view()}
            {(more > 0).then(|| view! { <li>{format!("and {more} more")}</li> })}
        </ul>
    }
}
