//! The points that a league's match has given so far. The sheet alone tells them, on any phone.

use crate::engine::season::{Recap, TeamNight};
use crate::ui::state::{Route, Session};
use leptos::prelude::*;

#[component]
pub fn MatchPoints() -> impl IntoView {
    let session: Session = expect_context();
    let recap = Memo::new(move |_| session.scored(Recap::of_sheet));
    let fixture = Memo::new(move |_| session.scored(|series| series.heading().fixture.clone()));
    let is_stored_here = Memo::new(move |_| session.league.read().is_some());
    let title = move || {
        let fixture = fixture.get()?;
        let lanes = fixture.lane.map(|lane| format!(" · lanes {lane}–{}", lane + 1));
        let text = format!("Week {}{}", fixture.week, lanes.unwrap_or_default());
        let href =
            Route::Leagues(format!("{}/matches/{}", fixture.season, fixture.week)).fragment();
        Some(match is_stored_here.get() {
            true => view! { <a href=href title=fixture.league>{text}</a> }.into_any(),
            false => view! { <span title=fixture.league>{text}</span> }.into_any(),
        })
    };
    let points = Memo::new(move |_| {
        let side = |side: &TeamNight| (side.name.clone(), side.totals().won.to_string());
        recap.read().iter().flat_map(|recap| &recap.teams).map(side).collect::<Vec<_>>()
    });
    let side = |(name, won): (String, String)| view! { <span><bdi>{name}</bdi> "\u{a0}" <b data-testid="match-won">{won}</b></span> " " };
    let note = move || match recap.read().as_ref()? {
        recap if recap.is_provisional() => {
            Some("Provisional, while a new bowler’s average is made.")
        }
        recap if !recap.is_over() => None,
        _ => Some("The match is over."),
    };
    view! {
        <div class="match-points" class:over=move || recap.read().as_ref().is_some_and(Recap::is_over)>
            <style>{include_str!("../../../../style/points.css")}</style>
            {title}
            <span class="won">"Points: " {move || points.get().into_iter().map(side).collect_view()}</span>
            {move || note().map(|note| view! { <small>{note}</small> })}
        </div>
    }
}
