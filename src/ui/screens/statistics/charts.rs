//! Scores, and strike and spare rates, over time.

use super::bowler::Bowler;
use super::figures::Figure;
use super::plot::{Plot, Point, Scale, dots, line};
use super::source::Source;
use super::timeline::Timeline;
use crate::Rate;
use crate::engine::statistics::{FORM_GAMES, Rolling};
use crate::ui::components::table::Table;
use crate::ui::words;
use leptos::prelude::*;
use std::sync::Arc;

const SCORE_STEP: u32 = 50;
const PERCENT_STEP: u32 = 25;
const MOST_TABLE_ROWS: usize = 100;

#[component]
pub fn ScoreChart(bowler: Arc<Bowler>, rival: Option<Arc<Bowler>>) -> impl IntoView {
    let source: Source = expect_context();
    let games = &bowler.career.games;
    let both = || games.iter().chain(rival.iter().flat_map(|rival| &rival.career.games));
    let timeline = Timeline::of(both());
    let own_scores = || games.iter().map(|game| game.score);
    let rivals_line = rival.iter().flat_map(|rival| &rival.rolling).map(|at| at.average);
    let values = own_scores().chain(rivals_line);
    let scale = Scale::around(values.clone().min()?, values.max()?, SCORE_STEP);
    let places = timeline.places(games);
    let drawn = |bowler: &Bowler, value: fn(&Bowler, usize) -> u32| -> Vec<Point> {
        let places = timeline.places(&bowler.career.games).into_iter();
        places.map(|(index, x)| (x, scale.down(value(bowler, index)))).collect()
    };
    let average = |bowler: &Bowler| drawn(bowler, |bowler, index| bowler.rolling[index].average);
    let points = drawn(&bowler, |bowler, index| bowler.career.games[index].score);
    let dot_size = match points.len() {
        ..=40 => "dots",
        41..=500 => "dots many",
        _ => "dots crowd",
    };
    let mut paths = vec![(dot_size, dots(&points))];
    match rival.as_deref().map(average).unwrap_or_default()[..] {
        [] => {}
        // One game makes no line.
        [only] => paths.push(("dots other", dots(&[only]))),
        ref points => paths.push(("other", line(points))),
    }
    paths.push(("own", line(&average(&bowler))));

    let name = format!(
        "{}, with scores from {} to {}. The rolling average went from {} to {}.",
        words::count(games.len(), "game"),
        own_scores().min()?,
        own_scores().max()?,
        bowler.rolling.first()?.average,
        bowler.rolling.last()?.average
    );
    let mut caption = format!(
        "{} Dots are games. A line is the rolling average of {FORM_GAMES}, smoothed where games crowd.",
        timeline.span()
    );
    if let undated @ 1.. = games.len() - places.len() {
        caption += &format!(" Not drawn: {} with no date.", words::count(undated, "game"));
    }
    let ticks = timeline.ticks(games);

    // The index of a game. Until one is picked, the latest is named.
    let (picked, last) = (RwSignal::new(None), games.len() - 1);
    let shown = move || picked.get().unwrap_or(last);
    let spots =
        StoredValue::new(places.iter().map(|place| place.0).zip(points).collect::<Vec<_>>());
    let marked = Signal::derive(move || {
        let shown = shown();
        spots.read_value().iter().find(|spot| spot.0 == shown).map(|spot| spot.1)
    });
    let (key, subject) = (bowler.name.clone(), StoredValue::new(bowler.clone()));
    let fragment = move || source.fragment(&subject.read_value().career.games[shown()]);
    let told = Memo::new(move |_| tell(&subject.read_value(), shown()));
    let link = NodeRef::<leptos::html::A>::new();
    let on_tap = Callback::new(move |((x, y), shape): (Point, f64)| {
        let distance = |spot: &(usize, Point)| ((spot.1.0 - x) * shape).hypot(spot.1.1 - y);
        let nearest = spots
            .read_value()
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .map(|spot| spot.0);
        if nearest.is_some() && nearest == picked.get() {
            // Through the link, so that Back returns to this spot as after any other.
            _ = link.get().map(|link| link.click())
        } else {
            picked.set(nearest)
        }
    });
    Some(view! {
        <h3>"Scores"</h3>
        <Plot name scale ticks paths marked on_tap />
        <p class="quiet key">
            <span class="own"><bdi>{key}</bdi></span>
            {rival.as_ref().map(|rival| view! { <span class="other"><bdi>{rival.name.clone()}</bdi></span> })}
        </p>
        <div class="picker">
            <input
                type="range"
                aria-label="Game on the chart"
                aria-valuetext=told
                min="0"
                max=last
                prop:value=shown
                on:input=move |event| picked.set(event_target_value(&event).parse().ok().filter(|&index| index <= last))
            />
            <a node_ref=link href=fragment data-testid="chart-game"><bdi>{told}</bdi></a>
        </div>
        <p class="quiet">
            {caption}
            <span class="how">" Tap a dot to name its game, and again to open it."</span>
        </p>
        <LatestGames bowler=bowler.clone() />
    })
}

