//! Typing a week from its paper sheets. Each box is saved as it is left.

mod boxes;
mod details;
mod row;
mod rulings;
mod seat;

use super::address::{Place, View};
use super::matches::EachMatch;
use super::session::LeagueSession;
use super::{recap, sentences};
use crate::engine::season::{Recap, TeamNight};
use crate::ui::components::score_box::ScoreBoxStyle;
use crate::ui::state::Route;
use boxes::Boxes;
use details::NAMES;
use leptos::prelude::*;
use row::BowlerRow;
use rulings::Rulings;
use seat::Seat;

#[component]
pub fn Scores() -> impl IntoView {
    let league: LeagueSession = expect_context();
    provide_context(Boxes::default());
    let names = Memo::new(move |_| {
        league.tally(|tally, _| {
            tally.roster().bowlers.iter().map(|bowler| bowler.name.clone()).collect::<Vec<_>>()
        })
    });
    let whole_week = move || league.href(Place::at(View::Scores, league.week.get()));
    view! {
        <ScoreBoxStyle />
        <p class="quiet">
            "Type the pins, or " <kbd>"a"</kbd> " for absent. " <kbd>"Enter"</kbd>
            " goes on. For a substitute or an absence, tap the name or press " <kbd>"+"</kbd> "."
        </p>
        <EachMatch children=|recap| view! { <MatchScores recap /> } />
        <Show when=move || league.is_secretary && league.place.get().team.is_some()>
            <div class="row actions"><a class="button" href=whole_week>"Show the whole week"</a></div>
        </Show>
        <datalist id=NAMES>
            {move || names.get().into_iter().map(|name| view! { <option value=name></option> }).collect_view()}
        </datalist>
    }
}

#[component]
fn MatchScores(recap: Memo<Recap>) -> impl IntoView {
    let league: LeagueSession = expect_context();
    let (week, sides) = recap.with_untracked(|recap| (recap.week, recap.teams.len()));
    let side = move |index: usize| {
        let side = Memo::new(move |_| recap.read().teams[index].clone());
        view! { <TeamScores week side /> }
    };
    let result = move || {
        let recap = recap.read();
        let points: Vec<String> =
            recap.teams.iter().map(|side| side.totals().won.to_string()).collect();
        recap.is_bowled().then(|| points.join(" to "))
    };
    let on_sheet = move || {
        let href = Route::Series(recap.read().sheet?, None).fragment();
        Some(
            view! { <p class="quiet">"Games from the lanes are corrected on " <a href=href tabindex="-1">"their sheet"</a> ", typed ones under Lineup."</p> },
        )
    };
    view! {
        <div class="panel typing" role="group" aria-label=move || recap.read().title() data-testid="league-match">
            <div class="row ends">
                <h2>{move || recap.read().title()}</h2>
                <b data-testid="match-points">{result}</b>
            </div>
            <div class="lineups">{(0..sides).map(side).collect_view()}</div>
            <p class="quiet">{move || league.plan(|plan| sentences::caveat(&plan.settings, &recap.read()))}</p>
            {on_sheet}
            {league.is_secretary.then(|| view! { <Rulings recap /> })}
        </div>
    }
}

#[component]
fn TeamScores(week: u32, side: Memo<TeamNight>) -> impl IntoView {
    let league: LeagueSession = expect_context();
    let games = Memo::new(move |_| side.read().games.len());
    let places = Memo::new(move |_| side.read().nights.len());
    let sum = |(name, cells): (&'static str, Vec<String>)| {
        let cells = cells.into_iter().map(|cell| view! { <span>{cell}</span> });
        view! { <div class="boxes sum"><span>{name}</span> {cells.collect_view()}</div> }
    };
    view! {
        <div class="lineup-scores" class:long=move || { games.get() > 3 } style=move || format!("--games: {}", games.get())>
            <div class="boxes heads">
                <h3><bdi>{move || side.read().name.clone()}</bdi></h3>
                {move || (1..=games.get()).map(|game| view! { <span aria-hidden="true">{game}</span> }).collect_view()}
                <span aria-hidden="true">"Total"</span>
            </div>
            <For each=move || 0..places.get() key=|&index| index let:index>
                <BowlerRow seat=Seat::new(league, week, side, index) games />
            </For>
            {move || recap::sums(&side.read()).into_iter().map(sum).collect_view()}
        </div>
    }
}
