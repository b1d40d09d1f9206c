//! Where the teams stand, and whom they bowl next.

use super::address::{Place, View};
use super::sentences;
use super::session::LeagueSession;
use crate::engine::season::{Part, Points, Recap, Tally, TeamStanding};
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
    let choice = move |offered: Part| {
        view! {
            <button class="chip" aria-pressed=move || (part.get() == offered).to_string() on:click=move |_| chosen.set(Some(offered))>
                {offered.name()}
            </button>
        }
    };
    let table = move || league.tally(|tally, week| tables(tally, week, part.get()));
    let coming = move || {
        league.tally(|tally, week| {
            let week = tally.next_week(week)?;
            let recaps = tally.recaps(week);
            Some(view! {
                <section>
                    <h2>{format!("Next: {}", sentences::week(week, recaps))}</h2>
                    <Table name="Next matches" rows=sentences::lanes(recaps) class:pairings=true />
                    {league.is_secretary.then(|| view! {
                        <div class="row actions">
                            <a class="button" href=league.href(Place::at(View::Matches, week))>{format!("Bowl week {week}")}</a>
                            <a class="button" href=league.href(Place::at(View::Scores, week))>{format!("Type week {week}")}</a>
                        </div>
                    })}
                </section>
            })
        })
    };
    view! {
        <Show when=move || has_halves.get()>
            <div class="row">{[Part::Season, Part::FirstHalf, Part::SecondHalf].map(choice)}</div>
        </Show>
        {table}
        <p class="quiet">{move || league.tally(sentences::unfinished)}</p>
        {move || league.tally(|tally, week| outstanding(league, tally, week))}
        {coming}
        <super::playoffs::PlayoffsButton />
    }
}

/// A table for each division, with what its figures do not say.
pub fn tables(tally: &Tally, week: u32, part: Part) -> impl IntoView + use<> {
    let table = |rows: &[TeamStanding]| {
        let list = |title: &str, words: &dyn Fn(&TeamStanding) -> Option<String>| {
            let items = Vec::from_iter(rows.iter().filter_map(words)).join(", ");
            (!items.is_empty()).then(|| format!("{title}: {items}."))
        };
        let tied = list("Tied for first, for a roll-off to decide", &|row| {
            row.is_tied_for_first.then(|| row.name.clone())
        });
        let unearned = list("Unearned, among the points lost", &|row| {
            (row.unearned > Points::ZERO).then(|| format!("{} {}", row.name, row.unearned))
        });
        let left = list("Left the league", &|row| {
            tally
                .roster()
                .team(row.team)
                .filter(|team| !team.is_in(week + 1))
                .map(|team| team.name.clone())
        });
        let division = Some(rows[0].division.clone()).filter(|name| !name.is_empty());
        view! {
            {division.map(|name| view! { <h2 class="division"><bdi>{name}</bdi></h2> })}
            <TeamTable teams=rows.iter().cloned().map(SnapshotTeam::from).collect() />
            {tied.map(|tied| view! { <p class="notable">{tied}</p> })}
            <p class="quiet">{Vec::from_iter(unearned.into_iter().chain(left)).join(" ")}</p>
        }
    };
    tally.standings(week, part).chunk_by(|a, b| a.division == b.division).map(table).collect_view()
}

/// The matches that the league has gone past, which would otherwise drop out of sight.
pub fn outstanding(league: LeagueSession, tally: &Tally, week: u32) -> impl IntoView + use<> {
    let item = |recap: &Recap| {
        let href = league.href(Place {
            team: Some(recap.teams[0].team),
            ..Place::at(View::Matches, recap.week)
        });
        view! { <li><a href=href>{format!("Week {}: {}", recap.week, sentences::title(recap))}</a></li> }
    };
    let items = Vec::from_iter(tally.outstanding(week).map(item));
    (!items.is_empty()).then(|| {
        view! {
            <section data-testid="outstanding">
                <h2>"Still to come in"</h2>
                <ul class="outstanding">{items}</ul>
            </section>
        }
    })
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
