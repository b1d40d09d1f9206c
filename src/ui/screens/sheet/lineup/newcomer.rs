//! A player who comes late. Their team, and whether they catch up, are chosen before they are added.

use super::form::Form;
use crate::engine::series::entrants_in;
use crate::format::composed;
use crate::ui::components::fields::{Checkbox, TextField};
use crate::{BowlingError, Entrant, Figure};
use leptos::html::Input;
use leptos::prelude::*;

#[component]
pub fn NewcomerForm(teams: Memo<Vec<String>>, skip: RwSignal<bool>) -> impl IntoView {
    let form = Form::new();
    let board = form.session.board;
    let [name, team, average]: [RwSignal<String>; 3] = std::array::from_fn(|_| RwSignal::default());
    let is_typed = move || !name.read().trim().is_empty();
    let apply = move || -> Result<(), BowlingError> {
        let named = entrants_in(&composed(&name.read())).pop().filter(|_| is_typed());
        let entrant = Entrant {
            team: composed(&team.read()).into(),
            average: Figure::Average.read(&average.read())?,
            ..named.ok_or(BowlingError::EmptyName)?
        };
        let lacks_handicap = form.session.with(|series, _| series.lacks_handicap(&entrant));
        form.add(entrant.clone(), skip.get())?;
        if lacks_handicap {
            form.point_out(&format!("{} has no average, and so no handicap.", entrant.name));
        }
        name.set(String::new());
        average.set(String::new());
        Ok(())
    };
    form.submit_on_close(is_typed, move || form.report(apply()));
    let field = NodeRef::<Input>::new();
    // The next name is typed where the last one was.
    let add = move || {
        form.report(apply());
        let _ = field.get().map(|field| field.focus());
    };
    let label = move |what: &'static str| {
        Signal::derive(move || match name.read().trim() {
            "" => format!("{what} for new player"),
            name => format!("{what} for {name}"),
        })
    };
    let chip = move |name: String| {
        let (shown, chosen) = (name.clone(), name.clone());
        view! {
            <button class="chip" aria-pressed=move || (*team.read() == shown).to_string() on:click=move |_| team.set(chosen.clone())>
                {format!("Join {name}")}
            </button>
        }
    };
    let has_options = move || {
        !teams.read().is_empty() || board.read().lines.iter().any(|line| line.handicap.is_some())
    };
    view! {
        <TextField label="New player" value=name node_ref=field on_enter=add />
        <Show when=move || is_typed() && has_options()>
            <div class="grid">
                <TextField label=label("Team") value=team on_enter=add />
                <TextField label=label("Average") value=average figure=Figure::Average on_enter=add />
            </div>
            <div class="row"><For each=move || teams.get() key=String::clone children=chip /></div>
        </Show>
        <div class="row ends">
            <Checkbox label="Skip missed frames" value=skip />
            <button on:click=move |_| add()>"Add player"</button>
        </div>
        <p class="fault">{form.fault}</p>
        <Show when=is_typed>
            <p class="quiet">"Not saved until you add them."</p>
        </Show>
    }
}
