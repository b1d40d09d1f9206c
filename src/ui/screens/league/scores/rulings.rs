//! What the secretary decides of a match beside its scores: forfeits and adjustments.

use super::super::session::LeagueSession;
use crate::engine::season::{Adjustment, Edit, Points, Recap, TeamNight};
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{Checkbox, TextField};
use crate::ui::components::kept_form::KeptForm;
use leptos::prelude::*;

#[component]
pub fn Rulings(recap: Memo<Recap>) -> impl IntoView {
    let (week, sides) = recap.with_untracked(|recap| (recap.week, recap.teams.len()));
    let side = move |index: usize| {
        let side = Memo::new(move |_| recap.read().teams[index].clone());
        view! { <TeamRulings week side /> }
    };
    // Few matches need these fields, and a week may have 32.
    let was_opened = RwSignal::new(false);
    view! {
        <details class="rulings" on:toggle=move |_| was_opened.set(true)>
            <summary>"Forfeit or adjust points"</summary>
            <Show when=move || was_opened.get()>
                <div class="lineups">{(0..sides).map(side).collect_view()}</div>
            </Show>
        </details>
    }
}

#[component]
fn TeamRulings(week: u32, side: Memo<TeamNight>) -> impl IntoView {
    let (league, team): (LeagueSession, _) = (expect_context(), side.read_untracked().team);
    let name = Signal::derive(move || side.read().name.clone());
    let forfeits = Bound::new(
        move || side.read().forfeits,
        move |forfeits| _ = league.run(Edit::SetForfeit(week, team, forfeits)),
    );
    let form = KeptForm::named(&format!("adjustment {} {week} {}", league.id, team.0));
    let stored = move |part: fn(&Adjustment) -> String| {
        move || side.read().adjustment.as_ref().map(part).unwrap_or_default()
    };
    let points = form.text_or("points", stored(|adjustment| adjustment.points.to_string()));
    let reason = form.text_or("reason", stored(|adjustment| adjustment.reason.clone()));
    let adjust = move || {
        let typed = points.get();
        let read = if typed.trim().is_empty() { Ok(Points::ZERO) } else { typed.parse() };
        let Some(points) = league.notices.or_refuse(read) else { return };
        if league.run(Edit::Adjust(team, Adjustment::new(week, points, &reason.get()))) {
            form.forget();
        }
    };
    view! {
        <div role="group" aria-label=name>
            <Checkbox label=Signal::derive(move || format!("Forfeit by {}", name.get())) value=forfeits />
            <div class="adjusting">
                <TextField label="Points" value=points placeholder="-1" on_enter=adjust />
                <TextField label="Reason" value=reason on_enter=adjust />
                <button on:click=move |_| adjust()>"Adjust"</button>
            </div>
        </div>
    }
}
