//! What was bowled lately, offered for the next series.

use crate::format::Record;
use crate::name_key;
use crate::store::Index;
use crate::ui::state::{Route, Saving, Setup};
use crate::ui::words;
use leptos::prelude::*;

const MOST_RECENT_NAMES: usize = 12;

#[derive(Clone)]
struct Offers {
    last: Option<Setup>,
    names: Vec<String>,
    unfinished: Vec<Offer>,
}

#[derive(Clone)]
struct Offer {
    address: String,
    players: String,
    occasion: String,
}

impl Offers {
    /// These are only offers, so where storage fails there are none. The alert tells of it.
    async fn read(saving: Saving) -> Self {
        let store = saving.store();
        let changed = store.latest(Index::Changed, 10).await.unwrap_or_default();
        let unfinished = store.latest(Index::Unfinished, 5).await.unwrap_or_default();
        let last = changed.records.iter().find(|record| record.changed > 0);
        let mut names: Vec<String> = Vec::new();
        for player in changed.records.iter().flat_map(|record| &record.series.heading().players) {
            let key = name_key(&player.name);
            if names.len() < MOST_RECENT_NAMES && names.iter().all(|name| name_key(name) != key) {
                names.push(player.name.clone());
            }
        }
        Self {
            last: last.map(|record| Setup::like(&record.series)),
            names,
            unfinished: unfinished.records.iter().map(Offer::of).collect(),
        }
    }
}

impl Offer {
    fn of(Record { series, .. }: &Record) -> Self {
        let game = series.games().iter().rposition(|sheet| !sheet.is_over());
        let game = game.filter(|&game| game < series.last_game());
        Self {
            address: Route::Series(series.id(), game).fragment(),
            players: words::players(series),
            occasion: words::occasion(series.heading()),
        }
    }
}

#[component]
pub fn Recent() -> impl IntoView {
    let (saving, setup): (Saving, RwSignal<Setup>) = (expect_context(), expect_context());
    let offers = LocalResource::new(move || Offers::read(saving));
    let last_lineup = move |last: Setup| view! { <button on:click=move |_| setup.set(last.clone())>"Last lineup"</button> };
    move || {
        offers.get().map(|Offers { last, names, unfinished }| {
            view! {
                <RecentNames names>{last.map(last_lineup)}</RecentNames>
                <Unfinished offers=unfinished />
            }
        })
    }
}

#[component]
fn RecentNames(names: Vec<String>, children: Children) -> impl IntoView {
    let setup: RwSignal<Setup> = expect_context();
    let chip = move |name: String| {
        let (key, added) = (name_key(&name), name.clone());
        let add = move |_| setup.write().add_name(&added);
        let is_typed = move || setup.read().names.lines().any(|typed| name_key(typed) == key);
        view! { <button class="chip" disabled=is_typed on:click=add>{name}</button> }
    };
    (!names.is_empty()).then(|| {
        view! {
            <section>
                <h2>"Recent names"</h2>
                <div class="row">{children()} {names.into_iter().map(chip).collect_view()}</div>
            </section>
        }
    })
}

#[component]
fn Unfinished(offers: Vec<Offer>) -> impl IntoView {
    let entry = |Offer { address, players, occasion }| {
        view! {
            <li>
                <a class="entry" href=address>{format!("Resume {players}")} <small>{occasion}</small></a>
            </li>
        }
    };
    (!offers.is_empty()).then(|| {
        view! {
            <section>
                <h2>"Unfinished"</h2>
                <ul class="entries">{offers.into_iter().map(entry).collect_view()}</ul>
            </section>
        }
    })
}
