//! What a merge will do, the choices that it waits for, and the way back.

use crate::format::Library;
use crate::store::{Additions, Choice, Choices, Conflict, Preview, Undo, Unfit};
use crate::ui::state::{LibrarySession, Notices, Saving};
use crate::ui::words;
use leptos::prelude::*;
use std::sync::Arc;

const SERIES_AT_ONCE: usize = 10;
const SENTENCES_AT_ONCE: usize = 20;
const CONFLICTS_AT_ONCE: usize = 50;

/// A merge that is planned anew with each choice, and stored on request.
#[derive(Clone, Copy)]
pub struct MergeForm {
    pub choices: RwSignal<Choices>,
    /// The plan, or why there is none.
    pub plan: Signal<Option<Result<Arc<Additions>, Unfit>>>,
    pub additions: Signal<Option<Arc<Additions>>>,
    storing: Action<Arc<Additions>, ()>,
}

impl MergeForm {
    pub fn new<Planned: Future<Output = Result<Additions, Unfit>> + 'static>(
        all_games: LibrarySession,
        plan: impl Fn(Arc<Library>, Choices) -> Planned + 'static,
        on_stored: impl Fn(&Additions, Undo) + Copy + 'static,
    ) -> Self {
        let choices = RwSignal::new(Choices::default());
        let planned = LocalResource::new(move || {
            let planning = all_games.library().map(|library| plan(library, choices.get()));
            async move { Some(planning?.await.map(Arc::new)) }
        });
        let plan = Signal::derive(move || planned.get().flatten());
        let storing = Action::new_local(move |additions: &Arc<Additions>| {
            let additions = additions.clone();
            async move {
                all_games
                    .add(&additions)
                    .await
                    .into_iter()
                    .for_each(|undo| on_stored(&additions, undo))
            }
        });
        Self { choices, plan, additions: Signal::derive(move || plan.get()?.ok()), storing }
    }

    /// Whether every question has its answer, and the plan is not being stored already.
    pub fn is_ready(self) -> bool {
        !self.storing.pending().get()
            && self.additions.get().is_some_and(|plan| plan.is_settled_by(&self.choices.read()))
    }

    pub fn store(self) {
        if let Some(additions) = self.additions.get().filter(|_| self.is_ready()) {
            self.storing.dispatch(additions);
        }
    }
}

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
    let series = |Preview { title, mut sentences, .. }: Preview| {
        let lines = |sentences: Vec<String>| {
            sentences.into_iter().map(|sentence| view! { <p>{sentence}</p> }).collect_view()
        };
        let more = sentences.split_off(sentences.len().min(SENTENCES_AT_ONCE));
        let more = (!more.is_empty()).then(|| {
            view! { <details><summary>{format!("{} more", more.len())}</summary>{lines(more)}</details> }
        });
        view! { <div class="changes"><b>{title}</b> {lines(sentences)} {more}</div> }
    };
    let hidden = move || plan.read().previews.len().saturating_sub(shown.get());
    view! {
        {move || plan.read().previews.iter().take(shown.get()).cloned().map(series).collect_view()}
        <Show when=move || { hidden() > 0 }>
            <button on:click=move |_| *shown.write() *= 5>{move || format!("Show more series ({})", hidden())}</button>
        </Show>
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
                {move || format!("The two copies disagree on {}. Choose which stays.", words::count(count.get(), "point"))}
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
    let Conflict { id, document, subject, mine, theirs, .. } = conflict;
    let answer = move |label: &'static str, choice: Choice, value: String| {
        let (group, field) =
            (format!("conflict-{}", id.0), format!("conflict-{}-{choice:?}", id.0));
        let described = format!("{field}-value");
        view! {
            <div class="answer">
                <input
                    type="radio"
                    id=field.clone()
                    name=group
                    aria-describedby=described.clone()
                    prop:checked=move || choices.read().get(id) == Some(choice)
                    on:change=move |_| choices.write().choose(id, choice)
                />
                <label for=field>{label}</label>
                <span id=described>{value}</span>
            </div>
        }
    };
    view! {
        <fieldset class="conflict" data-testid="conflict">
            <legend>
                <b dir="ltr">{subject}</b> " " <small>{document}</small>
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
    let put_back = Action::new_local(move |undo: &Undo| {
        let undo = undo.clone();
        async move {
            let is_undone = saving.undo(&undo, notices).await;
            if is_undone {
                on_undone.try_run(());
                notices.say("Undone. Your games are as they were before.");
            }
            is_undone
        }
    });
    let is_spent = move || put_back.pending().get() || put_back.value().get() == Some(true);
    let on_click = move |_| {
        if !is_spent() {
            put_back.dispatch(undo.clone());
        }
    };
    view! { <button disabled=is_spent on:click=on_click>{label}</button> }
}
