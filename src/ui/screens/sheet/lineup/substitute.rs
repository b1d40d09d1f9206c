//! Another bowler in a player's place.

use super::form::Form;
use super::state::Lineup;
use crate::browser::focus;
use crate::format::composed;
use crate::ui::components::fields::TextField;
use crate::ui::words;
use crate::{Command, Entrant, Figure, PlayerId};
use leptos::html::{Div, Input};
use leptos::prelude::*;

#[component]
pub fn SubstituteForm(player: PlayerId, start: Entrant) -> impl IntoView {
    let (Lineup { substituting, .. }, form) = (expect_context(), Form::new());
    let (name, average) = (RwSignal::new(start.name), RwSignal::new(words::number(start.average)));
    let swap = move || {
        let command = Figure::Average.read(&average.get()).map(|average| {
            let substitute = Entrant { average, ..Entrant::named(&composed(&name.get())) };
            Command::Substitute { player, substitute }
        });
        if form.submit(command) {
            substituting.set(None);
        }
    };
    let field = NodeRef::<Input>::new();
    field.on_load(|field| request_animation_frame(move || _ = field.focus()));
    let panel = NodeRef::<Div>::new();
    panel.on_load(|panel| focus::reveal(&panel));
    view! {
        <div node_ref=panel class="panel substitute">
            <div class="grid">
                <TextField label="Substitute" value=name node_ref=field on_enter=swap />
                <TextField label="Average for substitute" value=average figure=Figure::Average on_enter=swap />
            </div>
            <p class="fault">{form.fault}</p>
            <div class="row ends">
                <p class="quiet">"Finished games stay as they are."</p>
                <button class="primary" on:click=move |_| swap()>"Swap in"</button>
            </div>
        </div>
    }
}
