//! The games of a series: a button for each, and each side's and player's sum.

use crate::ui::components::table::Table;
use crate::ui::state::Session;
use crate::{Board, GameResult, SeriesResult};
use leptos::prelude::*;

#[component]
pub fn SeriesTable() -> impl IntoView {
    let session @ Session { boards, .. } = expect_context();
    let tab = move |game: usize| {
        view! {
            <button aria-pressed=move || (session.game.get() == game).to_string() on:click=move |_| session.show_game(game)>
                {format!("Game {}", game + 1)}
            </button>
        }
    };
    view! {
        <section>
            <h2>"Series"</h2>
            <div class="row tools">
                <For each=move || 0..boards.read().len() key=|&game| game children=tab />
            </div>
            {move || view! { <Table name="Series totals" rows=series_rows(&boards.read()) /> }}
            <p class="quiet">{move || marks(&boards.read())}</p>
        </section>
    }
}

/// Explains only the marks that the table can have.
fn marks(boards: &[Board]) -> String {
    let has_rivals = boards.iter().any(|board| board.sides.len() > 1);
    let mut lines = boards.iter().flat_map(|board| &board.lines);
    let sentences = [
        has_rivals.then_some("A star marks who took a game or the series."),
        lines.any(|line| line.scratch != line.total()).then_some("Scratch scores are in brackets."),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

fn series_rows(boards: &[Board]) -> Vec<Vec<String>> {
    let cell = |scratch: u32, total: u32, won: bool| {
        let star = if won { "★ " } else { "" };
        if scratch == total {
            format!("{star}{total}")
        } else {
            format!("{star}{total}\n({scratch})")
        }
    };
    let row = |result: &SeriesResult, won: bool| {
        let game = |game: &Option<GameResult>| {
            game.map_or("–".into(), |game| cell(game.scratch, game.total, game.won))
        };
        let mut cells = vec![result.name.clone()];
        cells.extend(result.games.iter().map(game));
        let total = result.has_played().then(|| cell(result.scratch(), result.total(), won));
        cells.push(total.unwrap_or("–".into()));
        cells
    };
    let mut header = vec!["Game".into()];
    header.extend((1..=boards.len()).map(|game| game.to_string()));
    header.push("Total".into());

    let sides = SeriesResult::of_sides(boards);
    let winners = SeriesResult::winners(&sides, boards).len();
    let mut rows = vec![header];
    rows.extend(sides.iter().enumerate().map(|(place, side)| row(side, place < winners)));
    let in_teams = SeriesResult::of_lines(boards)
        .into_iter()
        .filter(|line| sides.iter().all(|side| side.owner != line.owner));
    rows.extend(in_teams.map(|line| row(&line, false)));
    rows
}
