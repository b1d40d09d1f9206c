//! What a file cannot tell, and the person must.

use super::pasted::WhosePasted;
use crate::browser::storage::Note;
use crate::format::import::Answers;
use crate::store::import::{Decisions, Doubt};
use crate::ui::components::fields::TextField;
use crate::ui::state::DroppedFile;
use crate::ui::words;
use leptos::prelude::*;

/// More are answered all at once, or in turns.
const DOUBTS_AT_ONCE: usize = 20;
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

/// Asks of each stored series whether the file's games are its own.
#[component]
pub fn Doubts(doubts: Memo<Vec<Doubt>>, decisions: RwSignal<Decisions>) -> impl IntoView {
    let shown = RwSignal::new(DOUBTS_AT_ONCE);
    let settle_all = move |is_same| {
        let doubts = doubts.get();
        decisions.update(|it| doubts.iter().for_each(|doubt| it.settle(doubt, is_same)));
    };
    view! {
        <For
            each=move || { doubts.read().iter().take(shown.get()).cloned().collect::<Vec<_>>() }
            key=|doubt| (doubt.series, doubt.in_file.clone())
            children=move |doubt| view! { <Question doubt decisions /> }
        />
        <Show when=move || { doubts.read().len() > 1 }>
            <div class="row">
                <button on:click=move |_| settle_all(true)>"All are the same"</button>
                <button on:click=move |_| settle_all(false)>"All are others"</button>
                <Show when=move || { doubts.read().len() > shown.get() }>
                    <button on:click=move |_| *shown.write() += DOUBTS_AT_ONCE>"Show more questions"</button>
                </Show>
            </div>
        </Show>
    }
}

#[component]
fn Question(doubt: Doubt, decisions: RwSignal<Decisions>) -> impl IntoView {
    let answer = |label: &'static str, is_same| {
        let (doubt, series) = (doubt.clone(), doubt.series);
        view! {
            <label>
                <input
                    type="radio"
                    name=format!("doubt-{series}")
                    prop:checked=move || decisions.read().is_same(series) == Some(is_same)
                    on:change=move |_| decisions.write().settle(&doubt, is_same)
                />
                {label}
            </label>
        }
    };
    view! {
        <fieldset class="doubt" data-testid="import-question">
            <legend>"Is this the same series?"</legend>
            <p>{format!("Stored ({}): ", words::day(doubt.date))} <bdi>{doubt.stored.clone()}</bdi></p>
            <p>"In the file: " <bdi>{doubt.in_file.clone()}</bdi></p>
            {answer("The same games: bring them up to date", true)}
            {answer("Other games: keep both", false)}
        </fieldset>
    }
}
