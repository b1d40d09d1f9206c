//! Reads the games that came before a series, and only while nobody is up.

use crate::browser::clock;
use crate::engine::statistics::EarlierGames;
use crate::format::{Pace, Record};
use crate::ui::state::{Saving, Session, typed_games};
use futures_util::future::{AbortHandle, Abortable, pending};
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::sync::Arc;

const SERIES_A_PAUSE: usize = 256;

/// Fills in [`Session::earlier`] whenever the shown game comes to its end.
pub fn read_earlier_games(session: Session) {
    // A link's Ann need not be the Ann who is stored here.
    if !session.is_editable {
        return session.earlier.set(Some(EarlierGames::unknown()));
    }
    let saving: Saving = expect_context();
    let is_over = Memo::new(move |_| session.board.read().turn.is_none());
    let start = move || {
        let (stop, can_stop) = AbortHandle::new_pair();
        // It stops only in a pause, when no request to the database is under way.
        let pause = move || {
            let stop = stop.clone();
            async move {
                clock::sleep(0).await;
                if is_over.try_get_untracked() != Some(true) {
                    stop.abort();
                    pending::<()>().await;
                }
            }
        };
        let reading = Abortable::new(read(saving, session.record.get_untracked(), pause), can_stop);
        spawn_local(async move {
            if let Ok(earlier) = reading.await {
                session.earlier.try_set(Some(earlier.unwrap_or_else(EarlierGames::unknown)));
            }
        });
    };
    Effect::new(move |_| is_over.get().then(start));
}

async fn read<Pause: Future<Output = ()> + 'static>(
    saving: Saving,
    shown: Arc<Record>,
    pause: impl Fn() -> Pause + Clone + 'static,
) -> Option<EarlierGames> {
    let paced = pause.clone();
    let mut library = saving.store().library(&Pace::new(move |_| Box::pin(paced()))).await.ok()?;
    if library.may_have_typed_games() {
        let add_typed_games = typed_games().await.ok()?;
        pause().await;
        add_typed_games(&mut library);
    }
    let mut earlier = EarlierGames::default();
    for (index, record) in library.before(&shown).enumerate() {
        if index.is_multiple_of(SERIES_A_PAUSE) {
            pause().await;
        }
        earlier.add(&record.series);
    }
    Some(earlier)
}
