//! The standings of players and teams in one game.

use crate::ui::state::Session;
use crate::ui::words;
use crate::{Board, Side};
use leptos::prelude::*;

/// Whether ranks say anything: not before the first ball, nor for one player.
pub fn is_contest(board: &Board) -> bool {
    board.is_played && board.lines.len() > 1
}

#[component]
pub fn Standings() -> impl IntoView {
    let Session { board, .. } = expect_context();
    let standings = move || {
        let board = board.read();
        let standing = |&index: &usize| {
            let line = &board.lines[index];
            let total = if line.takes_part { line.total().to_string() } else { "–".into() };
            view! {
                <li data-testid="standing">
                    <span data-testid="rank">{words::number(line.rank.map(|rank| rank as u32))}</span>
                    <bdi data-testid="name">{line.name.clone()}</bdi>
                    <span data-testid="total">{total}</span>
                </li>
            }
        };
        board.standings.iter().map(standing).collect_view()
    };
    view! {
        <section class="standings" hidden=move || !is_contest(&board.read())>
            <h2>"Standings"</h2>
            <ol>{standings}</ol>
        </section>
    }
}

/// Best first in the document, while on screen each team keeps its side.
#[component]
pub fn Teams() -> impl IntoView {
    let Session { board, .. } = expect_context();
    let team = |team: &Side| {
        view! {
            <div data-testid="team" style=format!("order: {}", team.order)>
                <bdi data-testid="name">{team.name.clone()}</bdi>
                <small hidden=team.scratch == team.total><span data-testid="scratch">{team.scratch.to_string()}</span> " scratch"</small>
                <b data-testid="total">{team.total.to_string()}</b>
            </div>
        }
    };
    view! {
        <div class="teams" role="group" aria-label="Teams" tabindex="0">
            {move || board.read().sides.iter().filter(|side| side.is_team).map(team).collect_view()}
        </div>
    }
}