fn tell(bowler: &Bowler, index: usize) -> String {
    let game = &bowler.career.games[index];
    let occasion = words::at(&words::day(game.date), &game.place);
    format!(
        "{} in game {}, {occasion} · average then {}",
        game.score,
        game.index + 1,
        bowler.rolling[index].average
    )
}

/// The charts' figures, built only for those who ask.
#[component]
fn LatestGames(bowler: Arc<Bowler>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let on_toggle =
        move |event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    let table = move || {
        let mut rows =
            vec![["Date", "Score", "Average", "Strikes", "Spares"].map(String::from).to_vec()];
        for (game, rolling) in
            bowler.career.games.iter().zip(&bowler.rolling).rev().take(MOST_TABLE_ROWS)
        {
            let date = game.date.map_or("Undated".into(), |date| date.to_string());
            let [strikes, spares] =
                [rolling.strikes, rolling.spares].map(|rate| Figure::rate("", rate).plain());
            rows.push(vec![
                date,
                game.score.to_string(),
                rolling.average.to_string(),
                strikes,
                spares,
            ]);
        }
        view! { <Table name="Scores" rows /> }
    };
    view! {
        <details prop:open=is_open on:toggle=on_toggle>
            <summary>"The latest scores as a table"</summary>
            {move || is_open.get().then(&table)}
        </details>
    }
}

#[component]
pub fn RateChart(bowler: Arc<Bowler>) -> impl IntoView {
    let games = &bowler.career.games;
    let timeline = Timeline::of(games.iter());
    let mut places = timeline.places(games);
    places.retain(|&(index, _)| games[index].game.is_some());
    let [(first, _), .., (last, _)] = places[..] else { return None };
    let scale = Scale::around(0, 100, PERCENT_STEP);
    let drawn = |rate: fn(&Rolling) -> Rate| {
        let point = |&(index, x): &(usize, f64)| {
            Some((x, scale.down(rate(&bowler.rolling[index]).percent()?)))
        };
        line(&places.iter().filter_map(point).collect::<Vec<_>>())
    };
    let paths = vec![("other", drawn(|at| at.spares)), ("own", drawn(|at| at.strikes))];
    let told = |at: &Rolling| {
        let [strikes, spares] = [at.strikes, at.spares].map(|rate| Figure::rate("", rate).plain());
        format!("strikes {strikes} and spares {spares}")
    };
    let name = format!("From {} to {}.", told(&bowler.rolling[first]), told(&bowler.rolling[last]));
    Some(view! {
        <h3>"Strikes and spares"</h3>
        <p>{format!("Lately: {}.", told(&bowler.rolling[last]))}</p>
        <Plot name scale unit="%" ticks=timeline.ticks(games) paths />
        <p class="quiet key"><span class="own">"Strikes"</span> <span class="other">"Spares"</span></p>
    })
}
