//! What is printed each week: the sheet with its results, and blank recap sheets for the next.

use super::bowlers::{self, Group};
use super::highs::{self, HighLists};
use super::recap_sheets::RecapSheets;
use super::session::LeagueSession;
use super::{sentences, standings};
use crate::engine::season::{BowlerStanding, Contest, Outcome, Part, Recap, Tally, TeamNight};
use crate::ui::components::table::Table;
use crate::ui::words;
use leptos::prelude::*;

const MOST_IMPROVED: usize = 5;

#[component]
pub fn Printout() -> impl IntoView {
    let league: LeagueSession = expect_context();
    let shows_recaps = RwSignal::new(false);
    let choice = move |(is_recaps, label): (bool, &'static str)| {
        view! {
            <button class="chip" aria-pressed=move || (shows_recaps.get() == is_recaps).to_string() on:click=move |_| shows_recaps.set(is_recaps)>
                {label}
            </button>
        }
    };
    view! {
        <div class="row screen-only">{[(false, "Weekly sheet"), (true, "Blank recap sheets")].map(choice)}</div>
        {move || match shows_recaps.get() {
            true => view! { <RecapSheets /> }.into_any(),
            false => view! { <WeeklySheet week=league.week.get() /> }.into_any(),
        }}
    }
}

#[component]
fn WeeklySheet(week: u32) -> impl IntoView {
    let league: LeagueSession = expect_context();
    move || {
        let open = league.open.read();
        let (settings, tally) = (&open.season().plan().settings, open.tally());
        let parts = Part::current(settings, week);
        let standings = |&part: &Part| {
            let title = if parts.len() > 1 { part.name() } else { "Standings" };
            view! { <section><h2>{title}</h2> {standings::tables(tally, week, part)}</section> }
        };
        let is_begun = tally.recaps(week).iter().any(Recap::is_begun);
        let next = tally.next_week(week).map(|next| {
            let recaps = tally.recaps(next);
            view! {
                <section>
                    <h2>{format!("Lanes for {}", sentences::week(next, recaps))}</h2>
                    <Table name="Next matches" rows=sentences::lanes(recaps) class:pairings=true />
                </section>
            }
        });
        view! {
            <article class="weekly">
                <h2 class="sheet-title">
                    <bdi>{settings.name.clone()}</bdi>
                    <small>{sentences::week(week, tally.recaps(week))}</small>
                </h2>
                <div class="columns">
                    {parts.iter().map(standings).collect_view()}
                    {next}
                    {standings::outstanding(league, tally, week)}
                    {is_begun.then(|| view! { <Results recaps=tally.recaps(week).to_vec() /> })}
                    {highs::most_improved(tally, week, MOST_IMPROVED)}
                </div>
                {is_begun.then(|| view! { <HighLists title=format!("Highs of week {week}") weeks=week..=week /> })}
                <HighLists title="Highs of the season".into() weeks=1..=week />
                {averages(tally, week, settings.rules.has_bowler_points())}
            </article>
        }
    }
}

#[component]
fn Results(recaps: Vec<Recap>) -> impl IntoView {
    let games = recaps.first().map_or(0, |recap| recap.teams[0].games.len());
    let cell = |contest: &Contest| {
        let text = match contest.outcome {
            Outcome::Open => String::new(),
            Outcome::Forfeited => "forfeit".into(),
            _ => contest.total.to_string(),
        };
        view! { <td class:main=contest.won != Default::default()>{text}</td> }
    };
    let result = |recap: &Recap| {
        let side = |side: &TeamNight| {
            let bye = if recap.teams.len() == 1 { ", bye" } else { "" };
            view! {
                <tr>
                    <th scope="row" class="name"><bdi>{side.name.clone()}</bdi> {bye}</th>
                    {side.games.iter().chain([&side.series]).map(cell).collect_view()}
                    <td class="main">{recap.is_bowled().then(|| side.totals().won.to_string())}</td>
                </tr>
            }
        };
        view! { <tbody>{recap.teams.iter().map(side).collect_view()}</tbody> }
    };
    let moved =
        recaps.iter().filter(|recap| recap.is_moved).map(|recap| sentences::title(recap) + ".");
    let adjusted = recaps.iter().flat_map(|recap| &recap.teams).filter_map(sentences::adjustment);
    let notes = Vec::from_iter(moved.chain(adjusted)).join(" ");
    view! {
        <section>
            <h2>"Results, with handicap"</h2>
            <div class="table results" role="group" aria-label="Results" tabindex="0">
                <table>
                    <thead>
                        <tr>
                            <th class="name">"Team"</th>
                            {(1..=games).map(|game| view! { <th>{game}</th> }).collect_view()}
                            <th>"Total"</th>
                            <th>"Won"</th>
                        </tr>
                    </thead>
                    {recaps.iter().map(result).collect_view()}
                </table>
            </div>
            <p class="quiet">{notes}</p>
        </section>
    }
}

fn averages(tally: &Tally, week: u32, has_points: bool) -> impl IntoView + use<> {
    let row = |bowler: BowlerStanding| {
        let (games, pins) = (Some(bowler.pinfall.games), Some(bowler.pinfall.pins));
        let figures =
            [games, pins, bowler.average, bowler.handicap, bowler.high_game, bowler.high_series];
        std::iter::once(bowler.name)
            .chain(figures.map(words::number))
            .chain(has_points.then(|| bowler.points.to_string()))
            .collect()
    };
    let table = |(team, bowlers): Group| {
        let header = [&team, "Gms", "Pins", "Avg", "Hcp", "HG", "HS"]
            .into_iter()
            .chain(has_points.then_some("Pts"))
            .map(String::from)
            .collect();
        let rows = std::iter::once(header).chain(bowlers.into_iter().map(row)).collect();
        view! { <Table name="Averages" rows /> }
    };
    view! {
        <section class="averages">
            <h2>"Averages and handicaps for the next night"</h2>
            <div class="columns">{bowlers::by_team(tally, week).into_iter().map(table).collect_view()}</div>
            <p class="quiet">"HG and HS are the high game and the high series, scratch."</p>
        </section>
    }
}
