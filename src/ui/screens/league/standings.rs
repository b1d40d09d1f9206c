//! Where the teams stand, and whom they bowl next.

use super::address::{Place, View};
use super::sentences;
use super::session::LeagueSession;
use crate::engine::season::{Part, Recap};
use crate::format::season::SnapshotTeam;
use crate::ui::components::table::Table;
use leptos::prelude::*;

#[component]
pub fn Standings() -> impl IntoView {
    let league: LeagueSession = expect_context();
    let chosen = RwSignal::new(None);
    let has_halves = Memo::new(move |_| league.plan(|plan| plan.settings.second_half.is_some()));
    let part = Memo::new(move |_| {
        let week = league.week.get();
        let usual = league.plan(|plan| Part::current(&plan.settings, week)[0]);
        chosen.get().filter(|_| has_halves.get()).unwrap_or(usual)
    });
    let choice = move |own: Part| {
        view! {
            <button class="chip" aria-pressed=move || (part.get() == own).to_string() on:click=move |_| chosen.set(Some(own))>
                {own.name()}
            </button>
        }
    };
    let table = move || {
        let teams = league.tally(|tally, week| tally.standings(week, part.get()));
        view! { <TeamTable teams=teams.into_iter().map(SnapshotTeam::from).collect() /> }
    };
    let coming = move || {
        league.tally(|tally, week| {
            let is_begun = tally.recaps(week).iter().any(Recap::is_begun);
            let week = tally.week_after(week - u32::from(!is_begun))?;
            let recaps = tally.recaps(week);
            Some(view! {
                <section>
                    <h2>{format!("Next: {}", sentences::week(week, recaps))}</h2>
                    <Table name="Next matches" rows=sentences::lanes(recaps) class:pairings=true />
                    <div class="row actions">
                        <a href=league.href(Place::at(View::Matches, week))>{format!("Bowl week {week}")}</a>
                        <a href=league.href(Place::at(View::Scores, week))>{format!("Type week {week}")}</a>
                    </div>
                </section>
            })
        })
    };
    view! {
        <Show when=move || has_halves.get()>
            <div class="row">{[Part::Season, Part::FirstHalf, Part::SecondHalf].map(choice)}</div>
        </Show>
        {table}
        <p class="quiet">{move || league.tally(|tally, week| sentences::unfinished(tally.recaps(week)))}</p>
        {coming}
    }
}

#[component]
pub fn TeamTable(teams: Vec<SnapshotTeam>) -> impl IntoView {
    let row = |SnapshotTeam { rank, name, totals }| {
        view! {
            <tr data-testid="league-team">
                <td class="rank">{rank}</td>
                <th scope="row" class="name" data-testid="name">{name}</th>
                <td class="main" data-testid="won">{totals.won.to_string()}</td>
                <td data-testid="lost">{totals.lost.to_string()}</td>
                <td data-testid="pins">{totals.pins}</td>
                <td data-testid="scratch">{totals.scratch}</td>
            </tr>
        }
    };
    view! {
        <div class="table" role="group" aria-label="Teams" tabindex="0">
            <table>
                <thead>
                    <tr>
                        <th class="rank"><span class="unseen">"Place"</span></th>
                        <th class="name">"Team"</th>
                        <th>"Won"</th>
                        <th>"Lost"</th>
                        <th><abbr title="Pins with handicap">"Pins"</abbr></th>
                        <th>"Scratch"</th>
                    </tr>
                </thead>
                <tbody>{teams.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}
