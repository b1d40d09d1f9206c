//! A running league's settings, and its end.

use super::address::{Address, Place, View};
use super::session::LeagueSession;
use super::settings_form::{SettingsDraft, SettingsFields};
use crate::browser::page;
use crate::engine::season::Edit;
use crate::format::season::SeasonRecord;
use crate::ui::components::fields::TextField;
use crate::ui::state::Router;
use leptos::prelude::*;
use leptos::task::spawn_local;

#[component]
pub fn UnsavedSettings() -> impl IntoView {
    let league: LeagueSession = expect_context();
    let href =
        move || league.href(Place { view: View::Settings, team: None, ..league.place.get() });
    view! {
        <p class="warning screen-only">
            <a href=href>"Your changes"</a> " to the settings are not saved yet, and count for nothing here."
        </p>
    }
}

#[component]
pub fn SettingsView(draft: SettingsDraft) -> impl IntoView {
    let (league, router): (LeagueSession, Router) = (expect_context(), expect_context());
    let LeagueSession { id, notices, saving, .. } = league;
    let save = move |_| {
        if notices
            .or_refuse(draft.settings())
            .is_some_and(|settings| league.run_asking(Edit::SetSettings(settings), None))
        {
            draft.forget();
        }
    };
    let delete = move |_| {
        let question = format!(
            "Delete {}, with its schedule and every score typed into it? This cannot be undone. Matches that were bowled ball by ball stay under Games.",
            league.plan(|plan| plan.settings.name.clone())
        );
        if page::confirm(&question) {
            spawn_local(async move {
                if notices
                    .or_refuse(saving.store().delete(&SeasonRecord::key_of(id)).await)
                    .is_some()
                {
                    router.replace(Address::List.route());
                    notices.say("The league is deleted.");
                }
            });
        }
    };
    view! {
        <TextField label="League name" value=draft.name />
        <SettingsFields draft />
        <div class="row">
            <button class="primary" on:click=save>"Save settings"</button>
            <Show when=move || draft.is_changed()>
                <button on:click=move |_| draft.forget()>"Discard changes"</button>
                <span>"These changes are not saved yet."</span>
            </Show>
        </div>
        <p class="quiet">"A change rescores every week, and can be undone."</p>
        <section>
            <h2>"When the season is over"</h2>
            <p class="quiet">"Next season starts from this one’s teams, settings and final averages. This one stays."</p>
            <div class="row">
                <button on:click=move |_| router.go(Address::New(Some(id)).route())>"Next season"</button>
                <button class="danger" on:click=delete>"Delete league"</button>
            </div>
        </section>
    }
}
