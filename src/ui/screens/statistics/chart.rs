//! One chart of scores and the running average.

use crate::ui::components::table::Table;
use crate::ui::words;
use crate::{CountedGame, Statistics};
use leptos::prelude::*;

const WIDTH: usize = 1000;
const GRID_STEP: u32 = 50;
/// More dots than this would only overlap.
const MOST_DOTS: usize = 500;
const MOST_TABLE_ROWS: usize = 100;

#[component]
pub fn Chart(games: Vec<CountedGame>) -> impl IntoView {
    let averages = Statistics::running_averages(&games);
    let scores = || games.iter().map(|game| game.score);
    let (low, high) = scores().min().zip(scores().max())?;
    let bottom = low.saturating_sub(1) / GRID_STEP * GRID_STEP;
    let top = high.max(1).next_multiple_of(GRID_STEP);

    let (mut dots, mut line) = (String::new(), String::new());
    let step = games.len().div_ceil(MOST_DOTS);
    for index in ((games.len() - 1) % step..games.len()).step_by(step) {
        let x = (2 * index + 1) * WIDTH / (2 * games.len());
        dots += &format!("M{x} {}h0", top - games[index].score);
        line +=
            &format!("{}{x} {}", if line.is_empty() { 'M' } else { 'L' }, top - averages[index]);
    }
    let levels = || (0..=(top - bottom) / GRID_STEP).map(|level| top - level * GRID_STEP);
    let grid: String = levels().map(|level| format!("M0 {}H{WIDTH}", top - level)).collect();
    let count = words::count(games.len(), "game");
    let name = format!(
        "{count}, with scores from {low} to {high}. The average went from {} to {}.",
        averages[0],
        averages[games.len() - 1]
    );

    let mut rows = vec![["Game", "Date", "Score", "Average"].map(String::from).to_vec()];
    for (index, game) in games.iter().enumerate().rev().take(MOST_TABLE_ROWS) {
        let date = game.date.map_or("–".into(), |date| date.to_string());
        rows.push(vec![
            (index + 1).to_string(),
            date,
            game.score.to_string(),
            averages[index].to_string(),
        ]);
    }
    let sample = if step > 1 { format!(" One game in {step} is drawn.") } else { String::new() };
    Some(view! {
        <section>
            <h2>"Scores"</h2>
            <div class="chart">
                <div class="levels">{levels().map(|level| view! { <span>{level}</span> }).collect_view()}</div>
                <svg class="plot" role="img" aria-label=name viewBox=format!("0 0 {WIDTH} {}", top - bottom) preserveAspectRatio="none">
                    <path class="grid-lines" d=grid />
                    <path class="average" d=line />
                    <path class="dots" d=dots />
                </svg>
            </div>
            <p class="quiet">"Dots are games, oldest first. The line is the running average." {sample}</p>
            <details>
                <summary>"The latest scores as a table"</summary>
                <Table name="Scores" rows />
            </details>
        </section>
    })
}
