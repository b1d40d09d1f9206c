use super::session::EventSession;
use crate::engine::event::Slot;
use crate::engine::season::Score;
use crate::ui::components::score_box::{Move, ScoreBox};
use leptos::html::Input;
use leptos::prelude::*;

/// One game's score: a box for the organiser, and text for a reader.
#[component]
pub fn GameBox(
    of: Slot,
    /// Such as `game 2`.
    game: String,
    #[prop(optional, into)] placeholder: MaybeProp<String>,
    #[prop(optional)] node_ref: NodeRef<Input>,
    #[prop(default = Callback::new(drop))] on_move: Callback<Move>,
) -> impl IntoView {
    let (event, slot): (EventSession, _) = (expect_context(), of);
    let score = Memo::new(move |_| event.read(|_, tally| tally.score(slot)));
    if !event.is_editable {
        return view! { <span class="event-score">{move || score.get().map(|score| score.to_string())}</span> }.into_any();
    }
    let name = Memo::new(move |_| event.read(|_, tally| tally.name(slot.bowler).to_string()));
    let game = StoredValue::new(game);
    let apply = Callback::new(move |score: Option<Score>| {
        let whose = format!("{}’s {}", name.get(), game.get_value());
        let is_only_on_sheet = event
            .read(|plan, tally| tally.on_sheet(slot).is_some() && !plan.scores.contains_key(&slot));
        let what = match score {
            Some(score) => format!("{score} for {whose}"),
            None if is_only_on_sheet => {
                return Err("This score is from a sheet. Type another over it, or 0.".into());
            }
            None => format!("clearing {whose}"),
        };
        event
            .apply(&what, |event| event.set_score(slot, score))
            .map_err(|refusal| refusal.to_string())
    });
    let label = Signal::derive(move || format!("{}, {}", name.get(), game.get_value()));
    view! { <ScoreBox label score apply placeholder node_ref on_move /> }.into_any()
}
