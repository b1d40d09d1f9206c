//! Each bowler's games, and the average and handicap for their next night.

use super::session::LeagueSession;
use crate::engine::season::{BowlerStanding, Tally};
use crate::name_key;
use leptos::prelude::*;
use std::cmp::Reverse;

/// Bowlers under a heading, which is empty where all are in one list.
pub type Group = (String, Vec<BowlerStanding>);

#[derive(Clone, Copy, PartialEq)]
enum Order {
    Team,
    Name,
    Average,
}

/// Each team's bowlers in their order, and then the substitutes.
pub fn by_team(tally: &Tally, week: u32) -> Vec<Group> {
    let bowlers = tally.bowlers(week);
    let teams = tally.roster().teams.iter().map(|team| (team.name.as_str(), Some(team.id)));
    let group = |(name, team): (&str, _)| -> Group {
        (name.into(), bowlers.iter().filter(|bowler| bowler.team == team).cloned().collect())
    };
    teams.chain([("Substitutes", None)]).map(group).filter(|group| !group.1.is_empty()).collect()
}

#[component]
pub fn Bowlers() -> impl IntoView {
    let league: LeagueSession = expect_context();
    let order = RwSignal::new(Order::Team);
    let choice = move |(offered, label): (Order, &'static str)| {
        view! {
            <button class="chip" aria-pressed=move || (order.get() == offered).to_string() on:click=move |_| order.set(offered)>
                {label}
            </button>
        }
    };
    let groups = move |tally: &Tally, week| {
        if order.get() == Order::Team {
            return by_team(tally, week);
        }
        let mut bowlers = tally.bowlers(week);
        bowlers.sort_by_cached_key(|bowler| name_key(&bowler.name));
        if order.get() == Order::Average {
            bowlers.sort_by_key(|bowler| Reverse(bowler.average));
        }
        vec![(String::new(), bowlers)]
    };
    let has_points = move || league.plan(|plan| plan.settings.rules.has_bowler_points());
    view! {
        <div class="row">
            {[(Order::Team, "By team"), (Order::Name, "By name"), (Order::Average, "By average")].map(choice)}
        </div>
        {move || view! { <BowlerTable groups=league.tally(groups) has_points=has_points() /> }}
        <p class="quiet">
            {move || format!("Averages and handicaps are for the night after week {}.", league.week.get())}
        </p>
    }
}

#[component]
fn BowlerTable(groups: Vec<Group>, has_points: bool) -> impl IntoView {
    let row = |bowler: BowlerStanding| {
        view! {
            <tr data-testid="league-bowler">
                <th scope="row" class="name" data-testid="name">{bowler.name}</th>
                <td data-testid="games">{bowler.pinfall.games}</td>
                <td data-testid="pins">{bowler.pinfall.pins}</td>
                <td class="main" data-testid="average">{bowler.average}</td>
                <td data-testid="handicap">{bowler.handicap}</td>
                {has_points.then(|| view! { <td data-testid="points">{bowler.points.to_string()}</td> })}
            </tr>
        }
    };
    let group = |(team, bowlers): Group| {
        let heading = (!team.is_empty())
            .then(|| view! { <tr class="group"><th scope="rowgroup" colspan=5 + usize::from(has_points)>{team}</th></tr> });
        view! { <tbody>{heading} {bowlers.into_iter().map(row).collect_view()}</tbody> }
    };
    view! {
        <div class="table" role="group" aria-label="Averages" tabindex="0">
            <table>
                <thead>
                    <tr>
                        <th class="name">"Bowler"</th>
                        <th>"Games"</th>
                        <th>"Pins"</th>
                        <th><abbr title="Average">"Avg"</abbr></th>
                        <th><abbr title="Handicap">"Hcp"</abbr></th>
                        {has_points.then(|| view! { <th><abbr title="Their own bowler points">"Pts"</abbr></th> })}
                    </tr>
                </thead>
                {groups.into_iter().map(group).collect_view()}
            </table>
        </div>
    }
}
