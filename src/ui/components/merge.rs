//! What a merge will do, the choices that it waits for, and the way back.

use crate::Line;
use crate::store::{Additions, Choice, Choices, Conflict, Preview, Undo, balls_in_words};
use crate::ui::state::{Notices, Saving};
use crate::ui::words;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::sync::Arc;

const SERIES_AT_ONCE: usize = 10;
const CONFLICTS_AT_ONCE: usize = 50;

/// Shows the last plan that it was given, so that nothing jumps while a choice is planned anew.
#[component]
pub fn MergePreview(
    #[prop(into)] additions: Signal<Option<Arc<Additions>>>,
    choices: RwSignal<Choices>,
) -> impl IntoView {
    let plan = Memo::new_with_compare(
        move |last: Option<&Arc<Additions>>| additions.get().or(last.cloned()).unwrap_or_default(),
        |old, new| old.map(Arc::as_ptr) != new.map(Arc::as_ptr),
    );
    view! {
        <style>{include_str!("../../../style/merge.css")}</style>
        <Conflicts plan choices />
        <Changes plan />
    }
}

#[component]
fn Changes(plan: Memo<Arc<Additions>>) -> impl IntoView {
    let shown = RwSignal::new(SERIES_AT_ONCE);
    let series = |Preview { title, sentences, .. }: Preview| {
        view! {
            <div class="changes">
                <b>{title}</b>
                {sentences.into_iter().map(|sentence| view! { <p>{sentence}</p> }).collect_view()}
            </div>
        }
    };
    let hidden = move || plan.read().previews.len().saturating_sub(shown.get());
    let leagues = move || {
        let count = Some(plan.read().leagues.len()).filter(|&count| count > 0)?;
        Some(
            view! { <p class="changes">{format!("Adds or updates {}.", words::count(count, "league"))}</p> },
        )
    };
    view! {
        {move || plan.read().previews.iter().take(shown.get()).cloned().map(series).collect_view()}
        <Show when=move || { hidden() > 0 }>
            <button on:click=move |_| *shown.write() *= 5>{move || format!("Show more series ({})", hidden())}</button>
        </Show>
        {leagues}
    }
}

#[component]
fn Conflicts(plan: Memo<Arc<Additions>>, choices: RwSignal<Choices>) -> impl IntoView {
    let shown = RwSignal::new(CONFLICTS_AT_ONCE);
    let count = Memo::new(move |_| plan.read().conflicts.len());
    let for_all = move |label: &'static str, choice| {
        let choose = move |_| {
            let mut choices = choices.write();
            plan.read().conflicts.iter().for_each(|conflict| choices.choose(conflict.id, choice));
        };
        view! { <button on:click=choose>{label}</button> }
    };
    view! {
        <Show when=move || { count.get() > 0 }>
            <p class="changes">
                {move || format!("The two copies disagree on {}. Choose which stays.", words::count(count.get(), "line"))}
            </p>
        </Show>
        <For
            each=move || { plan.read().conflicts.iter().take(shown.get()).cloned().collect::<Vec<_>>() }
            key=|conflict| conflict.id
            children=move |conflict| view! { <Question conflict choices /> }
        />
        <Show when=move || { count.get() > 2 }>
            <div class="row">
                <Show when=move || { count.get() > shown.get() }>
                    <button on:click=move |_| *shown.write() += CONFLICTS_AT_ONCE>"Show more"</button>
                </Show>
                {for_all("Keep all mine", Choice::Mine)}
                {for_all("Take all theirs", Choice::Theirs)}
            </div>
        </Show>
    }
}

#[component]
fn Question(conflict: Conflict, choices: RwSignal<Choices>) -> impl IntoView {
    let Conflict { id, series, game, name, mine, theirs, .. } = conflict;
    let answer = move |label: &'static str, choice: Choice, line: Option<Line>| {
        let (group, field) =
            (format!("conflict-{}", id.0), format!("conflict-{}-{choice:?}", id.0));
        let balls = format!("{field}-balls");
        view! {
            <div class="answer">
                <input
                    type="radio"
                    id=field.clone()
                    name=group
                    aria-describedby=balls.clone()
                    prop:checked=move || choices.read().get(id) == Some(choice)
                    on:change=move |_| choices.write().choose(id, choice)
                />
                <label for=field>{label}</label>
                <span id=balls>{line.as_ref().map_or("not in this game".into(), balls_in_words)}</span>
            </div>
        }
    };
    view! {
        <fieldset class="conflict" data-testid="conflict">
            <legend>
                <b><bdi>{name}</bdi> {format!("’s game {} ", game + 1)}</b>
                <small>{series}</small>
            </legend>
            {answer("Keep mine", Choice::Mine, mine)}
            {answer("Take theirs", Choice::Theirs, theirs)}
        </fieldset>
    }
}

/// Puts back what was stored before a merge or an import.
#[component]
pub fn UndoButton(
    label: &'static str,
    undo: Undo,
    #[prop(into)] on_undone: Callback<()>,
) -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let is_spent = RwSignal::new(false);
    let put_back = move |_| {
        if std::mem::replace(&mut *is_spent.write(), true) {
            return;
        }
        let undo = undo.clone();
        spawn_local(async move {
            if saving.undo(&undo, notices).await {
                on_undone.try_run(());
                notices.say("Undone. Your games are as they were before.");
            } else {
                is_spent.set(false);
            }
        });
    };
    view! { <button disabled=is_spent on:click=put_back>{label}</button> }
}
