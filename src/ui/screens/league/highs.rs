//! High games and series, and who has improved most.

use super::session::LeagueSession;
use crate::engine::season::{BowlerStanding, High, Highs, Tally};
use crate::ui::components::fields::choices;
use crate::ui::components::table::Table;
use crate::ui::words;
use leptos::prelude::*;
use std::ops::RangeInclusive;

const PLACES: usize = 3;
const MOST_IMPROVED: usize = 10;

#[component]
pub fn HighsView() -> impl IntoView {
    let league: LeagueSession = expect_context();
    move || {
        let week = league.week.get();
        view! {
            <HighLists title=format!("Week {week}") weeks=week..=week />
            <HighLists title="Season so far".into() weeks=1..=week />
            {league.tally(|tally, week| most_improved(tally, week, MOST_IMPROVED))}
        }
    }
}

#[component]
pub fn HighLists(title: String, weeks: RangeInclusive<u32>) -> impl IntoView {
    let league: LeagueSession = expect_context();
    let lists = move || {
        let (bowlers, teams) = league
            .tally(|tally, _| (tally.bowler_highs(weeks.clone()), tally.team_highs(weeks.clone())));
        if bowlers.scratch_games.is_empty() {
            return view! { <p class="quiet">"No games yet."</p> }.into_any();
        }
        view! { <div class="highs">{lists(["Game", "Series"], bowlers)} {lists(["Team game", "Team series"], teams)}</div> }
            .into_any()
    };
    view! { <section><h2>{title}</h2> {lists}</section> }
}

fn lists([game, series]: [&str; 2], highs: Highs) -> impl IntoView + use<> {
    let has_handicaps = highs.handicap_games != highs.scratch_games;
    let lists = [
        (format!("{game}, scratch"), highs.scratch_games),
        (format!("{series}, scratch"), highs.scratch_series),
        (format!("{game}, handicap"), highs.handicap_games),
        (format!("{series}, handicap"), highs.handicap_series),
    ];
    let high =
        |high: &High| view! { <li><bdi>{high.name.clone()}</bdi> " " <b>{high.pins}</b></li> };
    let list = |(title, list): (String, Vec<High>)| {
        view! { <div><h3>{title}</h3> <ol>{High::top(&list, PLACES).iter().map(high).collect_view()}</ol></div> }
    };
    let lists = lists.into_iter().take(if has_handicaps { 4 } else { 2 });
    lists.filter(|(_, list)| !list.is_empty()).map(list).collect_view()
}

pub fn most_improved(tally: &Tally, week: u32, most: usize) -> impl IntoView + use<> {
    let row = |bowler: BowlerStanding| {
        let [first, now, gain] =
            [bowler.first_average, bowler.pinfall.average(), bowler.gain()].map(words::number);
        vec![bowler.name, first, now, format!("+{gain}")]
    };
    let mut rows = vec![choices(&["Bowler", "From", "To", "Gain"])];
    rows.extend(tally.most_improved(week).into_iter().take(most).map(row));
    (rows.len() > 1).then(|| view! { <section><h2>"Most improved"</h2> <Table name="Gains in average" rows /></section> })
}
