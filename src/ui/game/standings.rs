//! The standings of players and teams, in this game and over the series.

use crate::ui::reactive::{dynamic, rows, when};
use crate::ui::state::app;
use crate::ui::view::View;
use crate::ui::widgets::{element, group, section, static_text, table, text, value, with_test_id};
use crate::ui::words;
use crate::{Board, GameResult, SeriesResult};

/// A name, a total, and a rank or a scratch score.
type Standing = (String, u32, Option<u32>);

fn list(read: fn(&Board) -> Vec<Standing>, view: fn(Standing) -> View) -> View {
    rows(move || app().session.board(read), move |_, row| dynamic(move || view(row.get())))
}

pub fn has_teams() -> bool {
    app().session.board(|board| board.sides.iter().any(|side| side.is_team))
}

pub fn standings() -> View {
    let read = |board: &Board| {
        let lines = board.standings.iter().map(|&line| &board.lines[line]);
        lines
            .map(|line| (line.name.clone(), line.total(), line.rank.map(|rank| rank as u32)))
            .collect()
    };
    let view = |(name, total, rank): Standing| {
        with_test_id(
            "li",
            "",
            "standing",
            vec![
                value("rank", &words::number(rank)),
                value("name", &name),
                value("total", &total.to_string()),
            ],
        )
    };
    section("", "Standings", vec![element("ol", "standings", vec![list(read, view)])])
}

pub fn teams() -> View {
    let read = |board: &Board| {
        board
            .sides
            .iter()
            .filter(|side| side.is_team)
            .map(|team| (team.name.clone(), team.total, Some(team.scratch)))
            .collect()
    };
    let view = |(name, total, scratch): Standing| {
        let scratch =
            element("small", "", vec![value("scratch", &words::number(scratch)), text(" scratch")]);
        with_test_id(
            "div",
            "",
            "team",
            vec![
                value("name", &name),
                scratch,
                element("b", "", vec![value("total", &total.to_string())]),
            ],
        )
    };
    when(has_teams, move || group("teams", "Teams", true, vec![list(read, view)]))
}

pub fn series() -> View {
    when(
        || app().session.boards(<[_]>::len) > 1,
        || {
            let note =
                "A star marks who took a game or the series. Scratch scores are in brackets.";
            let table = rows(
                || vec![app().session.boards(series_rows)],
                |_, cells| dynamic(move || table("Series totals", &cells.get())),
            );
            section("", "Series", vec![table, static_text("p", "quiet", note)])
        },
    )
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
