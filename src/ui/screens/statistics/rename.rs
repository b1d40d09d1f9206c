//! Mending a name in every game.

use crate::browser::page;
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::TextField;
use crate::ui::state::{Notices, Shelf};
use crate::{BowlingError, SeriesId, name_key};
use leptos::prelude::*;
use leptos::task::spawn_local;

#[component]
pub fn Rename(player: Bound<String>) -> impl IntoView {
    let (shelf, notices): (Shelf, Notices) = (expect_context(), expect_context());
    let new_name = RwSignal::new(String::new());
    let rename = move |_| {
        let (from, typed) = (player.get(), new_name.read().trim().to_string());
        let namesake = shelf
            .names
            .get()
            .into_iter()
            .find(|name| name_key(name) == name_key(&typed) && *name != from);
        let to = namesake.clone().unwrap_or(typed);
        let question =
            format!("Merge {from} into {to}? Their games cannot be told apart afterwards.");
        if namesake.is_some() && !page::confirm(&question) {
            return;
        }
        let library = shelf.library().unwrap_or_default();
        let series = library.records.iter().map(|record| &record.series);
        let ids: Vec<SeriesId> = series
            .filter(|series| series.heading().player_named(&from).is_some())
            .map(|series| series.id())
            .collect();
        spawn_local(async move {
            let Some(refusals) = shelf.edit(&ids, &|series| series.respell(&from, &to)).await
            else {
                return;
            };
            if refusals.len() < ids.len() {
                player.set(to.clone());
                new_name.set(String::new());
                notices
                    .say(&format!("{from} is now {to} in {} series.", ids.len() - refusals.len()));
            }
            match refusals.first() {
                Some(BowlingError::DuplicateName(_)) => notices.refuse(format!(
                    "{from} and {to} bowl in one game in {} series, where both names stay.",
                    refusals.len()
                )),
                Some(refusal) => notices.refuse(refusal),
                None => {}
            }
        });
    };
    view! {
        <details>
            <summary>"Rename or merge this player"</summary>
            <p class="quiet">"The name changes in every game. Give another player’s name to merge two spellings."</p>
            <div class="row ends">
                <TextField label="New name" value=new_name />
                <button on:click=rename>"Rename"</button>
            </div>
        </details>
    }
}
