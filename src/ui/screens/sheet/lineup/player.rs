//! One player's row of the lineup.

use super::form::Form;
use super::state::Lineup;
use super::substitute::SubstituteForm;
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
    let Lineup { substituting, .. } = expect_context();
    let place = Memo::new(move |_| entrants.read().iter().position(|&(other, _)| other == id));
    let stored = Memo::new(move |_| {
        place
            .get()
            .and_then(|place| Some(entrants.read().get(place)?.1.clone()))
            .unwrap_or_default()
    });
    let name = Signal::derive(move || stored.get().name);
    let draft = Bound::over(move || PlayerDraft::of(&stored.read()));
    let bring_back =
        move || form.admit(&name.get(), Command::BringBack { player: id, skip: skip.get() });
    let commit = move || {
        let apply = || {
            let (old, new) = (stored.get(), draft.get().entrant(stored.get())?);
            let is_back =
                old.presence.is_missing() && new == Entrant { presence: Presence::Bowling, ..old };
            if is_back { bring_back() } else { form.apply(Command::ChangePlayer(id, new)) }
        };
        let outcome = apply();
        // No other field can mend this one, so the tick goes, and the rest of the row applies.
        if matches!(outcome, Err(BowlingError::HasBowled(_))) {
            draft.update(|draft| draft.presence = stored.get().presence);
            let _ = apply();
        }
        form.report(outcome);
    };

    let mover = move |sign: &'static str, direction: &'static str, by: isize| {
        let to = move || {
            let places = entrants.read().len();
            place.get()?.checked_add_signed(by).filter(|&to| to < places)
        };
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
    let of_player = move |verb: &'static str| move || format!("{verb} {}", name.read());
    let start = Memo::new(move |_| substituting.get().filter(|(player, _)| *player == id));
    let substitute =
        move |_| substituting.set(start.get().is_none().then(|| (id, Entrant::default())));
    let stand_in = move || {
        session.with(|series, game| {
            let substitute = series.games()[game].seat(id)?.substitute?;
            Some(format!("{} has taken this place.", series.heading().name(substitute)))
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
            </div>
            <div class="row what">
                // Two buttons, so that a second Enter does not take back the first.
                <Show when=move || !is_out()>
                    <button aria-label=of_player("Sit out") on:click=move |_| _ = form.submit(Ok(Command::SitOut(id)))>"Sit out"</button>
                </Show>
                <Show when=is_out>
                    <button aria-label=of_player("Bring back") on:click=move |_| _ = form.report(bring_back())>"Bring back"</button>
                </Show>
                <button aria-label=of_player("Substitute for") aria-expanded=move || start.read().is_some().to_string() on:click=substitute>
                    "Substitute"
                </button>
                <button aria-label=of_player("Remove") on:click=move |_| _ = form.submit(Ok(Command::RemovePlayer(id)))>"Remove"</button>
            </div>
            <p class="quiet">{stand_in}</p>
            {move || start.get().map(|(player, start)| view! { <SubstituteForm player start /> })}
            <PlayerHeaders />
            <PlayerCells name draft league on_change=commit />
            <p class="fault">{form.fault}</p>
        </div>
    }
}
