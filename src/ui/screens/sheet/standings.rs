//! The standings of players and teams, in this game and over the series.

use crate::ui::components::table::Table;
use crate::ui::state::Session;
use crate::ui::words;
use crate::{Board, GameResult, SeriesResult, Side};
use leptos::prelude::*;

#[component]
pub fn Standings() -> impl IntoView {
    let Session { board, .. } = expect_context();
    let standings = move || {
        let board = board.read();
        let standing = |&index: &usize| {
            let line = &board.lines[index];
            view! {
                <li data-testid="standing">
                    <span data-testid="rank">{words::number(line.rank.map(|rank| rank as u32))}</span>
                    <bdi data-testid="name">{line.name.clone()}</bdi>
                    <span data-testid="total">{line.total().to_string()}</span>
                </li>
            }
        };
        board.standings.iter().map(standing).collect_view()
    };
    view! {
        <section>
            <h2>"Standings"</h2>
            <ol class="standings">{standings}</ol>
        </section>
    }
}

#[component]
pub fn Teams() -> impl IntoView {
    let Session { board, .. } = expect_context();
    let teams: Memo<Vec<Side>> = Memo::new(move |_| {
        board.read().sides.iter().filter(|side| side.is_team).cloned().collect()
    });
    let team = |team: Side| {
        view! {
            <div data-testid="team">
                <bdi data-testid="name">{team.name}</bdi>
                <small><span data-testid="scratch">{team.scratch.to_string()}</span> " scratch"</small>
                <b data-testid="total">{team.total.to_string()}</b>
            </div>
        }
    };
    view! {
        <Show when=move || !teams.read().is_empty()>
            <div class="teams" role="group" aria-label="Teams" tabindex="0">
                {move || teams.get().into_iter().map(team).collect_view()}
            </div>
        </Show>
    }
}

#[component]
pub fn SeriesTable() -> impl IntoView {
    let Session { boards, .. } = expect_context();
    view! {
        <section>
            <h2>"Series"</h2>
            {move || view! { <Table name="Series totals" rows=series_rows(&boards.read()) /> }}
            <p class="quiet">"A star marks who took a game or the series. Scratch scores are in brackets."</p>
        </section>
    }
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
        cells.push(cell(result.scratch(), result.total(), won));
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
