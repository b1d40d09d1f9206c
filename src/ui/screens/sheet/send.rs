//! A league's match ends with its result, which goes to the secretary.

use super::focus::FocusTargets;
use crate::ui::components::send_result::ResultLink;
use crate::ui::state::Session;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Sending {
    /// Whether the night's last game is shown, and is over.
    pub is_due: Memo<bool>,
    is_open: RwSignal<bool>,
}

impl Sending {
    pub fn of(session: Session) -> Self {
        let is_due = Memo::new(move |_| {
            session.with(|series, game| {
                let fixture = series.heading().fixture.as_ref();
                let games = fixture
                    .filter(|fixture| fixture.stage().is_none())
                    .map(|fixture| fixture.rules.games);
                session.is_editable
                    && games.is_some_and(|games| game + 1 >= games as usize)
                    && series.is_between_games(game)
            })
        });
        Self { is_due, is_open: RwSignal::new(false) }
    }

    pub fn is_shown(self) -> Memo<bool> {
        Memo::new(move |_| self.is_due.get() && self.is_open.get())
    }
}

/// Stands where `Next game` would, and takes the focus as that does.
#[component]
pub fn SendResultButton(sending: Sending) -> impl IntoView {
    let (Sending { is_due, is_open }, FocusTargets { next_game, .. }) = (sending, expect_context());
    view! {
        <Show when=move || is_due.get()>
            <button node_ref=next_game class="next-game primary" on:click=move |_| is_open.set(true)>"Send result"</button>
        </Show>
    }
}

#[component]
pub fn SheetResultLink() -> impl IntoView {
    let Session { record, .. } = expect_context();
    view! { <ResultLink record to="the secretary" /> }
}
