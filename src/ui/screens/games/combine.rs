//! Makes two stored series one: those that the person chooses, and those that seem to be doubles.

use crate::SeriesId;
use crate::browser::{focus, storage::Note};
use crate::format::Library;
use crate::store::Undo;
use crate::ui::components::merge::{MergeForm, MergePreview, UndoButton};
use crate::ui::components::offer::offer;
use crate::ui::state::{LibrarySession, Notices};
use crate::ui::words;
use leptos::html::Div;
use leptos::prelude::*;
use std::sync::Arc;

/// The pairs that the person has said are no doubles.
const APART: Note = Note::Lasting("apart");

/// How far the choice of two series has come. The first keeps its names and settings.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Picked {
    #[default]
    Off,
    Nothing,
    One(SeriesId),
    Two(SeriesId, SeriesId),
}

impl Picked {
    pub fn has(self, id: SeriesId) -> bool {
        matches!(self, Self::One(picked) | Self::Two(picked, _) | Self::Two(_, picked) if picked == id)
    }

    pub fn toggle(&mut self, id: SeriesId) {
        *self = match *self {
            Self::One(picked) if picked == id => Self::Nothing,
            Self::Two(picked, other) | Self::Two(other, picked) if picked == id => Self::One(other),
            Self::One(first) | Self::Two(first, _) => Self::Two(first, id),
            Self::Off | Self::Nothing => Self::One(id),
        }
    }
}

/// The step that combining is at, or else the offer to cure a double.
#[component]
pub fn Combining(picked: RwSignal<Picked>) -> impl IntoView {
    let is_off = Memo::new(move |_| picked.get() == Picked::Off);
    let step = move || match picked.get() {
        Picked::Two(kept, other) => view! { <CombinePreview kept other picked /> }.into_any(),
        _ => {
            let hint = "Choose two series of the same evening. The first keeps its names, date and settings.";
            view! { <p class="panel changes">{hint}</p> }.into_any()
        }
    };
    move || match is_off.get() {
        true => view! { <Doubles picked /> }.into_any(),
        false => step.into_any(),
    }
}

#[component]
pub fn CombineButton(picked: RwSignal<Picked>) -> impl IntoView {
    let all_games: LibrarySession = expect_context();
    let has_two = move || all_games.library().is_some_and(|library| library.records.len() > 1);
    let is_on = move || picked.get() != Picked::Off;
    let toggle = move |_| {
        picked.set(if is_on() { Picked::Off } else { Picked::Nothing });
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    view! {
        <Show when=move || has_two() || is_on()>
            <button class="plain" aria-pressed=move || is_on().to_string() on:click=toggle>"Combine series"</button>
        </Show>
    }
}

#[component]
fn Doubles(picked: RwSignal<Picked>) -> impl IntoView {
    let (all_games, notices): (LibrarySession, Notices) = (expect_context(), expect_context());
    let apart = RwSignal::new(APART.get().unwrap_or_default());
    let found = LocalResource::new(move || {
        let library = all_games.library().unwrap_or_default();
        async move { library.doubles(&notices.pace()).await }
    });
    let key = |(one, other): (SeriesId, SeriesId)| format!("{:x} ", one.0 ^ other.0);
    let first = Memo::new(move |_| {
        let mut pairs = found.get()?.into_iter().filter(|&pair| !apart.read().contains(&key(pair)));
        Some((pairs.next()?, pairs.count()))
    });
    move || {
        let ((kept, other), more) = first.get()?;
        let keep_apart = move |_| {
            apart.write().push_str(&key((kept, other)));
            APART.set(&apart.read());
        };
        let more = (more > 0).then(|| format!(" The same goes for {more} more."));
        Some(view! {
            <div class="panel double">
                <p>
                    {move || format!("The series of {} seems to be stored twice, so its games count twice.", named(all_games, kept))}
                    {more}
                </p>
                <div class="row">
                    <button class="primary" on:click=move |_| picked.set(Picked::Two(kept, other))>"Combine them"</button>
                    <button on:click=keep_apart>"Keep both"</button>
                </div>
            </div>
        })
    }
}

#[component]
fn CombinePreview(kept: SeriesId, other: SeriesId, picked: RwSignal<Picked>) -> impl IntoView {
    let (all_games, notices): (LibrarySession, Notices) = (expect_context(), expect_context());
    let (kept, other) =
        untrack(|| all_games.library()).unwrap_or_default().combining_order(kept, other);
    let combined = move |library: Arc<Library>, choices| async move {
        library.plan_combine(kept, other, &choices)
    };
    let form @ MergeForm { plan, additions, choices, .. } =
        MergeForm::new(all_games, combined, move |_, undo: Undo| {
            picked.set(Picked::Off);
            notices.say("");
            offer(notices, "The two are one series.", move || {
                let (undo, on_undone) = (undo.clone(), move || notices.offer.set(None));
                view! { <UndoButton label="Undo combining" undo on_undone /> }
            });
        });
    let outcome = move || match plan.get()? {
        Ok(plan) => {
            let games = words::count(plan.updated.first()?.game_count(), "game");
            Some(format!("They become one series of {games}."))
        }
        Err(unfit) => Some(unfit.to_string()),
    };
    let panel = NodeRef::<Div>::new();
    panel.on_load(|panel| {
        let _ = panel.focus();
        focus::reveal(&panel);
    });
    view! {
        <div node_ref=panel class="panel" role="group" aria-label="Combine two series" tabindex="-1">
            <p class="changes">
                <b>"Mine: "</b> {move || named(all_games, kept)} <br />
                <b>"Theirs: "</b> {move || named(all_games, other)} <br />
                {outcome}
            </p>
            <MergePreview additions choices />
            <div class="row">
                <button class="primary" disabled=move || !form.is_ready() on:click=move |_| form.store()>"Combine"</button>
                <button on:click=move |_| picked.set(Picked::Off)>"Cancel"</button>
            </div>
        </div>
    }
}

fn named(all_games: LibrarySession, id: SeriesId) -> String {
    let library = all_games.library().unwrap_or_default();
    let series = library.record(id).map(|record| &record.series);
    series.map_or(String::new(), |series| {
        format!("{}, {}", words::players(series), words::occasion(series.heading()))
    })
}
