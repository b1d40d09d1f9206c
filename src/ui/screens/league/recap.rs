//! A match's scores, with how every handicap and point came about.

use super::sentences;
use crate::engine::season::{Contest, Night, Outcome, Recap, Score, Scored, Settings, TeamNight};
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
            <Table name="Scores" rows=rows(side) class:summed=true />
            <ul class="reasons">{side.nights.iter().map(handicap).map(reason).collect_view()}</ul>
        }
    };
    view! {
        <div class="recap">
            {recap.teams.iter().map(side).collect_view()}
            <ul class="reasons">{sentences::points(&recap).into_iter().map(reason).collect_view()}</ul>
        </div>
    }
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
    rows.extend(side.nights.iter().map(night));
    rows.extend(sums(side).map(|(name, cells)| row(name, String::new(), cells)));
    rows
}

/// The three rows under a team's scores, each with a cell for every game and one for the series.
pub fn sums(side: &TeamNight) -> [(&'static str, Vec<String>); 3] {
    let has_scores = side.nights.iter().any(Night::has_scores);
    let cells = |cell: &dyn Fn(&Contest) -> Option<String>| {
        side.games.iter().chain([&side.series]).map(|own| cell(own).unwrap_or_default()).collect()
    };
    let pins = |pins: u32| (has_scores && pins > 0).then(|| pins.to_string());
    let points = |own: &Contest| match own.outcome {
        Outcome::Open => None,
        Outcome::Forfeited => Some("forf.".into()),
        _ => Some(own.won.to_string()),
    };
    [
        ("Scratch", cells(&|own| pins(own.scratch))),
        ("With handicap", cells(&|own| pins(own.total))),
        ("Points", cells(&points)),
    ]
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
