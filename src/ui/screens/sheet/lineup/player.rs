//! One player's row of the lineup.

use super::form::Form;
use crate::ui::components::bound::Bound;
use crate::ui::components::drafts::PlayerDraft;
use crate::ui::components::fields::TextField;
use crate::ui::components::options::{PlayerCells, PlayerHeaders};
use crate::ui::state::Session;
use crate::{BowlingError, Command, Entrant, PlayerId, Presence};
use leptos::html::Button;
use leptos::prelude::*;

#[component]
pub fn PlayerRow(
    id: PlayerId,
    entrants: Memo<Vec<(PlayerId, Entrant)>>,
    skip: RwSignal<bool>,
) -> impl IntoView {
    let (session, form): (Session, _) = (expect_context(), Form::new());
    let place = Memo::new(move |_| entrants.read().iter().position(|&(other, _)| other == id));
    let stored = Memo::new(move |_| {
        place
            .get()
            .and_then(|place| Some(entrants.read().get(place)?.1.clone()))
            .unwrap_or_default()
    });
    let name = Signal::derive(move || stored.get().name);
    let draft = Bound::over(move || PlayerDraft::of(&stored.read()));
    let commit = move || {
        let apply = || session.apply(Command::ChangePlayer(id, draft.get().entrant(stored.get())?));
        let outcome = apply();
        // No other field can mend this one, so the tick goes, and the rest of the row applies.
        if matches!(outcome, Err(BowlingError::HasBowled(_))) {
            draft.update(|draft| draft.presence = stored.get().presence);
            let _ = apply();
        }
        form.report(outcome);
    };

    let mover = move |sign: &'static str, direction: &'static str, by: isize| {
        let to =
            move || place.get()?.checked_add_signed(by).filter(|&to| to < entrants.read().len());
        let button = NodeRef::<Button>::new();
        let shift = move |_| {
            to().into_iter().for_each(|to| session.run(Command::MovePlayer(id, to)));
            // A row loses the focus as it moves, and another press should move it on.
            let button = button.get();
            request_animation_frame(move || _ = button.map(|button| button.focus()));
        };
        view! {
            <button
                node_ref=button
                aria-label=move || format!("Move {} {direction}", name.read())
                disabled=move || to().is_none()
                on:click=shift
            >
                {sign}
            </button>
        }
    };
    let is_out = move || stored.read().presence != Presence::Bowling;
    let verb = move || if is_out() { "Bring back" } else { "Sit out" };
    let switch = move |_| {
        session.run(if is_out() {
            Command::BringBack { player: id, skip: skip.get() }
        } else {
            Command::SitOut(id)
        })
    };
    let league = Signal::derive(move || Some(session.with(|series, _| series.heading().league)));
    view! {
        <div class="player">
            <div class="row who">
                <TextField
                    label=Signal::derive(move || format!("Rename {}", name.read()))
                    value=draft.part(|draft| &mut draft.name)
                    in_table=true
                    on_change=commit
                />
                {mover("↑", "up", -1)}
                {mover("↓", "down", 1)}
                <button aria-label=move || format!("{} {}", verb(), name.read()) on:click=switch>{verb}</button>
                <button
                    aria-label=move || format!("Remove {}", name.read())
                    on:click=move |_| session.run(Command::RemovePlayer(id))
                >
                    "Remove"
                </button>
            </div>
            <PlayerHeaders />
            <PlayerCells name draft league on_change=commit />
            <p class="fault">{form.fault}</p>
        </div>
    }
}
