//! The start screen. Its form is in `index.html`, so that names can be typed while the program
//! loads. It is used where it stands and never replaced, so text, caret and focus cannot be lost.

mod options;
mod recent;
mod setup;

use crate::SeriesId;
use crate::browser::{clock, page, shell::Shell};
use crate::format::Record;
use crate::store::NotOpened;
use crate::ui::components::buttons::Toggle;
use crate::ui::components::lazy::{Lazy, parts};
use crate::ui::state::{Notices, Route, Router, Saving};
use crate::ui::words;
use leptos::portal::Portal;
use leptos::prelude::*;
use leptos::task::spawn_local;
use options::OptionsPanel;
use recent::{Lately, RecentNames, Unfinished};
use setup::Setup;
use std::sync::Arc;

parts! { options => OptionsPanel }

#[component]
pub fn StartScreen(may_resume: bool) -> impl IntoView {
    let (router, saving, notices): (Router, Saving, Notices) =
        (expect_context(), expect_context(), expect_context());
    if may_resume {
        spawn_local(resume(router, saving, notices));
    }
    let setup = RwSignal::new(Setup { names: Shell::players().value(), ..Setup::default() });
    provide_context(setup);

    page::listen(&Shell::players(), "input", move |_| {
        setup.write().names = Shell::players().value()
    });
    Effect::new(move |_| {
        if Shell::players().value() != setup.read().names {
            Shell::players().set_value(&setup.read().names);
        }
    });
    page::listen(&Shell::StartGame.element(), "click", move |_| {
        let series = setup.read_untracked().series(SeriesId(page::random()), words::today());
        let Some(series) = notices.or_refuse(series) else { return };
        let (id, mut record) = (series.id(), Record::new(series, clock::now()));
        record.touch(page::random() as u32, record.created);
        saving.save(Arc::new(record), "the start of the series".into());
        Shell::players().set_value("");
        router.go(Route::Series(id, None));
    });

    let is_open = RwSignal::new(false);
    let lately = LocalResource::new(move || Lately::read(saving));
    let last_lineup = move || lately.read().as_ref().and_then(|lately| lately.last.clone());
    view! {
        <Portal mount=Shell::StartExtras.element()>
            <div class="row">
                <Toggle label="Options" is_open />
                {move || {
                    last_lineup()
                        .map(|last| view! { <button on:click=move |_| setup.set(last.clone())>"Last lineup"</button> })
                }}
                <span class="quiet">{move || setup.read().summary()}</span>
            </div>
            <Show when=move || is_open.get()>
                <Lazy part=options />
            </Show>
            {move || {
                lately
                    .get()
                    .map(|lately| view! {
                        <RecentNames names=lately.names />
                        <Unfinished offers=lately.unfinished />
                    })
            }}
        </Portal>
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
