//! One player's row of the lineup.

use super::form::Form;
use super::state::Lineup;
use super::substitute::SubstituteForm;
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::TextField;
use crate::ui::components::options::{
    Headers, LEAGUE_HEADERS, LeagueCells, PARTY_HEADERS, PartyCells,
};
use crate::ui::state::Session;
use crate::ui::state::drafts::PlayerDraft;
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
    let Lineup { substitute, .. } = expect_context();
    let place = Memo::new(move |_| entrants.read().iter().position(|&(other, _)| other == id));
    let stored = Memo::new(move |_| {
        place
            .get()
            .and_then(|place| Some(entrants.read().get(place)?.1.clone()))
            .unwrap_or_default()
    });
    let name = Signal::derive(move || stored.get().name);
    // After a result, the buttons and ticks show and change the next game.
    let presence = Memo::new(move |_| {
        let next =
            form.is_between_games().then(|| session.with(|series, _| series.next_presence(id)));
        next.flatten().unwrap_or(stored.read().presence)
    });
    let sit_out = move || form.set_presence(id, Presence::SittingOut, Command::SitOut(id));
    let bring_back = move || {
        form.set_presence(
            id,
            Presence::Bowling,
            Command::BringBack { player: id, skip: skip.get() },
        )
    };
    let apply = move |draft: Bound<PlayerDraft>| {
        let (old, new) = (stored.get(), draft.get().entrant(stored.get())?);
        let without_tick = Entrant { presence: old.presence, ..new.clone() };
        let tick = || match new.presence {
            Presence::Bowling => bring_back(),
            ticked => form.set_presence(id, ticked, Command::ChangePlayer(id, new.clone())),
        };
        let outcome = match (without_tick != old, new.presence != presence.get()) {
            (_, false) => form.apply(Command::ChangePlayer(id, without_tick.clone())),
            (false, true) => tick(),
            // An absence waits in its box until it has an average.
            (true, true) if form.is_between_games() => {
                form.apply_before(Command::ChangePlayer(id, without_tick.clone()), tick)
            }
            (true, true) => form.apply(Command::ChangePlayer(id, new.clone())),
        };
        // No other field can mend this one, so the tick goes, and the rest of the row applies.
        if matches!(outcome, Err(BowlingError::HasBowled(_))) {
            draft.update(|draft| draft.presence = presence.get());
            let _ = form.apply(Command::ChangePlayer(id, without_tick));
        }
        outcome
    };
    let (draft, commit) = form.fields(
        move || PlayerDraft { presence: presence.get(), ..PlayerDraft::of(&stored.read()) },
        apply,
    );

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
    let is_out = move || presence.get() != Presence::Bowling;
    let of_player = move |verb: &'static str| move || format!("{verb} {}", name.read());
    let is_substituting = Memo::new(move |_| substitute.place_of.get() == Some(id));
    let toggle_substitute = move |_| match is_substituting.get() {
        true => substitute.clear(),
        false => substitute.place_of.set(Some(id)),
    };
    let stand_in = move || {
        session.with(|series, game| {
            let substitute = series.games()[game].seat(id)?.substitute?;
            Some(format!("{} has taken this place.", series.heading().name(substitute)))
        })
    };
    let league = Signal::derive(move || Some(session.with(|series, _| series.heading().league)));
    view! {
        <div class="seat">
            <div class="row seat-name">
                <TextField
                    label=Signal::derive(move || format!("Rename {}", name.read()))
                    value=draft.part(|draft| &mut draft.name)
                    in_table=true
                    on_change=commit
                />
                {mover("↑", "up", -1)}
                {mover("↓", "down", 1)}
            </div>
            <div class="row seat-actions">
                // Two buttons, so that a second Enter does not take back the first.
                <Show when=move || !is_out()>
                    <button aria-label=of_player("Sit out") on:click=move |_| _ = form.report(sit_out())>"Sit out"</button>
                </Show>
                <Show when=is_out>
                    <button aria-label=of_player("Bring back") on:click=move |_| _ = form.report(bring_back())>"Bring back"</button>
                </Show>
                <button aria-label=of_player("Substitute for") aria-expanded=move || is_substituting.get().to_string() on:click=toggle_substitute>
                    "Substitute"
                </button>
                <button class="danger" aria-label=of_player("Remove") on:click=move |_| _ = form.report(form.apply(Command::RemovePlayer(id)))>"Remove"</button>
            </div>
            <p class="quiet">{stand_in}</p>
            <Show when=move || is_substituting.get()>
                <SubstituteForm player=id />
            </Show>
            <div class="cells">
                <Headers names=&PARTY_HEADERS />
                <Headers names=&LEAGUE_HEADERS />
                <PartyCells name draft on_change=commit />
                <LeagueCells name draft league on_change=commit />
            </div>
            <p class="fault">{form.fault}</p>
        </div>
    }
}
