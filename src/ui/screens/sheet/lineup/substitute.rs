//! Another bowler in a player's place.

use super::form::Form;
use super::state::{Lineup, SubstituteDraft};
use crate::browser::focus;
use crate::format::composed;
use crate::ui::components::fields::TextField;
use crate::{BowlingError, Command, Entrant, Figure, PlayerId, name_key};
use leptos::html::{Div, Input};
use leptos::prelude::*;

/// The id of the list of a league's bowlers.
const NAMES: &str = "substitutes";

#[component]
pub fn SubstituteForm(player: PlayerId) -> impl IntoView {
    let (Lineup { substitute: draft, .. }, form) = (expect_context(), Form::new());
    let SubstituteDraft { name, average, .. } = draft;
    let (name_field, average_field) = (NodeRef::<Input>::new(), NodeRef::<Input>::new());
    let entrant = move || -> Result<Entrant, BowlingError> {
        let average = Figure::Average.read(&average.get())?;
        Ok(Entrant { average, ..Entrant::named(&composed(&name.get())) })
    };
    let swap = move || {
        let apply = |substitute| form.apply(Command::Substitute { player, substitute });
        let is_swapped = form.report(entrant().and_then(apply));
        if is_swapped {
            draft.clear();
        }
        is_swapped
    };
    let in_league = move || form.session.league.get().map(|view| view.bowlers).unwrap_or_default();
    let has_asked = RwSignal::new(false);
    let swap_or_ask = move || {
        let lacks_handicap = |entrant: &Entrant| {
            entrant.check().is_ok()
                && !in_league().iter().any(|known| name_key(known) == name_key(&entrant.name))
                && form.session.with(|series, _| series.lacks_handicap(entrant))
        };
        let Some(Entrant { name, .. }) = entrant().ok().filter(lacks_handicap) else {
            return swap();
        };
        form.refuse(format!("What is {name}’s average? Without one there is no handicap."));
        has_asked.set(true);
        let _ = average_field.get().map(|field| field.focus());
        false
    };
    let is_typed = move || [name, average].iter().any(|text| !text.read().trim().is_empty());
    form.submit_on_close(is_typed, swap_or_ask);
    let submit = move || _ = swap_or_ask();

    name_field.on_load(|field| request_animation_frame(move || _ = field.focus()));
    let panel = NodeRef::<Div>::new();
    panel.on_load(|panel| focus::reveal(&panel));
    view! {
        <div node_ref=panel class="panel substitute">
            <div class="grid">
                <TextField label="Substitute" value=name list=NAMES node_ref=name_field on_enter=submit />
                <TextField
                    label="Average for substitute"
                    value=average
                    figure=Figure::Average
                    node_ref=average_field
                    on_enter=submit
                />
            </div>
            <datalist id=NAMES>
                {move || in_league().into_iter().map(|name| view! { <option value=name></option> }).collect_view()}
            </datalist>
            <p class="fault">{form.fault}</p>
            <div class="row ends">
                <p class="quiet">"Not saved until you swap them in. Finished games keep their bowlers."</p>
                <Show when=move || has_asked.get() && average.read().trim().is_empty()>
                    <button on:click=move |_| _ = swap()>"Go on with no handicap"</button>
                </Show>
                <button class="primary" on:click=move |_| submit()>"Swap in"</button>
            </div>
        </div>
    }
}
