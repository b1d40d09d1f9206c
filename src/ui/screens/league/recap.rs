//! A match's scores, with how every handicap and point came about.

use super::sentences;
use crate::engine::season::{
    Contest, Night, Outcome, Place, Points, Recap, Score, Scored, Settings, TeamNight,
};
use crate::ui::components::table::Table;
use crate::ui::words;
use leptos::prelude::*;

#[component]
pub fn RecapView(recap: Recap, settings: Settings) -> impl IntoView {
    let reason =
        |(what, why): (String, String)| view! { <li><b><bdi>{what}</bdi></b> ": " {why}</li> };
    let side = |side: &TeamNight| {
        let handicap =
            |night| (sentences::name(night).into(), sentences::handicap(&settings, night));
        view! {
            <div>
                <Table name="Scores" rows=rows(side) class:summed=true class:with-bowlers=!side.places.is_empty() />
                {place_rows(side).map(|rows| view! { <Table name="Bowler points" rows /> })}
                <ul class="reasons">{in_lineup(side).map(handicap).map(reason).collect_view()}</ul>
            </div>
        }
    };
    view! {
        <div class="recap">
            <div class="lineups">{recap.teams.iter().map(side).collect_view()}</div>
            <ul class="reasons">{sentences::points(&recap).into_iter().map(reason).collect_view()}</ul>
        </div>
    }
}

/// Once others have bowled, the reserves are left out.
fn in_lineup(side: &TeamNight) -> impl Iterator<Item = &Night> {
    let has_bowled = side.nights.iter().any(|night| night.counted().next().is_some());
    side.nights.iter().filter(move |night| !has_bowled || night.games.iter().any(Option::is_some))
}

/// Each place's totals with handicap, and after each what it won.
fn place_rows(side: &TeamNight) -> Option<Vec<Vec<String>>> {
    let games = side.games.len();
    let cell = |contest: &Contest| match contest.outcome {
        Outcome::Open => String::new(),
        Outcome::Forfeited => "forf.".into(),
        _ => format!("{} · {}", contest.total, contest.won),
    };
    let row = |place: &Place| {
        let mut names = Vec::from_iter(
            place.rows.iter().flatten().map(|&row| sentences::name(&side.nights[row])),
        );
        names.dedup();
        let cells = place.games[..games].iter().chain([&place.series]).map(cell);
        (!names.is_empty()).then(|| [names.join(", ")].into_iter().chain(cells).collect())
    };
    let numbers = (1..=games).map(|game| game.to_string());
    let mut rows = vec![
        ["Total · points".into()].into_iter().chain(numbers).chain(["Series".into()]).collect(),
    ];
    rows.extend(side.places.iter().filter_map(row));
    (rows.len() > 1).then_some(rows)
}

fn rows(side: &TeamNight) -> Vec<Vec<String>> {
    let games = side.games.len();
    let row = |name: &str, handicap: String, cells: Vec<String>| {
        [vec![name.into(), handicap], cells].concat()
    };
    let night = |night: &Night| {
        let scores = night.games[..games].iter().map(|game| game.map(score).unwrap_or_default());
        let total =
            words::number(Some(night.pins()).filter(|_| night.games.iter().any(Option::is_some)));
        row(sentences::name(night), words::number(night.handicap), scores.chain([total]).collect())
    };
    let numbers = (1..=games).map(|game| game.to_string()).chain(["Total".into()]);
    let mut rows = vec![row(&side.name, "Hcp".into(), numbers.collect())];
    rows.extend(in_lineup(side).map(night));
    rows.extend(sums(side).into_iter().map(|(name, cells)| row(name, String::new(), cells)));
    rows
}

/// The rows under a team's scores, each with a cell for every game and one for the series.
pub fn sums(side: &TeamNight) -> Vec<(&'static str, Vec<String>)> {
    let has_scores = side.nights.iter().any(Night::has_scores);
    let cells = |cell: &dyn Fn(&Contest) -> Option<String>| {
        side.games
            .iter()
            .chain([&side.series])
            .map(|contest| cell(contest).unwrap_or_default())
            .collect()
    };
    let pins = |pins: u32| (has_scores && pins > 0).then(|| pins.to_string());
    let points = |contest: &Contest| match contest.outcome {
        Outcome::Open => None,
        Outcome::Forfeited => Some("forf.".into()),
        _ => Some(contest.won.to_string()),
    };
    let mut sums = vec![
        ("Scratch", cells(&|contest| pins(contest.scratch))),
        ("With handicap", cells(&|contest| pins(contest.total))),
        ("Points", cells(&points)),
    ];
    if !side.places.is_empty() {
        let of_places = |contest: &dyn Fn(&Place) -> Contest| {
            let is_decided =
                side.places.iter().any(|place| contest(place).outcome != Outcome::Open);
            let won: Points = side.places.iter().map(|place| contest(place).won).sum();
            if is_decided { won.to_string() } else { String::new() }
        };
        let games = (0..side.games.len()).map(|game| of_places(&|place| place.games[game]));
        sums.push(("Bowler points", games.chain([of_places(&|place| place.series)]).collect()));
    }
    sums
}

/// The pins, after the letter that says why they are in no average.
pub fn score(Scored { score, pins, .. }: Scored) -> String {
    match score {
        Score::Absent(_) => Score::Absent(Some(pins)),
        Score::Vacant(_) => Score::Vacant(Some(pins)),
        Score::Pins(_) | Score::Incomplete(_) => score,
    }
    .to_string()
}
