//! The cells that tell of one game or series, by what they are for.

use super::layout::Layout;
use crate::engine::series::tidy;
use crate::format::import::balls::{is_blank, shortened};
use crate::format::import::dates::{self, Day};
use crate::format::import::role::{Column, Role};
use crate::format::import::source::Row;
use crate::format::import::words::{is_among, plain_figure, runs, squeezed, whole_number};
use crate::{FRAMES, Figure, Scoring};

/// Holds no empty cell.
#[derive(Clone)]
pub(super) struct Cells<'a>(pub Vec<(Column, &'a str)>);

impl<'a> Cells<'a> {
    pub fn of(layout: &Layout, row: &'a Row) -> Self {
        // A score that is merged over several rows is still one game.
        let columns = layout
            .columns
            .iter()
            .filter(|&&(column, place)| !(row.is_merged(place) && column.holds_games()));
        let cells = columns.map(|&(column, place)| (column, row.cell(place)));
        Self(cells.filter(|(_, cell)| !cell.is_empty()).collect())
    }

    pub fn get(&self, wanted: Column) -> &'a str {
        self.all(move |column| column == wanted).next().unwrap_or("")
    }

    pub fn all(&self, is_kind: impl Fn(Column) -> bool) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |(column, _)| is_kind(*column)).map(|&(_, cell)| cell)
    }

    pub fn any(&self, is_kind: impl Fn(Column) -> bool) -> bool {
        self.all(is_kind).next().is_some()
    }

    pub fn each_frame(&self, column: fn(usize) -> Column) -> [&'a str; FRAMES] {
        std::array::from_fn(|frame| self.get(column(frame)))
    }

    pub fn is_yes(&self, column: Column) -> bool {
        let cell = self.get(column);
        !cell.is_empty() && is_among(&squeezed(cell), "1 10 true yes y x s split")
    }

    pub fn name(&self) -> String {
        let first = self.all(|column| column.role() == Role::Player && column != Column::LastName);
        tidy(&first.chain([self.get(Column::LastName)]).collect::<Vec<_>>().join(" "))
    }

    /// `None` where the row has no date.
    pub fn day(&self) -> Result<Option<Day>, String> {
        let parts = [Column::Year, Column::Month, Column::Day].map(|part| self.get(part));
        let joined = parts.iter().any(|part| !part.is_empty()).then(|| parts.join("-"));
        let mut cells =
            self.all(|column| column == Column::Date).chain(joined.as_deref()).peekable();
        let Some(&first) = cells.peek() else { return Ok(None) };
        let day = cells.find_map(dates::read);
        day.unwrap_or_else(|| Err(format!("“{}” is not a date.", shortened(first)))).map(Some)
    }

    /// From `2` or `Game 2`.
    pub fn game_number(&self) -> Option<usize> {
        let cell = self.get(Column::GameNumber);
        let in_words = || match runs(cell)[..] {
            [word, number] if whole_number(word).is_none() => whole_number(number),
            _ => None,
        };
        whole_number(cell)
            .or_else(in_words)
            .filter(|&number| number < 1 << 30)
            .map(|number| number as usize)
    }

    /// `None` where the row does not say.
    pub fn scoring(&self) -> Option<Scoring> {
        match squeezed(self.get(Column::Scoring)) {
            kind if kind.contains("baker") => Some(Scoring::Baker),
            kind if kind.contains("current") || kind.contains("worldbowling") => {
                Some(Scoring::CurrentFrame)
            }
            _ => None,
        }
    }
}

/// A figure as a spreadsheet writes it; `None` for a cell that is empty or has only a dash.
pub(super) fn figure(figure: Figure, cell: &str) -> Result<Option<u32>, String> {
    if is_blank(cell) {
        return Ok(None);
    }
    let read = figure.read(&plain_figure(figure, cell));
    read.map_err(|refusal| format!("{refusal} The file has “{}”.", shortened(cell)))
}
