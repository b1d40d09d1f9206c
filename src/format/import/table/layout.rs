//! A table's columns, ready for reading its rows.

use super::Table;
use crate::FRAMES;
use crate::format::import::dates::{self, Day};
use crate::format::import::role::{Column, Role};

pub(super) struct Layout {
    /// The columns that are read, each with its place.
    pub columns: Vec<(Column, usize)>,
    /// The header's cells, which may be players' names.
    pub headings: Vec<String>,
    /// The games whose column is headed by their date.
    pub dated_games: Vec<(usize, Day)>,
}

impl Layout {
    pub fn of(table: &Table) -> Self {
        let read = table.columns.iter().copied().zip(0..);
        let mut layout = Self {
            columns: read.filter(|(column, _)| column.role() != Role::Ignore).collect(),
            headings: table.header().iter().flat_map(|row| row.cells()).map(Into::into).collect(),
            dated_games: Vec::new(),
        };
        match layout.count(|column| column == Column::Frames) {
            0 | 1 => {}
            FRAMES => layout.number(|column| column == Column::Frames, Column::Frame),
            2..FRAMES => layout.number(|column| column == Column::Frames, |_| Column::Score),
            _ => layout.number(|column| column == Column::Frames, Column::Roll),
        }
        let is_score = |column: Column| column.role() == Role::Score;
        let is_numbered = |&(column, _): &(Column, usize)| {
            !is_score(column)
                || (matches!(column, Column::Game(_)) && layout.count(|other| other == column) == 1)
        };
        if layout.count(is_score) > 1 && !layout.columns.iter().all(is_numbered) {
            layout.number(is_score, |index| Column::Game(index + 1));
        }
        for &(column, place) in &layout.columns {
            if let (Column::Game(game), Some(Ok(day))) =
                (column, dates::read(layout.heading(place)))
            {
                layout.dated_games.push((game, day));
            }
        }
        layout
    }

    /// The layout of a row with one game's score.
    pub fn of_one_score() -> Self {
        Self { columns: vec![(Column::Score, 0)], headings: Vec::new(), dated_games: Vec::new() }
    }

    fn number(&mut self, is_kind: impl Fn(Column) -> bool, numbered: fn(usize) -> Column) {
        let of_kind = self.columns.iter_mut().filter(|(column, _)| is_kind(*column));
        of_kind.enumerate().for_each(|(index, (column, _))| *column = numbered(index));
    }

    pub fn places(&self, is_kind: impl Fn(Column) -> bool) -> impl Iterator<Item = usize> {
        self.columns.iter().filter(move |(column, _)| is_kind(*column)).map(|&(_, place)| place)
    }

    pub fn count(&self, is_kind: impl Fn(Column) -> bool) -> usize {
        self.places(is_kind).count()
    }

    pub fn has(&self, column: Column) -> bool {
        self.place(column).is_some()
    }

    pub fn has_role(&self, role: Role) -> bool {
        self.columns.iter().any(|(column, _)| column.role() == role)
    }

    pub fn place(&self, wanted: Column) -> Option<usize> {
        self.places(|column| column == wanted).next()
    }

    pub fn heading(&self, place: usize) -> &str {
        self.headings.get(place).map_or("", String::as_str)
    }

    pub fn is_export(&self) -> bool {
        self.has(Column::TypedHandicap)
    }

    pub fn has_rows_of_balls(&self) -> bool {
        self.has(Column::FrameNumber) || self.has(Column::BallNumber)
    }
}
