//! What a file cannot tell, and the person must.

use super::pasted::WhosePasted;
use crate::format::import::{Answers, DateOrder};
use crate::store::import::{Decisions, Doubt};
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{SelectField, TextField, choices};
use crate::ui::state::DroppedFile;
use crate::ui::words;
use leptos::prelude::*;

/// More are answered all at once, or in turns.
const DOUBTS_AT_ONCE: usize = 20;
const ORDERS: [(&str, Option<DateOrder>); 3] = [
    ("", None),
    ("Month first", Some(DateOrder::MonthFirst)),
    ("Day first", Some(DateOrder::DayFirst)),
];

#[component]
pub fn WhoseGames(answers: RwSignal<Answers>) -> impl IntoView {
    let (DroppedFile(file), WhosePasted(kept)) = (expect_context(), expect_context());
    let whose = match file.read_untracked().is_some() {
        true => RwSignal::new(answers.read_untracked().whose.clone()).into(),
        false => kept,
    };
    Effect::new(move |_| answers.write().whose = whose.get());
    view! { <TextField label="Whose games" placeholder="The file has no name" value=whose /> }
}

#[component]
pub fn WhichOrder(answers: RwSignal<Answers>) -> impl IntoView {
    let order = Bound::new(
        move || {
            let chosen = ORDERS.iter().find(|(_, order)| *order == answers.read().date_order);
            chosen.map_or("", |(name, _)| name).to_string()
        },
        move |chosen| {
            let chosen = ORDERS.iter().find(|(name, _)| *name == chosen);
            answers.write().date_order = chosen.and_then(|&(_, order)| order);
        },
    );
    view! {
        <SelectField label="Date order" options=choices(&ORDERS.map(|(name, _)| name)) value=order />
        <p class="quiet">"The file’s dates do not tell month from day."</p>
    }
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
