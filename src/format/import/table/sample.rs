//! What the first rows of a table show about each column.

use super::find;
use crate::Presence;
use crate::format::import::balls::is_blank;
use crate::format::import::source::{Grid, Row, Spacing, is_error};
use crate::format::import::words::{
    heads_a_summary, is_summary, number, runs, squeezed, whole_number,
};
use crate::format::import::{dates, finder, score_cell};
use std::collections::HashSet;

const ROWS: usize = 200;
const MOST_COLUMNS: usize = 1000;

pub struct Sample<'a> {
    pub header: Option<&'a Row>,
    /// Without titles and footers.
    pub rows: Vec<&'a Row>,
    pub width: usize,
    /// Whether a title such as "Season averages" stands above the header.
    pub has_summary_title: bool,
}

impl<'a> Sample<'a> {
    pub fn of(grid: &'a Grid, header: Option<usize>) -> Self {
        let below = &grid.rows[header.map_or(0, |index| index + 1)..];
        let title = header.and_then(|index| grid.rows[..index].last());
        let has_summary_title = title.is_some_and(|title| title.filled().any(heads_a_summary));
        let header = header.map(|index| &grid.rows[index]);
        let rows: Vec<&Row> = below
            .iter()
            .take(ROWS)
            .filter(|row| !header.is_some_and(|header| finder::repeats(header, row)))
            .take_while(|row| !find::is_later_header(row))
            .filter(|row| row.filled().count() > 1)
            .filter(|row| !row.filled().next().is_some_and(is_summary))
            .collect();
        let widest = rows.iter().copied().chain(header).map(Row::width).max().unwrap_or(0);
        let most = header.filter(|_| grid.spacing != Spacing::Sheet).map_or(widest, Row::span);
        Self { header, rows, width: widest.min(most).min(MOST_COLUMNS), has_summary_title }
    }

    pub fn heading(&self, column: usize) -> &'a str {
        self.header.map_or("", |header| header.cell(column))
    }

    /// The cells that say something.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        let cells = self.rows.iter().map(move |row| row.cell(column));
        cells.filter(|cell| !is_blank(cell) && !is_error(cell))
    }

    pub fn numbers(&self, column: usize) -> impl Iterator<Item = f64> + Clone {
        self.cells(column).filter_map(number)
    }

    pub fn mostly(&self, column: usize, is_so: impl Fn(&str) -> bool) -> bool {
        self.cells(column).filter(|cell| is_so(cell)).count() * 2 > self.cells(column).count()
    }

    /// Whether it has cells, and all are so.
    pub fn all(&self, column: usize, is_so: impl Fn(&str) -> bool) -> bool {
        self.cells(column).next().is_some() && self.cells(column).all(is_so)
    }

    /// Whether most of the rows that can tell say yes.
    pub fn in_most_rows(&self, is_so: impl Fn(&Row) -> Option<bool>) -> bool {
        let answers: Vec<bool> = self.rows.iter().filter_map(|row| is_so(row)).collect();
        answers.iter().filter(|&&answer| answer).count() * 2 > answers.len()
    }

    pub fn distinct(&self, column: usize) -> usize {
        self.cells(column).collect::<HashSet<_>>().len()
    }

    pub fn has_numbers(&self, column: usize) -> bool {
        self.mostly(column, |cell| number(cell).is_some())
    }

    pub fn has_numbers_up_to(&self, column: usize, most: u32) -> bool {
        self.mostly(column, |cell| whole_number(cell).is_some_and(|number| number <= most))
    }

    /// Whether its cells could be games, and are not lanes, ages or a count of the rows.
    pub fn may_be_games(&self, column: usize) -> bool {
        let is_score = |cell: &str| whole_number(cell).is_some_and(|n| (20..=300).contains(&n));
        self.mostly(column, score_cell::is_list)
            || self.mostly(column, score_cell::is_game)
            || (self.mostly(column, |cell| is_score(cell) || score_cell::is_given(cell))
                && self.numbers(column).any(|number| number >= 60.0)
                && !self.counts_up(column))
    }

    /// Whether the first player's numbers climb from a first frame's, as one game's totals do.
    pub fn has_running_totals(&self, column: usize, players: Option<usize>) -> bool {
        let name = |row: &'a Row| players.map(|players| row.cell(players));
        let first_player = self.rows.iter().filter(|row| name(row) == name(self.rows[0]));
        let totals: Vec<f64> =
            first_player.filter_map(|row| number(row.cell(column))).take(10).collect();
        totals.len() == 10
            && totals[0] <= 30.0
            && totals[9] > 30.0
            && totals.windows(2).all(|pair| (0.0..=30.0).contains(&(pair[1] - pair[0])))
    }

    /// Whether its words say who was absent, in a column that has no scores.
    pub fn has_absences(&self, column: usize) -> bool {
        let is_absence =
            |cell| score_cell::presence(&squeezed(cell)).is_some_and(Presence::is_missing);
        self.cells(column).any(is_absence) && self.numbers(column).next().is_none()
    }

    /// Whether its cells are such as "Game 1" and "Game 2".
    pub fn names_games(&self, column: usize) -> bool {
        self.mostly(column, |cell| {
            matches!(runs(&cell.to_lowercase())[..], ["game" | "gm" | "g", _])
        })
    }

    /// Whether each number is the one before or one more, as ids are.
    pub fn counts_up(&self, column: usize) -> bool {
        let steps = self.numbers(column).zip(self.numbers(column).skip(1));
        self.distinct(column) > 3
            && steps.map(|(a, b)| b - a).all(|step| step == 0.0 || step == 1.0)
    }

    pub fn is_sum_of(&self, column: usize, parts: &[usize]) -> bool {
        parts.len() > 1
            && self.in_most_rows(|row| Some(number(row.cell(column))? == sum(row, parts).0))
    }

    pub fn is_mean_of(&self, column: usize, parts: &[usize]) -> bool {
        let is_mean = |row: &Row| {
            let (sum, count) = sum(row, parts);
            Some((number(row.cell(column))? - sum / count as f64).abs() < 1.0)
        };
        parts.len() > 1 && self.in_most_rows(is_mean)
    }
}

/// The sum and the count of a row's numbers in some columns.
fn sum(row: &Row, columns: &[usize]) -> (f64, usize) {
    let numbers = columns.iter().filter_map(|&column| number(row.cell(column)));
    (numbers.clone().sum(), numbers.count())
}

pub fn is_date(cell: &str) -> bool {
    number(cell).is_none() && matches!(dates::read(cell), Some(Ok(_)))
}

/// Whether a cell could be a name: a few words that are no date and no game.
pub fn is_wordy(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && cell.split_whitespace().count() <= 4
        && !(cell.contains('@')
            || is_date(cell)
            || score_cell::is_given(cell)
            || score_cell::is_game(cell))
}
