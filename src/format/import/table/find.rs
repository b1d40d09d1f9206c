//! Tells a table of games from notes, and its header from its rows.

use crate::format::import::headers::{is_known_header, meaning};
use crate::format::import::role::Column;
use crate::format::import::source::{Grid, Row, Spacing};
use crate::format::import::words::{number, runs};
use crate::format::import::{dates, finder, notes, score_cell};

const ROWS_FOR_A_SHAPE: usize = 60;
/// Above any series, and below the years.
const HIGHEST_FIGURE: f64 = 1800.0;

/// `Some` for a table, with the index of its header if it has one.
pub(super) fn table(grid: &Grid) -> Option<Option<usize>> {
    let fit = |row: &Row| usize::from(is_full_header(row) && names_games(row));
    if let Some(header) = finder::header(grid, fit) {
        return Some(Some(header));
    }
    let rows = &grid.rows[..grid.rows.len().min(ROWS_FOR_A_SHAPE)];
    let body: Vec<&Row> = rows.iter().filter(|row| has_figures(row)).collect();
    let alike = |row: &&&Row| body.iter().filter(|other| other.width() == row.width()).count();
    let typical = body.iter().rev().max_by_key(alike);
    let by_shape = typical.and_then(|typical| {
        let above = &rows[..rows.iter().position(|row| row.line == typical.line)?];
        above.iter().rposition(|row| heads(row, typical, grid.spacing))
    });
    (by_shape.is_some() || is_headless_table(&body, grid.spacing)).then_some(by_shape)
}

/// Whether a row is a header with two known words or more.
fn is_full_header(row: &Row) -> bool {
    let is_known = |cell: &&str| meaning(cell) != Column::Unknown;
    could_be_header(row) && row.cells().take(1000).filter(is_known).count() > 1
}

/// Among games a header must have a known word, since numbers alone may be a bad game's.
pub(super) fn is_later_header(row: &Row) -> bool {
    is_full_header(row) && row.cells().take(1000).any(is_known_header)
}

fn names_games(row: &Row) -> bool {
    let mut columns = row.cells().take(1000).map(meaning);
    // Bare numbers name frames only where there are ten; "Ann, 1, 2" is no header.
    columns.any(|column| match column {
        Column::Frame(index) => index == 9,
        column => column.holds_games() || matches!(column, Column::BallPins(..)),
    })
}

/// The only numbers in a header count its columns: 1, 2, 3 or 1.1, 1.2, 2.1.
fn could_be_header(row: &Row) -> bool {
    let mut numbers = row.cells().filter_map(number);
    let counted = numbers.try_fold(0.0, |last: f64, next| {
        (next > last && next.floor() <= last.floor() + 1.0).then_some(next)
    });
    let is_marks = |cell: &str| cell.eq_ignore_ascii_case("x") || score_cell::is_game(cell);
    counted.is_some_and(|last| last != 1.0)
        && !row.has_open_quote
        && !row.cells().any(is_marks)
        && counts_balls_in_order(row)
}

/// `1-1`, `1-2`, `2-1` name balls, but `7-2`, `8-1`, `7-2` are frames.
fn counts_balls_in_order(row: &Row) -> bool {
    let signs = row.cells().take(1000).filter(|cell| !cell.contains(char::is_alphabetic));
    let places = signs.filter_map(|cell| match meaning(cell) {
        Column::Frame(frame) => Some((frame, 0)),
        Column::Ball(frame, ball) => Some((frame, ball)),
        _ => None,
    });
    places.is_sorted_by(|one, next| one < next)
}

pub(super) fn has_figures(row: &Row) -> bool {
    let is_figure = |cell: &str| {
        number(cell).is_some_and(|number| number <= HIGHEST_FIGURE)
            || score_cell::is_list(cell)
            || (row.width() > 2 && score_cell::is_game(cell))
    };
    row.filled().count() > 1 && row.cells().any(is_figure) && !could_be_header(row)
}

fn heads(row: &Row, typical: &Row, spacing: Spacing) -> bool {
    let is_date = |cell: &str| dates::read(cell).is_some();
    let has_known_word = row.cells().any(is_known_header);
    let is_about_as_wide = row.width() + 1 >= typical.width() || has_known_word;
    // "Tuesday league, Northside" and "Northside, 14 March 2025" are titles.
    let is_title = (spacing == Spacing::AfterCommas && row.width() == 2)
        || (row.filled().count() == 2 && row.cells().filter(|cell| is_date(cell)).count() == 1);
    row.cells().filter(|cell| cell.contains(char::is_alphanumeric)).count() > 1
        && could_be_header(row)
        && is_about_as_wide
        && (has_known_word || !(is_title || is_note(typical)))
        && !is_note(row)
}

/// A row such as `Ann: 150, 160` or `Ann (150, 160)`, whose commas part no columns.
fn is_note(row: &Row) -> bool {
    let first = row.cell(0);
    let ends_in_score =
        matches!(runs(first)[..], [_, .., last] if last.len() == 3 && number(last).is_some());
    let is_labelled = first.contains([':', '(']) && first.ends_with(|c: char| c.is_ascii_digit());
    (ends_in_score || is_labelled || first.contains(": ")) && dates::read(first).is_none()
}

/// With no header, a number may be a handicap, a lane or a sum. Balls speak for themselves, and so
/// does a name with one score.
fn is_headless_table(body: &[&Row], spacing: Spacing) -> bool {
    let is_plain_note = |row: &&&Row| {
        let line = row.cells().collect::<Vec<_>>().join("\t");
        is_note(row)
            || notes::has_balls(&line).is_some_and(|has_balls| {
                has_balls || row.width() == 2 || spacing == Spacing::AfterCommas
            })
    };
    let notes = body.iter().filter(is_plain_note).count();
    let are_pairs = body.iter().all(|row| row.width() == 2 && !is_note(row));
    body.len() > 1
        && spacing != Spacing::LinedUp
        && if are_pairs { notes < body.len() } else { notes * 2 < body.len() }
}
