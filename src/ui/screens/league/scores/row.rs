//! One bowler's boxes.

use super::super::recap;
use super::boxes::Boxes;
use super::details::Details;
use super::seat::Seat;
use crate::engine::season::Score;
use crate::ui::components::score_box::{Move, ScoreBox};
use leptos::prelude::*;

#[component]
pub fn BowlerRow(seat: Seat, games: Memo<usize>) -> impl IntoView {
    let (night, is_open) = (seat.night, RwSignal::new(false));
    let figures = move || match night.with(|night| (night.average, night.handicap)) {
        (Some(average), Some(handicap)) => format!("avg {} · hcp {handicap}", average.pins),
        (None, Some(handicap)) => format!("hcp {handicap}"),
        (_, None) => "no average".into(),
    };
    let total =
        move || night.with(|night| night.games.iter().any(Option::is_some).then(|| night.pins()));
    let cell = move |game: usize| {
        let is_on_sheet = Memo::new(move |_| night.read().on_sheet[game]);
        move || match is_on_sheet.get() {
            true => view! { <span>{move || night.read().games[game].map(recap::score)}</span> }
                .into_any(),
            false => view! { <GameBox seat game is_open /> }.into_any(),
        }
    };
    // The name is no stop for Tab, which goes from box to box. The key + opens it instead.
    view! {
        <div class="boxes">
            <button
                class="who"
                tabindex="-1"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.set(!is_open.get())
            >
                <bdi>{move || seat.name()}</bdi>
                " "
                <small>{move || seat.is_reserve().then_some("reserve · ")} {figures}</small>
            </button>
            {move || (0..games.get()).map(cell).collect_view()}
            <span>{total}</span>
        </div>
        <Show when=move || is_open.get()>
            <Details seat is_open />
        </Show>
    }
}

#[component]
fn GameBox(seat: Seat, game: usize, is_open: RwSignal<bool>) -> impl IntoView {
    let (boxes, position): (Boxes, _) = (expect_context(), seat.position(game));
    let apply = move |score: Option<Score>| {
        seat.change(|entry| entry.set_score(game, score)).map_err(|refusal| refusal.to_string())
    };
    view! {
        <ScoreBox
            label=Signal::derive(move || format!("{}, game {}", seat.name(), game + 1))
            score=Signal::derive(move || seat.night.read().entry.scores[game])
            apply=Callback::new(apply)
            placeholder=Signal::derive(move || seat.night.read().games[game].map(recap::score))
            has_letters=is_open
            node_ref=boxes.add(position)
            on_move=Callback::new(move |way: Move| boxes.go(seat.league, position, way))
            on_more=Callback::new(move |()| is_open.set(true))
        />
    }
}
