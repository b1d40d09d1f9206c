//! One game as the result, the scoreboard and the picture all tell it.

use super::sentences;
use crate::engine::statistics::Highlight;
use crate::ui::components::ranking::{Column, RankedRow};
use crate::ui::state::Session;
use crate::{Board, LineScore, Owner, Presence, SeriesResult, Side};
use leptos::prelude::*;

#[derive(Clone, Default, PartialEq)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<RankedRow>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Summary {
    /// Once the game is over, sentences with their test ids.
    pub remarks: Vec<(&'static str, String)>,
    /// Every line, best first.
    pub players: Table,
    /// Every side, if any is a team that is more than a line.
    pub teams: Table,
}

impl Summary {
    pub fn of(session: Session, game: usize) -> Self {
        let (boards, earlier) = (session.boards.read(), session.earlier.read());
        let Some(so_far @ [.., board]) = boards.get(..=game) else { return Self::default() };
        let is_over = board.turn.is_none();
        let (mut remarks, mut highlights) = (Vec::new(), Vec::new());
        session.scored(|series| {
            if let Some(earlier) = earlier.as_ref().filter(|_| is_over) {
                highlights = earlier.highlights(series, game);
                if let [solo] = &board.lines[..] {
                    let highlight = highlights.pop().flatten();
                    remarks.extend(highlight.map(|found| ("highlight", format!("{found}."))));
                    let average = earlier.average(series, game, &solo.owner);
                    let beside = average.map(|of| sentences::beside_average(solo.scratch, of));
                    remarks.extend(beside.map(|text| ("beside-average", text)));
                }
            }
            if is_over && game > 0 {
                let leader = sentences::series(series.heading(), so_far);
                remarks.extend(leader.map(|text| ("series-result", text)));
            }
        });
        let has_teams = board.lines.iter().any(|line| !team_of(line).is_empty());
        let teams = if has_teams { teams(board, so_far) } else { Table::default() };
        Self { remarks, players: players(board, so_far, &highlights), teams }
    }
}

/// A row before it is known which of its figures are worth a column.
struct Scores<'a> {
    row: RankedRow,
    owner: &'a Owner,
    /// Scratch, and with handicap. `None` for someone who is not in the game.
    game: Option<(u32, u32)>,
}

fn players(board: &Board, so_far: &[Board], highlights: &[Option<Highlight>]) -> Table {
    let scores = |&index: &usize| {
        let line = &board.lines[index];
        let row = RankedRow {
            rank: line.rank.filter(|_| board.is_played),
            name: line.name.clone(),
            note: note(line, highlights.get(index).copied().flatten()),
            figures: Vec::new(),
        };
        let game = line.takes_part.then_some((line.scratch, line.total()));
        Scores { row, owner: &line.owner, game }
    };
    table(board.standings.iter().map(scores).collect(), &SeriesResult::of_lines(so_far))
}

fn teams(board: &Board, so_far: &[Board]) -> Table {
    let row = |side: &Side| RankedRow {
        rank: board.rank_of(side),
        name: side.name.clone(),
        ..RankedRow::default()
    };
    let scores = board.sides.iter().map(|side| Scores {
        row: row(side),
        owner: &side.owner,
        game: Some((side.scratch, side.total)),
    });
    table(scores.collect(), &SeriesResult::of_sides(so_far))
}

fn table(scores: Vec<Scores>, series: &[SeriesResult]) -> Table {
    let has_handicaps = scores.iter().filter_map(|of| of.game).any(|game| game.0 != game.1);
    let has_series = series.iter().any(|result| result.games.len() > 1);
    let columns = [
        has_handicaps.then(|| Column::new("Scratch", "scratch-pins").wide_only()),
        Some(Column::new(if has_handicaps { "Total" } else { "Score" }, "total").main()),
        has_series.then(|| Column::new("Series", "series-pins")),
    ];
    let row = |Scores { row, owner, game }: Scores| {
        let series = series.iter().find(|result| result.owner == *owner && result.has_played());
        let all = [game.map(|game| game.0), game.map(|game| game.1), series.map(|of| of.total())];
        let shown = all.into_iter().zip(&columns).filter(|(_, column)| column.is_some());
        let figures = shown.map(|(pins, _)| pins.map_or("–".into(), |pins| pins.to_string()));
        RankedRow { figures: figures.collect(), ..row }
    };
    let rows = scores.into_iter().map(row).collect();
    Table { rows, columns: columns.into_iter().flatten().collect() }
}

/// In Baker the line is the team.
fn team_of(line: &LineScore) -> &str {
    if matches!(line.owner, Owner::Player(_)) { &line.team } else { "" }
}

fn note(line: &LineScore, highlight: Option<Highlight>) -> String {
    let news = match (highlight, line.presence) {
        (Some(highlight), _) => highlight.to_string(),
        (None, Presence::Bowling) => String::new(),
        (None, Presence::SittingOut) => "Sitting out".into(),
        (None, Presence::Absent) => "Absent".into(),
        (None, Presence::Vacant) => "Vacancy".into(),
    };
    match (team_of(line), news.as_str()) {
        (only, "") | ("", only) => only.into(),
        // Isolated, so that a team's name in Arabic does not draw the next number to itself.
        (team, news) => format!("\u{2068}{team}\u{2069} · {news}"),
    }
}
