//! The start screen. Its form is in `index.html`, so that names can be typed while the program
//! loads. It is used where it stands and never replaced, so text, caret and focus cannot be lost.

mod options;
mod recent;

use crate::browser::{clock, page, shell::Shell};
use crate::engine::series::entrants_in;
use crate::format::{Record, composed};
use crate::store::NotOpened;
use crate::ui::components::buttons::Toggle;
use crate::ui::components::lazy::{LazyShow, on_demand, parts};
use crate::ui::components::setup::Setup;
use crate::ui::state::{Notices, Route, Router, Saving, Typed};
use crate::ui::words;
use crate::{League, Scoring, Series, SeriesId, names_in};
use leptos::portal::Portal;
use leptos::prelude::*;
use leptos::task::spawn_local;
use options::{OptionsPanel, Summary};
use recent::Lately;
use std::sync::Arc;

parts! {
    options => OptionsPanel,
    summary => Summary,
    lately => Lately,
}
on_demand!(with_options: fn(Typed, SeriesId) -> Result<Series, String> = |typed, id| {
    untrack(|| Setup::of(typed)).series(id, words::today())
});

/// Binds the form to what is [`Typed`], and enables its button.
pub fn take_over_form() {
    let (router, saving, notices): (Router, Saving, Notices) =
        (expect_context(), expect_context(), expect_context());
    let (typed, field): (Typed, _) = (expect_context(), Shell::players());
    if !field.value().is_empty() {
        typed.names.set(field.value());
    }
    page::listen(&field, "input", move |_| typed.names.set(Shell::players().value()));
    Effect::new(move |_| {
        if field.value() != *typed.names.read() {
            field.set_value(&typed.names.read());
        }
    });
    page::listen(&Shell::StartGame.element(), "click", move |_| {
        spawn_local(async move {
            let series = notices.or_refuse(new_series(typed).await);
            // The screen may have been left meanwhile, also by an earlier click.
            let is_wanted = matches!(*router.route.read_untracked(), Route::Resume | Route::Start);
            let Some(series) = series.filter(|_| is_wanted) else { return };
            let (id, mut record) = (series.id(), Record::new(series, clock::now()));
            record.touch(page::random() as u32, record.created);
            saving.save(Arc::new(record), "the start of the series".into());
            typed.set(String::new(), String::new());
            router.go(Route::Series(id, None));
        })
    });
    let _ = Shell::StartGame.element().remove_attribute("disabled");
}

async fn new_series(typed: Typed) -> Result<Series, String> {
    let id = SeriesId(page::random());
    if !typed.options.read_untracked().is_empty() {
        return with_options().await.map_err(|failure| failure.to_string())?(typed, id);
    }
    let entrants = entrants_in(&composed(&typed.names.read_untracked()));
    let series = Series::new(id, words::today(), Scoring::default(), League::default(), &entrants);
    series.map_err(|refusal| refusal.to_string())
}

#[component]
pub fn StartScreen(may_resume: bool) -> impl IntoView {
    let (router, saving, notices): (Router, Saving, Notices) =
        (expect_context(), expect_context(), expect_context());
    let typed: Typed = expect_context();
    if may_resume {
        spawn_local(resume(router, saving, notices));
    }
    let (is_open, has_games) = (RwSignal::new(false), RwSignal::new(false));
    spawn_local(async move { _ = has_games.try_set(saving.store().has_any().await) });
    view! {
        <Portal mount=Shell::StartExtras.element()>
            <NamesApart />
            <div class="row">
                <Toggle label="Options" is_open />
                <LazyShow when=Signal::derive(move || !typed.options.read().is_empty()) part=summary />
                <a class="button aside" href="#/leagues">"Leagues"</a>
            </div>
            <LazyShow when=is_open part=options />
            <LazyShow when=has_games part=lately />
        </Portal>
    }
}

/// Names with commas between them may be several people, or one as in "Lovelace, Ada".
#[component]
fn NamesApart() -> impl IntoView {
    let Typed { names, .. } = expect_context();
    move || {
        let apart = names_in(&names.read().replace([',', ';', '，', '、'], "\n"));
        (apart.len() > names_in(&names.read()).len()).then(|| {
            let label = format!("Make it {} players", apart.len());
            view! {
                <div class="row ends notable">
                    <p>"Each line is one player, commas and all."</p>
                    <button on:click=move |_| names.set(apart.join("\n"))>{label}</button>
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
