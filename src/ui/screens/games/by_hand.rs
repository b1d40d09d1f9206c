//! Typing in games that are known only by their scores.

use crate::SeriesId;
use crate::browser::{clock, page};
use crate::ui::components::buttons::Toggle;
use crate::ui::components::fields::{TextField, read_date};
use crate::ui::components::kept_form::KeptForm;
use crate::ui::components::lazy::{LazyShow, parts};
use crate::ui::state::{LibrarySession, Notices, Saving};
use crate::ui::words;
use leptos::prelude::*;
use leptos::task::spawn_local;

parts! { typed_scores => Fields }

#[component]
pub fn ScoresForm() -> impl IntoView {
    let form = KeptForm::named("scores by hand");
    provide_context(form);
    let has_scores = untrack(|| form.typed("scores")).is_some_and(|scores| !scores.is_empty());
    let is_open = RwSignal::new(has_scores);
    view! {
        <div class="row">
            <Toggle label="Type in scores" is_open />
        </div>
        <LazyShow when=is_open part=typed_scores />
    }
}

#[component]
fn Fields() -> impl IntoView {
    let (all_games, saving, notices): (LibrarySession, Saving, Notices) =
        (expect_context(), expect_context(), expect_context());
    let today = words::today().map(|day| day.to_string()).unwrap_or_default();
    let form: KeptForm = expect_context();
    let (name, scores) = (form.text("name"), form.text("scores"));
    let date = form.text_or("date", move || today.clone());
    let is_adding = RwSignal::new(false);
    let add = move || {
        let Some(date) = notices.or_refuse(read_date(&date.get())) else { return };
        if std::mem::replace(&mut *is_adding.write(), true) {
            return;
        }
        let (name, typed) = (name.get(), scores.get());
        let store = async move {
            // Read anew, since `all_games` may not have the scores that were added just before.
            let library = saving.library(notices).await?;
            let id = SeriesId(page::random());
            let additions =
                notices.or_refuse(library.plan_typed(&name, date, &typed, id, clock::now()))?;
            all_games.add(&additions).await?;
            // What has been typed meanwhile stays.
            if scores.value.try_get() == Some(typed) {
                scores.set(String::new());
            }
            notices.say(&format!("Added {}.", words::count(additions.new_games, "game")));
            Some(())
        };
        spawn_local(async move {
            store.await;
            is_adding.set(false);
        });
    };
    view! {
        <div class="panel grid">
            <TextField label="Bowler" value=name />
            <TextField label="Date bowled" kind="date" value=date />
            <TextField label="Scores" placeholder="150 171 163" value=scores on_enter=add />
            <button class="primary" disabled=is_adding on:click=move |_| add()>"Add scores"</button>
        </div>
    }
}
