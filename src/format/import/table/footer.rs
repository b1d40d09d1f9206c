//! Tells the rows that sum others up, by a word or by their numbers alone.

use super::layout::Layout;
use super::{Column, Role};
use crate::format::import::Row;
use crate::format::import::words::{is_sum_word, is_summary, number, squeezed};
use std::collections::VecDeque;

const LARGEST_TEAM: usize = 6;

/// What the rows that were read have had.
#[derive(Default)]
pub(super) struct Above {
    tallies: Vec<Tally>,
    labelled_rows: usize,
    unlabelled_rows: usize,
    /// The scores of the latest rows, which a team's row may sum.
    latest: VecDeque<Vec<Option<f64>>>,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    sum: f64,
    count: usize,
    highest: f64,
    lowest: Option<f64>,
}

impl Tally {
    fn mean(self) -> f64 {
        self.sum / self.count as f64
    }
}

fn score_places(layout: &Layout) -> impl Iterator<Item = usize> {
    let is_score = |column: Column| matches!(column.role(), Role::Score | Role::PlayerScores);
    layout.columns.iter().filter(move |(column, _)| is_score(*column)).map(|&(_, place)| place)
}

fn scores(layout: &Layout, row: &Row) -> Vec<Option<f64>> {
    score_places(layout).map(|place| number(row.cell(place))).collect()
}

/// Such as "Average" at a row's start, or "Total" after a name and before the scores.
pub(super) fn has_summary_label(layout: &Layout, row: &Row) -> bool {
    let number = layout.place(Column::GameNumber).map(|place| row.cell(place));
    let first_score = score_places(layout).min().unwrap_or(0);
    row.filled().next().into_iter().chain(number).any(is_summary)
        || row.cells().take(first_score).any(is_sum_word)
}

/// Whether a name, a date or a number says which row this is.
fn is_labelled(layout: &Layout, row: &Row) -> bool {
    let is_label = |column: Column| {
        matches!(column.role(), Role::Player | Role::Date | Role::GameNumber)
            || column == Column::Status
    };
    let is_figure = |column: Column| {
        column.holds_games()
            || matches!(column, Column::SeriesTotal | Column::Average | Column::Handicap)
    };
    let starts_with_label =
        layout.columns.iter().all(|&(column, place)| place > 0 || !is_figure(column))
            && !row.cell(0).is_empty();
    starts_with_label
        || layout
            .columns
            .iter()
            .any(|&(column, place)| is_label(column) && !row.cell(place).is_empty())
}

impl Above {
    pub fn note(&mut self, layout: &Layout, row: &Row) {
        match is_labelled(layout, row) {
            true => self.labelled_rows += 1,
            false => self.unlabelled_rows += 1,
        }
        for (index, place) in score_places(layout).enumerate() {
            self.tallies.resize(self.tallies.len().max(index + 1), Tally::default());
            if let Some(score) = number(row.cell(place)) {
                let tally = &mut self.tallies[index];
                *tally = Tally {
                    sum: tally.sum + score,
                    count: tally.count + 1,
                    highest: tally.highest.max(score),
                    lowest: Some(tally.lowest.map_or(score, |lowest| lowest.min(score))),
                };
            }
        }
        self.latest.truncate(LARGEST_TEAM - 1);
        self.latest.push_front(scores(layout, row));
    }

    /// Why a row of scores is no game. `shares_dates` says that rows leave a repeated date out.
    pub fn footer(&self, layout: &Layout, row: &Row, shares_dates: bool) -> Option<&'static str> {
        let summed_up = "These are the averages, sums or highs of the lines above, not games.";
        if is_labelled(layout, row) {
            let scores = scores(layout, row);
            let is_named = layout.has_role(Role::Player);
            (is_named && (self.is_team_sum(&scores) || self.is_extreme(row, &scores)))
                .then_some(summed_up)
        } else if self.is_summed_up_by(layout, row) {
            Some(summed_up)
        } else if self.labelled_rows > 0 && self.unlabelled_rows == 0 && !shares_dates {
            Some("The line has no date or number as those above have, so it may be a summary.")
        } else {
            None
        }
    }

    /// In one game, a score may be the sum of two others by chance.
    fn is_team_sum(&self, scores: &[Option<f64>]) -> bool {
        let is_sum_of_latest = |rows: usize| {
            let sum =
                |game: usize| self.latest.iter().take(rows).filter_map(|it| it[game]).sum::<f64>();
            scores.iter().enumerate().all(|(game, score)| score.is_none_or(|it| it == sum(game)))
        };
        let is_full = |row: &Vec<Option<f64>>| {
            row.iter().zip(scores).all(|(it, own)| it.is_some() || own.is_none())
        };
        let full_rows = self.latest.iter().take_while(|row| is_full(row)).count();
        scores.iter().flatten().filter(|&&score| score >= 100.0).count() > 1
            && (2..=full_rows).any(is_sum_of_latest)
    }

    /// Max and Min are people too, unless they have every game's highest or lowest score.
    fn is_extreme(&self, row: &Row, scores: &[Option<f64>]) -> bool {
        let extreme: fn(&Tally) -> Option<f64> =
            match squeezed(row.filled().next().unwrap_or("")).as_str() {
                "max" | "maximum" => |tally| Some(tally.highest),
                "min" | "minimum" => |tally| tally.lowest,
                _ => return false,
            };
        self.labelled_rows > 1
            && scores.len() > 1
            && scores.iter().copied().eq(self.tallies.iter().map(extreme))
    }

    fn is_summed_up_by(&self, layout: &Layout, row: &Row) -> bool {
        let scores = score_places(layout).map(|place| number(row.cell(place))).zip(&self.tallies);
        let scores: Vec<(f64, Tally)> =
            scores.filter_map(|(score, &tally)| Some((score?, tally))).collect();
        let all = |fits: fn(f64, Tally) -> bool| {
            scores.iter().all(|&(score, tally)| tally.count > 1 && fits(score, tally))
        };
        // One number, or rows that are all alike, would fit by chance.
        scores.len() > 1
            && scores.iter().any(|(_, tally)| tally.highest > tally.mean())
            && (all(|score, tally| (score - tally.mean()).abs() < 1.0)
                || all(|score, tally| score == tally.sum)
                || all(|score, tally| score == tally.highest && tally.count > 2))
    }
}
