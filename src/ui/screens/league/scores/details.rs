//! All but the pins of one bowler's night: who it is, an absence, and what is typed over.

use super::boxes::Boxes;
use super::seat::Seat;
use crate::browser::focus;
use crate::engine::season::{Entry, Score};
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{Checkbox, SelectField};
use crate::ui::components::saved_field::SavedField;
use crate::ui::words;
use crate::{Figure, name_key};
use leptos::ev::KeyboardEvent;
use leptos::html::Input;
use leptos::prelude::*;

/// The id of the list of names that a bowler's field offers.
pub const NAMES: &str = "league-names";

#[component]
pub fn Details(seat: Seat, is_open: RwSignal<bool>) -> impl IntoView {
    let (Seat { league, night, row, .. }, boxes): (_, Boxes) = (seat, expect_context());
    let entry = Memo::new(move |_| night.get().entry);
    let is_on_sheet = move || night.read().on_sheet.contains(&true);
    let is_a_bowler = move || !entry.read().bowler.is_empty();
    let hand_to = move |name: String| match name_key(&name) == name_key(&entry.read().bowler) {
        true => Ok(()),
        false => seat.change(|entry| entry.hand_to(&name, seat.games())),
    };
    // A phone offers from the list of names only what matches the name that is in the field.
    let substitutes = Memo::new(move |_| league.tally(|tally, week| tally.free_substitutes(week)));
    let picked = Bound::new(String::new, move |name| _ = league.notices.or_refuse(hand_to(name)));
    let is_absent = Bound::new(
        move || entry.read().scores.iter().any(|score| matches!(score, Some(Score::Absent(_)))),
        move |is| {
            _ = league.notices.or_refuse(seat.change(|entry| entry.set_absent(is, seat.games())))
        },
    );
    let typed_over =
        move |label: &'static str, figure: Figure, of: fn(&mut Entry) -> &mut Option<u32>| {
            let stored = Signal::derive(move || words::number(*of(&mut entry.get())));
            let apply = move |text: String| {
                let number = figure.read(&text)?;
                seat.change(|entry| *of(entry) = number)
            };
            view! { <SavedField label stored apply=Callback::new(apply) is_number=true /> }
        };
    // A captain gives an average only to someone whom the league does not know.
    let may_type_average = move || {
        league.is_secretary
            || league.plan(|plan| plan.roster.bowler(&entry.read().bowler).is_none())
    };
    let take_over =
        move |name: String| seat.change_lineup(|entries| entries.push(Entry::named(&name)));
    let is_spare = move || {
        let places = league.plan(|plan| plan.settings.rules.places as usize);
        seat.side.read().nights.len() > places && !night.read().has_scores()
    };
    let close = move || {
        boxes.focus(seat.position(0));
        is_open.set(false);
    };
    let remove = move |_| {
        close();
        let others = |entries: &mut Vec<Entry>| {
            entries.splice(row..entries.len().min(row + 1), []).for_each(drop)
        };
        league.notices.or_refuse(seat.change_lineup(others));
    };
    let name = NodeRef::<Input>::new();
    // Only a keyboard comes from a box. After a tap, the phone's keyboard must not cover the panel.
    if focus::is_in_field() {
        name.on_load(|name| {
            let _ = name.focus();
            // Leptos sets a field’s value in a microtask, which would undo the selection.
            queue_microtask(move || name.select());
        });
    }
    let on_key = move |event: KeyboardEvent| {
        let is_in_field = focus::is_in_field();
        if event.key() == "Escape" || (event.key() == "Enter" && is_in_field) {
            // Leaving the field finishes its edit. A refusal keeps the panel, to be seen there.
            league.notices.refusal.set(String::new());
            boxes.focus(seat.position(0));
            is_open.set(!league.notices.refusal.read().is_empty());
        }
    };
    view! {
        <div class="panel night" role="group" aria-label=move || format!("{} this night", seat.name()) on:keydown=on_key>
            <Show when=move || !is_on_sheet()>
                <SavedField
                    label="Bowler"
                    stored=Signal::derive(move || entry.get().bowler)
                    apply=Callback::new(hand_to)
                    placeholder="A vacancy"
                    list=NAMES
                    node_ref=name
                />
                <Show when=move || !substitutes.read().is_empty()>
                    <SelectField label="Pick a substitute" options=substitutes blank="From the league’s list" value=picked />
                </Show>
            </Show>
            <Show when=move || is_a_bowler() && !is_on_sheet()>
                <Checkbox label="Absent" value=is_absent />
            </Show>
            <div class="grid">
                <Show when=may_type_average>
                    {typed_over("Typed average", Figure::Average, |entry| &mut entry.average)}
                </Show>
                {league.is_secretary.then(|| typed_over("Typed handicap", Figure::Handicap, |entry| &mut entry.handicap))}
            </div>
            <SavedField label="Substitute for a later game" stored=String::new() apply=Callback::new(take_over) list=NAMES />
            <p class="quiet">"A box also takes a130 for a given absent score, v for a vacancy, and i73 for an incomplete game."</p>
            <div class="row">
                <button on:click=move |_| close()>"Done"</button>
                <Show when=is_spare>
                    <button on:click=remove>"Remove this row"</button>
                </Show>
            </div>
        </div>
    }
}
