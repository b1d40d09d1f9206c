//! The start screen. Its form is in `index.html`, so that names can be typed while the program
//! loads. It is used where it stands and never replaced, so text, caret and focus cannot be lost.

mod options;
mod recent;

use super::sheet::prepare_sheet;
use crate::browser::{clock, page, shell::Shell};
use crate::format::Record;
use crate::store::NotOpened;
use crate::ui::components::buttons::Toggle;
use crate::ui::components::lazy::{LazyShow, parts};
use crate::ui::state::{Notices, Respelling, Route, Router, Saving, Setup};
use crate::ui::words;
use crate::{SeriesId, names_in};
use leptos::portal::Portal;
use leptos::prelude::*;
use leptos::task::spawn_local;
use options::OptionsPanel;
use recent::Recent;
use std::sync::Arc;

/// The attribute in which the loader notes a press of the button, until the program takes over.
const EARLY: &str = "data-early";

parts! {
    options => OptionsPanel,
    recent => Recent,
}

/// Binds the form to the [`Setup`], and starts the game if its button was pressed already.
pub fn take_over_form() {
    let (router, saving, notices): (Router, Saving, Notices) =
        (expect_context(), expect_context(), expect_context());
    let (setup, field): (RwSignal<Setup>, _) = (expect_context(), Shell::players());
    if !field.value().is_empty() {
        setup.write().names = field.value();
    }
    page::listen(&field, "input", move |_| setup.write().names = Shell::players().value());
    Effect::new(move |_| {
        let names = &setup.read().names;
        if field.value() != *names {
            field.set_value(names);
        }
    });
    let start = move || {
        // An earlier click may have started the game already.
        if !matches!(*router.route.read_untracked(), Route::Resume | Route::Start) {
            return;
        }
        let id = SeriesId(page::random());
        let series = setup.read_untracked().series(id, words::today());
        let Some(series) = notices.or_refuse(series) else { return };
        let mut record = Record::new(series, clock::now());
        // The scoreboard and the next visit show it even before its first ball.
        record.changed = record.created;
        saving.save(Arc::new(record));
        setup.set(Setup::default());
        router.go(Route::Series(id, None));
    };
    let button = Shell::StartGame.element();
    page::listen(&button, "click", move |_| start());
    if button.get_attribute(EARLY).as_deref() == Some("pressed") {
        button.set_text_content(Some("Start game"));
        untrack(start);
    }
    let _ = button.remove_attribute(EARLY);
}

#[component]
pub fn StartScreen(may_resume: bool) -> impl IntoView {
    let (router, saving, notices): (Router, Saving, Notices) =
        (expect_context(), expect_context(), expect_context());
    let setup: RwSignal<Setup> = expect_context();
    if may_resume {
        spawn_local(resume(router, saving, notices));
    }
    let are_options_open = RwSignal::new(false);
    let has_games = LocalResource::new(move || async move { saving.store().has_any().await });
    // Storage has answered by then, so a game that is resumed does not wait for this.
    Effect::new(move |_| {
        if has_games.get().is_some() {
            untrack(|| _ = Setup::default().series(SeriesId::default(), None).map(prepare_sheet));
        }
    });
    view! {
        <Portal mount=Shell::StartExtras.element()>
            <NamesApart />
            <Respellings />
            <div class="row">
                <Toggle label="Options" is_open=are_options_open />
                <span class="quiet">{move || setup.read().summary()}</span>
                <a class="button plain aside" href="#/leagues">"Leagues"</a>
                <a class="button plain" href="#/events">"Events"</a>
            </div>
            <LazyShow when=are_options_open part=options />
            <LazyShow when=Signal::derive(move || has_games.get() == Some(true)) part=recent />
        </Portal>
    }
}

/// Asks whether a changed name is still the same person, who should keep their options.
#[component]
fn Respellings() -> impl IntoView {
    let setup: RwSignal<Setup> = expect_context();
    let question = move |respelling: Respelling| {
        let Respelling { from, to } = &respelling;
        let sentence = format!("{to} does not have the options that were set for {from}.");
        let label = format!("Give them to {to}");
        view! {
            <div class="row ends notable">
                <p>{sentence}</p>
                <button on:click=move |_| setup.write().respell(&respelling)>{label}</button>
            </div>
        }
    };
    view! { <For each=move || setup.read().respellings() key=Respelling::clone children=question /> }
}

/// Names with commas between them may be several people, or one as in "Lovelace, Ada".
#[component]
fn NamesApart() -> impl IntoView {
    let setup: RwSignal<Setup> = expect_context();
    move || {
        let names = setup.read().names.clone();
        let apart = names_in(&names.replace([',', ';', '，', '、'], "\n"));
        (apart.len() > names_in(&names).len()).then(|| {
            let label = format!("Make it {} players", apart.len());
            view! {
                <div class="row ends notable">
                    <p>"Each line is one player, commas and all."</p>
                    <button on:click=move |_| setup.write().names = apart.join("\n")>{label}</button>
                </div>
            }
        })
    }
}

/// Opens the series in progress, or else uncovers the form, which the loader has hidden.
async fn resume(router: Router, saving: Saving, notices: Notices) {
    let in_progress = saving.store().in_progress(clock::now()).await;
    if *router.route.read_untracked() != Route::Resume {
        return;
    }
    match in_progress {
        Ok(Some(id)) => return router.replace(Route::Series(id, None)),
        Err(NotOpened::Unreadable(_)) => {
            notices.refuse("The latest series cannot be read. It is left untouched; see Games.");
        }
        // The alert tells of a failure by itself.
        _ => {}
    }
    Shell::Root.set_class("resuming", false);
}
