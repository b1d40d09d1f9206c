//! A grid as a table of games: where its header is, what each column is for, and whether that is
//! certain.

mod by_ball;
mod cells;
mod exported;
mod find;
mod footer;
mod headers;
mod layout;
mod propose;
mod role;
mod row;
mod sample;
mod score_cell;
mod understand;
mod walk;

pub(super) use headers::is_known_header;
pub use role::Role;

use super::{Grid, Row};
use crate::format::fingerprint;
use crate::name_key;
use role::Column;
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
        let (columns, certainty) = understand::columns(&Sample::of(grid, header));
        Self { grid: grid.clone(), header, columns, certainty }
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
        let own = Some(self.headed(column).role()).filter(|&role| role == Role::AsHeaded);
        Role::CHOICES.iter().copied().chain(own).collect()
    }

    /// How far the roles can be trusted.
    pub fn certainty(&self) -> Certainty {
        self.certainty
    }

    /// The same for every table with this header, so that its roles can be remembered.
    pub fn header_key(&self) -> Option<u64> {
        let cells: Vec<String> = self.header()?.cells().map(name_key).collect();
        Some(fingerprint(&format!("{}\n{}", self.columns.len(), cells.join("\n"))))
    }
}
