//! Paper for the lanes: a sheet for each match of the next week, with names and handicaps filled in.

use super::sentences;
use super::session::LeagueSession;
use crate::engine::season::{MatchRules, Night, Recap, Source, TeamNight};
use crate::ui::components::table::Table;
use crate::ui::words;
use leptos::prelude::*;

#[component]
pub fn RecapSheets() -> impl IntoView {
    let league: LeagueSession = expect_context();
    move || {
        let settings = league.plan(|plan| plan.settings.clone());
        let sheet = |recap: &Recap| {
            let lanes = recap.lanes().map(|lanes| format!("lanes {lanes}"));
            let day = recap.date.map(|date| words::day(Some(date)));
            let about =
                [Some(settings.name.clone()), Some(format!("week {}", recap.week)), day, lanes];
            let side = |side: &TeamNight| {
                view! { <div><Table name="Blank scores" rows=rows(side, &settings.rules) /> <p class="signed">"Captain"</p></div> }
            };
            view! {
                <article class="recap-sheet" data-testid="recap-sheet">
                    <h2 class="sheet-title">
                        <bdi>{recap.title()}</bdi>
                        <small>{Vec::from_iter(about.into_iter().flatten()).join(" · ")}</small>
                    </h2>
                    <div class="lineups">{recap.teams.iter().map(side).collect_view()}</div>
                </article>
            }
        };
        league.tally(|tally, week| match tally.next_week(week) {
            Some(next) => tally.recaps(next).iter().map(sheet).collect_view().into_any(),
            None => view! { <p class="quiet">"No week is left to bowl."</p> }.into_any(),
        })
    }
}

fn rows(side: &TeamNight, rules: &MatchRules) -> Vec<Vec<String>> {
    let games = (1..=rules.games).map(|game| game.to_string());
    let header: Vec<String> = [side.name.clone(), "Avg".into(), "Hcp".into()]
        .into_iter()
        .chain(games)
        .chain(["Total".into()])
        .chain(rules.has_bowler_points().then(|| "Pts".into()))
        .collect();
    let width = header.len();
    let row = |mut cells: Vec<String>| {
        cells.resize(width, String::new());
        cells
    };
    let bowler = |night: &Night| {
        let average = night.average.filter(|average| !matches!(average.source, Source::Tonight(_)));
        let handicap = night.typed_handicap.or(average.and(night.handicap));
        let figures = [average.map(|average| average.pins), handicap].map(words::number);
        row([sentences::name(night).into()].into_iter().chain(figures).collect())
    };
    let below = ["Substitute", "Scratch", "Handicap", "With handicap", "Points"]
        .map(|title| row(vec![title.into()]));
    [header].into_iter().chain(side.nights.iter().map(bowler)).chain(below).collect()
}
