//! What leaves the secretary's device: the weekly sheet, a link to the standings, and the season file.

use super::address::Address;
use super::bowlers::{self, Group};
use super::highs::{self, HighLists};
use super::sentences;
use super::session::LeagueSession;
use super::standings::TeamTable;
use crate::browser::address;
use crate::engine::season::{BowlerStanding, Contest, Outcome, Part, Recap, Tally, TeamNight};
use crate::format::break_up;
use crate::format::season::{Snapshot, SnapshotTeam, write_season_csv};
use crate::ui::components::backup::download;
use crate::ui::components::buttons::Toggle;
use crate::ui::components::share::ShareLink;
use crate::ui::components::table::Table;
use crate::ui::words;
use leptos::prelude::*;

const MOST_IMPROVED: usize = 5;

#[component]
pub fn HandOut() -> impl IntoView {
    let league: LeagueSession = expect_context();
    let is_sharing = RwSignal::new(false);
    let link = move || {
        let (week, open) = (league.week.get(), league.open.read());
        let packed = Snapshot::of(open.season(), open.tally(), week).write();
        address::with_fragment(&Address::Snapshot(break_up(&packed)).href())
    };
    let export = move |_| {
        let csv = write_season_csv(league.open.read().season());
        download("season", "csv", "text/csv", &csv, league.notices);
    };
    view! {
        <div class="row actions screen-only">
            <button class="primary" on:click=|_| _ = window().print()>"Print"</button>
            <Toggle label="Share standings" is_open=is_sharing />
            <button on:click=export>"Export season"</button>
        </div>
        <Show when=move || is_sharing.get()>
            <div class="panel screen-only">
                <p class="quiet">"The link holds the standings, lanes and averages after this week. It is read-only, and later weeks need a new one."</p>
                {move || view! { <ShareLink link=link() /> }}
            </div>
        </Show>
        {move || view! { <WeeklySheet week=league.week.get() /> }}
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
            let teams = tally.standings(week, part).into_iter().map(SnapshotTeam::from).collect();
            let title = if parts.len() > 1 { part.name() } else { "Standings" };
            view! { <section><h2>{title}</h2> <TeamTable teams /></section> }
        };
        let is_begun = tally.recaps(week).iter().any(Recap::is_begun);
        let next = tally.week_after(week - u32::from(!is_begun)).map(|next| {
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
                    {is_begun.then(|| view! { <Results recaps=tally.recaps(week).to_vec() /> })}
                    {highs::most_improved(tally, week, MOST_IMPROVED)}
                </div>
                {is_begun.then(|| view! { <HighLists title=format!("Highs of week {week}") weeks=week..=week /> })}
                <HighLists title="Highs of the season".into() weeks=1..=week />
                {averages(tally, week)}
            </article>
        }
    }
}

#[component]
fn Results(recaps: Vec<Recap>) -> impl IntoView {
    let games = recaps.first().map_or(0, |recap| recap.teams[0].games.len());
    let cell = |own: &Contest| {
        let text = match own.outcome {
            Outcome::Open => String::new(),
            Outcome::Forfeited => "forfeit".into(),
            _ => own.total.to_string(),
        };
        view! { <td class:main=own.won != Default::default()>{text}</td> }
    };
    let result = |recap: &Recap| {
        let side = |side: &TeamNight| {
            let bye = if recap.teams.len() == 1 { ", bye" } else { "" };
            view! {
                <tr>
                    <th scope="row" class="name"><bdi>{side.name.clone()}</bdi> {bye}</th>
                    {side.games.iter().chain([&side.series]).map(cell).collect_view()}
                    <td class="main">{recap.is_begun().then(|| side.totals().won.to_string())}</td>
                </tr>
            }
        };
        view! { <tbody>{recap.teams.iter().map(side).collect_view()}</tbody> }
    };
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
        </section>
    }
}

fn averages(tally: &Tally, week: u32) -> impl IntoView + use<> {
    let row = |own: BowlerStanding| {
        let (games, pins) = (Some(own.pinfall.games), Some(own.pinfall.pins));
        let figures = [games, pins, own.average, own.handicap, own.high_game, own.high_series];
        std::iter::once(own.name).chain(figures.map(words::number)).collect()
    };
    let table = |(team, bowlers): Group| {
        let header = [&team, "Gms", "Pins", "Avg", "Hcp", "HG", "HS"].map(String::from).into();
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
