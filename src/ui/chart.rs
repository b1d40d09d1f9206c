//! One chart of scores and the running average.

use super::reactive::nothing;
use super::widgets::{disclosure, div, drawing, section, static_text, table};
use super::words;
use crate::ui::view::View;
use crate::{CountedGame, Statistics};

const WIDTH: usize = 1000;
const GRID_STEP: u32 = 50;
/// More dots than this would only overlap.
const MOST_DOTS: usize = 500;
const MOST_TABLE_ROWS: usize = 100;

pub fn chart(games: &[CountedGame]) -> View {
    let averages = Statistics::running_averages(games);
    let scores = || games.iter().map(|game| game.score);
    let (Some(low), Some(high)) = (scores().min(), scores().max()) else { return nothing() };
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
    let grid = levels().map(|level| format!("M0 {}H{WIDTH}", top - level)).collect();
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
    section(
        "",
        "Scores",
        vec![
            div(
                "chart",
                vec![
                    div(
                        "levels",
                        levels().map(|level| static_text("span", "", &level.to_string())).collect(),
                    ),
                    drawing(
                        "plot",
                        name,
                        (WIDTH, (top - bottom) as usize),
                        vec![("grid-lines", grid), ("average", line), ("dots", dots)],
                    ),
                ],
            ),
            static_text(
                "p",
                "quiet",
                &format!("Dots are games, oldest first. The line is the running average.{sample}"),
            ),
            disclosure("The latest scores as a table", vec![table("Scores", &rows)]),
        ],
    )
}
