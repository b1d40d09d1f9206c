//! Standings that came by link. Nothing of them is stored.

use super::list::BackLink;
use super::standings::TeamTable;
use crate::format::season::{Snapshot, SnapshotBowler};
use crate::ui::components::fields::choices;
use crate::ui::components::table::Table;
use crate::ui::state::Notices;
use crate::ui::words;
use leptos::prelude::*;

#[component]
pub fn SharedStandings(link: String) -> impl IntoView {
    let notices: Notices = expect_context();
    let Some(Snapshot { league, week, tables, next, bowlers }) =
        notices.or_refuse(Snapshot::read(&link))
    else {
        return view! { <BackLink /> <h1>"No standings to show"</h1> }.into_any();
    };
    let table = |(title, teams): (String, _)| view! { <section><h2>{title}</h2> <TeamTable teams /></section> };
    let mut lanes = vec![choices(&["Match", "Lanes"])];
    lanes.extend(next.into_iter().map(|(lanes, teams)| vec![teams, lanes]));
    let mut averages = vec![choices(&["Bowler", "Games", "Average", "Handicap"])];
    averages.extend(bowlers.into_iter().map(
        |SnapshotBowler { name, games, average, handicap }| {
            vec![name, games.to_string(), words::number(average), words::number(handicap)]
        },
    ));
    view! {
        <h1><bdi>{league}</bdi></h1>
        <p class="quiet">{format!("As it stood after week {week}. This is a read-only snapshot, which later weeks do not change.")}</p>
        {tables.into_iter().map(table).collect_view()}
        {(lanes.len() > 1).then(|| view! {
            <section><h2>"Next"</h2> <Table name="Next matches" rows=lanes class:pairings=true /></section>
        })}
        <section><h2>"For the next night"</h2> <Table name="Averages" rows=averages class:pairings=true /></section>
    }
    .into_any()
}
