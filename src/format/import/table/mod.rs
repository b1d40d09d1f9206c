//! A grid as a table of games: where its header is, what each column is for, and whether that is
//! certain.

mod by_ball;
mod cells;
mod columns;
mod exported;
mod find;
mod footer;
mod layout;
mod propose;
mod row;
mod sample;
pub(super) mod walk;

use super::headers;
use super::role::{Column, Role};
use super::source::{Grid, Row};
use crate::format::fingerprint;
use crate::name_key;
use columns::Columns;
use sample::Sample;
use std::sync::Arc;

/// How far the roles of a table's columns can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Certainty {
    /// The header is known, and the cells bear it out.
    Known,
    /// The roles are a proposal, and no game is read until someone gives them.
    Proposed,
    /// The table holds totals, averages or standings, and no games.
    Summary,
    /// The roles were given with [`Import::with_roles`](super::Import::with_roles).
    Given,
}

/// A table with a role for each column.
#[derive(Clone, Debug)]
pub struct Table {
    grid: Arc<Grid>,
    /// The index of the header among the grid's rows.
    header: Option<usize>,
    columns: Vec<Column>,
    certainty: Certainty,
}

impl Table {
    /// `None` for a grid that is notes.
    pub(super) fn of(grid: &Arc<Grid>) -> Option<Self> {
        find::table(grid).map(|header| Self::under(grid, header))
    }

    fn under(grid: &Arc<Grid>, header: Option<usize>) -> Self {
        let sample = Sample::of(grid, header);
        let mut table = Columns::as_headed(&sample);
        // Tenpin's own export needs no settling.
        if !(table.has(Column::TypedHandicap) && table.has(Column::Frames)) {
            table.settle();
            propose::unset_columns(&mut table);
        }
        let figures = table.places_of(&[Column::Average, Column::Statistic, Column::SeriesTotal]);
        let may_hold_games = !table.unset(|place| sample.may_be_games(place)).is_empty();
        let certainty = match table.holds_games() {
            true if !table.is_in_doubt => Certainty::Known,
            false if table.counts_games() || !(figures.is_empty() || may_hold_games) => {
                Certainty::Summary
            }
            _ => Certainty::Proposed,
        };
        Self { grid: grid.clone(), header, columns: table.columns, certainty }
    }

    pub(super) fn has_layout_of(&self, other: &Self) -> bool {
        self.header_key() == other.header_key()
            && self.roles() == other.roles()
            && self.certainty == other.certainty
    }

    pub(super) fn holds_games(&self) -> bool {
        self.columns.iter().any(|column| column.holds_games())
    }

    /// Whether a column, counted from 0, is ignored only because nothing tells what it holds.
    pub fn is_unset(&self, column: usize) -> bool {
        self.columns.get(column) == Some(&Column::Unknown)
    }

    pub(super) fn with_roles(&self, roles: &[Role]) -> Self {
        let column = |(place, &column): (usize, &Column)| {
            let role = roles.get(place).copied().unwrap_or(Role::Ignore);
            // A header such as "Frame 3" or "Game 2" says more than the role does.
            let detailed = [column, self.headed(place)].into_iter();
            let mut detailed = detailed.filter(|column| *column != Column::Day || self.has_year());
            detailed.find(|column| column.role() == role).unwrap_or(role.column())
        };
        let columns = self.columns.iter().enumerate().map(column).collect();
        Self { columns, certainty: Certainty::Given, ..self.clone() }
    }

    fn has_year(&self) -> bool {
        self.columns.contains(&Column::Year)
    }

    fn headed(&self, place: usize) -> Column {
        headers::meaning(self.header().map_or("", |header| header.cell(place)))
    }

    /// All its rows, titles and header included.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The row that names the columns, if there is one.
    pub fn header(&self) -> Option<&Row> {
        self.header.map(|index| &self.grid.rows[index])
    }

    /// The rows under the header.
    pub fn rows(&self) -> &[Row] {
        &self.grid.rows[self.header.map_or(0, |index| index + 1)..]
    }

    /// What each column is taken for.
    pub fn roles(&self) -> Vec<Role> {
        self.columns.iter().map(|column| column.role()).collect()
    }

    /// The roles that a column, counted from 0, can be given.
    pub fn choices(&self, column: usize) -> Vec<Role> {
        let headed = Some(self.headed(column).role()).filter(|&role| role == Role::AsHeaded);
        Role::CHOICES.iter().copied().chain(headed).collect()
    }

    /// How far the roles can be trusted.
    pub fn certainty(&self) -> Certainty {
        self.certainty
    }

    /// The same for every table with this header, so that its roles can be remembered.
    pub(crate) fn header_key(&self) -> Option<u64> {
        let cells: Vec<String> = self.header()?.cells().map(name_key).collect();
        Some(fingerprint(&format!("{}\n{}", self.columns.len(), cells.join("\n"))))
    }
}
