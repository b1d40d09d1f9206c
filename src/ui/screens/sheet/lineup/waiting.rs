//! The changes to the lineup that wait for the next game.

use crate::ui::state::Session;
use crate::{Command, PlayerId, Presence, Seat};
use leptos::prelude::*;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Change {
    player: PlayerId,
    sentence: String,
    /// The word on the button that cancels it, and the button's whole name.
    cancel: (&'static str, String),
}

pub fn in_words(name: &str, presence: Presence) -> String {
    let does = match presence {
        Presence::Bowling => "joins",
        Presence::SittingOut => "sits out",
        Presence::Absent => "is absent from",
        Presence::Vacant => "is a vacancy in",
    };
    format!("{name} {does} the next game")
}

/// A line for each change, while the latest game is shown.
#[component]
pub fn WaitingChanges(#[prop(optional)] can_cancel: bool) -> impl IntoView {
    let session: Session = expect_context();
    let changes: Memo<Vec<Change>> = Memo::new(move |_| {
        session.with(|series, game| {
            let change = |seat: &Seat| {
                let name = series.heading().name(seat.player);
                let cancel = match series.games()[game].seat_bowled_by(seat.player) {
                    Some(_) => ("Cancel", format!("Cancel the change to {name}")),
                    None => ("Remove", format!("Remove {name}")),
                };
                let sentence = format!("{}.", in_words(name, seat.presence));
                Change { player: seat.player, sentence, cancel }
            };
            let waiting = series.heading().waiting.iter().filter(|_| game == series.last_game());
            waiting.map(change).collect()
        })
    });
    let row = move |Change { player, sentence, cancel: (word, label) }| {
        let cancel = move |_| session.run(Command::StopWaiting(player));
        view! {
            <div class="row ends">
                <p class="quiet">{sentence}</p>
                {can_cancel.then(|| view! { <button aria-label=label on:click=cancel>{word}</button> })}
            </div>
        }
    };
    view! { <For each=move || changes.get() key=Change::clone children=row /> }
}
