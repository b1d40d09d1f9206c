//! Whose games to look at, and which. The choices live in the address, so that a reload and the back
//! button keep them.

use super::source::Source;
use crate::browser::address;
use crate::engine::statistics::{FORM_GAMES, Menus, Selection};
use crate::name_key;
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{SelectField, TextField, choices as options, read_date};
use crate::ui::state::{Route, Router};
use leptos::prelude::*;

const LAST_GAMES: &str = "Last 12 games";
const BETWEEN_DATES: &str = "Between dates";
const RANGES: [&str; 3] = ["All games", LAST_GAMES, BETWEEN_DATES];
/// The ranges as the address has them.
const RANGE_WORDS: [&str; 3] = ["", "last", "dates"];

/// A choice that was not made is empty.
#[derive(Clone, Copy)]
pub struct Choices {
    pub player: Bound<String>,
    pub rival: Bound<String>,
    pub selection: Memo<Selection>,
    range: Bound<String>,
    from: Bound<String>,
    to: Bound<String>,
    place: Bound<String>,
    league: Bound<String>,
}

impl Choices {
    pub fn in_address(source: Source) -> Self {
        let router: Router = expect_context();
        let query = Memo::new(move |last: Option<&String>| match router.route.get() {
            Route::Statistics(query) => query,
            _ => last.cloned().unwrap_or_default(),
        });
        let get = move |key| address::parameter(&query.read(), key);
        // What the address names may have been renamed or deleted since.
        let known = move |key, menu: fn(&Menus) -> &Vec<String>| {
            let wanted = Some(name_key(&get(key))).filter(|wanted| !wanted.is_empty())?;
            menu(&source.menus.read()).iter().find(|name| name_key(name) == wanted).cloned()
        };
        let shown_player = Memo::new(move |_| {
            let named = known("player", |menus| &menus.players);
            named.unwrap_or_else(|| source.menus.read().usual_player.clone())
        });
        // Any choice names the player too, since who is usual changes as games are added.
        let with = move |key, value: &str| {
            let query = address::with_parameter(
                &query.get_untracked(),
                "player",
                &shown_player.get_untracked(),
            );
            Route::Statistics(address::with_parameter(&query, key, value))
        };
        let choose = move |key| move |value: String| router.go(with(key, &value));
        let among =
            move |key, menu| Bound::new(move || known(key, menu).unwrap_or_default(), choose(key));
        // Typing a year passes through several dates, which Back should not.
        let date = move |key| {
            Bound::new(move || get(key), move |day: String| router.replace(with(key, &day)))
        };

        let player = Bound::new(move || shown_player.get(), choose("player"));
        let other =
            move || known("with", |menus| &menus.players).filter(|name| *name != player.get());
        let rival = Bound::new(move || other().unwrap_or_default(), choose("with"));
        let range = Bound::new(
            move || translate(&get("range"), RANGE_WORDS, RANGES).to_string(),
            move |range: String| router.go(with("range", translate(&range, RANGES, RANGE_WORDS))),
        );
        let (from, to) = (date("from"), date("to"));
        let place = among("place", |menus| &menus.places);
        let league = among("league", |menus| &menus.leagues);
        let selection = Memo::new(move |_| {
            let name = |field: Bound<String>| Some(field.get()).filter(|name| !name.is_empty());
            let day = |field: Bound<String>| {
                read_date(&field.get()).ok()?.filter(|_| range.get() == BETWEEN_DATES)
            };
            Selection {
                place: name(place),
                league: name(league),
                from: day(from),
                to: day(to),
                last: (range.get() == LAST_GAMES).then_some(FORM_GAMES),
            }
        });
        Self { player, rival, selection, range, from, to, place, league }
    }
}

/// The word that stands in `to` where this one does in `from`, or else the first.
fn translate(word: &str, from: [&str; 3], to: [&'static str; 3]) -> &'static str {
    to[from.iter().position(|known| *known == word).unwrap_or(0)]
}

#[component]
pub fn ChoiceFields(choices: Choices) -> impl IntoView {
    let Source { menus, .. } = expect_context();
    let Choices { player, rival, selection, range, from, to, place, league } = choices;
    let players = Memo::new(move |_| menus.read().players.clone());
    let rivals = Memo::new(move |_| {
        let player = player.get();
        players.get().into_iter().filter(|name| *name != player).collect::<Vec<_>>()
    });
    let places = Memo::new(move |_| menus.read().places.clone());
    let leagues = Memo::new(move |_| menus.read().leagues.clone());
    let has_any = |menu: Memo<Vec<String>>| move || !menu.read().is_empty();
    let is_backwards = move || {
        let Selection { from, to, .. } = selection.get();
        to.is_some() && from > to
    };
    view! {
        <div class="grid">
            <SelectField label="Player" options=players value=player />
            <Show when=has_any(rivals)>
                <SelectField label="Compare with" blank="No one" options=rivals value=rival />
            </Show>
            <SelectField label="Range" options=options(&RANGES) value=range />
            <Show when=has_any(places)>
                <SelectField label="Place" blank="All places" options=places value=place />
            </Show>
            <Show when=has_any(leagues)>
                <SelectField label="League" blank="Any or none" options=leagues value=league />
            </Show>
        </div>
        <Show when=move || range.get() == BETWEEN_DATES>
            <div class="grid">
                <TextField label="From" kind="date" value=from />
                <TextField label="To" kind="date" value=to />
            </div>
        </Show>
        <Show when=is_backwards>
            <p class="fault">"The range ends before it begins."</p>
        </Show>
    }
}
