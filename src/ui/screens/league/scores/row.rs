//! One bowler's boxes.

use super::super::fields::Draft;
use super::super::recap;
use super::boxes::{Boxes, Move};
use super::details::Details;
use super::seat::Seat;
use crate::engine::season::Score;
use leptos::ev::KeyboardEvent;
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
            false => view! { <ScoreBox seat game is_open /> }.into_any(),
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
                <small>{figures}</small>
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
fn ScoreBox(seat: Seat, game: usize, is_open: RwSignal<bool>) -> impl IntoView {
    let (boxes, position): (Boxes, _) = (expect_context(), seat.position(game));
    let input = boxes.add(position);
    let stored =
        move || seat.night.read().entry.scores[game].map(|own| own.to_string()).unwrap_or_default();
    let apply = move |text: String| {
        let score = Score::read(&text)?;
        seat.change(|entry| entry.scores[game] = score)
    };
    let Draft { text, fault, finish } = Draft::new(Signal::derive(stored), Callback::new(apply));
    let on_key = move |event: KeyboardEvent| {
        let way = match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "Enter" => Some(Move::Next),
            "ArrowDown" => Some(Move::Down),
            "ArrowUp" => Some(Move::Up),
            "Escape" => return text.set(stored()),
            "+" => None,
            _ => return,
        };
        event.prevent_default();
        finish.run(());
        match way {
            Some(way) if fault.read().is_none() => boxes.go(seat.league, position, way),
            Some(_) => _ = input.get().map(|input| input.select()),
            None => is_open.set(true),
        }
    };
    view! {
        <input
            node_ref=input
            aria-label=move || format!("{}, game {}", seat.name(), game + 1)
            aria-invalid=move || fault.read().is_some().to_string()
            autocomplete="off"
            autocapitalize="none"
            enterkeyhint="next"
            inputmode=move || if is_open.get() { "text" } else { "numeric" }
            placeholder=move || seat.night.read().games[game].map(recap::score)
            prop:value=text.value
            on:input=move |event| text.set(event_target_value(&event))
            on:change=move |_| _ = finish.try_run(())
            on:focus=move |_| _ = input.get().map(|input| input.select())
            on:keydown=on_key
        />
        {move || fault.get().map(|fault| view! { <p class="fault">{fault}</p> })}
    }
}
