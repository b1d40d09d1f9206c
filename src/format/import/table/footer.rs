//! Tells the rows that sum others up, by a word or by their numbers alone.

use super::layout::Layout;
use crate::format::import::role::{Column, Role};
use crate::format::import::source::Row;
use crate::format::import::words::{is_among, is_sum_word, is_summary, number, squeezed};
use std::collections::VecDeque;

const LARGEST_TEAM: usize = 6;

/// What the rows that were read have had.
#[derive(Default)]
pub struct Above {
    /// For each column of scores: how many it has, and their sum, highest and lowest.
    figures: Vec<(f64, [f64; 3])>,
    labelled_rows: usize,
    unlabelled_rows: usize,
    /// The scores of the latest rows, which a team's row may sum.
    latest: VecDeque<Vec<Option<f64>>>,
}

fn score_places(layout: &Layout) -> impl Iterator<Item = usize> {
    layout.places(|column| matches!(column.role(), Role::Score | Role::PlayerScores))
}

fn scores(layout: &Layout, row: &Row) -> Vec<Option<f64>> {
    score_places(layout).map(|place| number(row.cell(place))).collect()
}

/// Such as "Average" at a row's start, or "Total" after a name and before the scores.
pub fn has_summary_label(layout: &Layout, row: &Row) -> bool {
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
    let first = Some(0).filter(|_| layout.places(is_figure).all(|place| place > 0));
    layout.places(is_label).chain(first).any(|place| !row.cell(place).is_empty())
}

impl Above {
    pub fn note(&mut self, layout: &Layout, row: &Row) {
        *if is_labelled(layout, row) {
            &mut self.labelled_rows
        } else {
            &mut self.unlabelled_rows
        } += 1;
        let scores = scores(layout, row);
        self.figures.resize(scores.len(), (0.0, [0.0, 0.0, f64::MAX]));
        for (score, (count, [sum, highest, lowest])) in scores.iter().zip(&mut self.figures) {
            if let Some(score) = *score {
                (*count, *sum) = (*count + 1.0, *sum + score);
                (*highest, *lowest) = (highest.max(score), lowest.min(score));
            }
        }
        self.latest.truncate(LARGEST_TEAM - 1);
        self.latest.push_front(scores);
    }

    /// Refuses a row of scores that is no game. `shares_dates` says that rows leave a repeated date out.
    pub fn check(&self, layout: &Layout, row: &Row, shares_dates: bool) -> Result<(), String> {
        let (scores, is_labelled) = (scores(layout, row), is_labelled(layout, row));
        // Max and Min are people too, unless they have every game's highest or lowest score.
        let may_sum_up = !is_labelled
            || is_among(&squeezed(row.filled().next().unwrap_or("")), "max maximum min minimum");
        if (may_sum_up && self.is_summed_up_by(&scores, is_labelled))
            || (layout.has_role(Role::Player) && self.is_team_sum(&scores))
        {
            Err("These are the averages, sums or highs of the lines above, not games.".into())
        } else if !is_labelled
            && self.labelled_rows > 0
            && self.unlabelled_rows == 0
            && !shares_dates
        {
            Err("The line has no date or number as those above have, so it may be a summary."
                .into())
        } else {
            Ok(())
        }
    }

    /// In one game, a score may be the sum of two others by chance.
    fn is_team_sum(&self, scores: &[Option<f64>]) -> bool {
        let is_sum_of_latest = |rows: usize| {
            let sum = |game: usize| self.latest.iter().take(rows).map(|row| row[game]).sum();
            scores.iter().enumerate().all(|(game, score)| score.is_none() || *score == sum(game))
        };
        scores.iter().flatten().filter(|&&score| score >= 100.0).count() > 1
            && (2..=self.latest.len()).any(is_sum_of_latest)
    }

    fn is_summed_up_by(&self, scores: &[Option<f64>], is_labelled: bool) -> bool {
        let columns = || {
            scores
                .iter()
                .zip(&self.figures)
                .filter_map(|(score, &figures)| Some(((*score)?, figures)))
        };
        let is_mean =
            columns().all(|(score, (count, [sum, ..]))| (score - sum / count).abs() < 1.0);
        let is_figure =
            |figure: usize| columns().all(|(score, (_, figures))| score == figures[figure]);
        // One number, or rows that are all alike, would fit by chance.
        columns().count() > 1
            && columns().any(|(_, (_, [_, highest, lowest]))| highest > lowest)
            && ((is_mean && !is_labelled) || (0..3).any(is_figure))
    }
}
