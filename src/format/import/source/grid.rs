//! Rows of cells, whatever file they came from.

use crate::format::cells::unguard;
use crate::format::import::words::{has_only_marks, is_among, narrowed};
use crate::format::{FormatError, composed};

/// The most rows that are not empty: enough for 50,000 games with a row for each ball.
pub const MAX_ROWS: usize = 1_100_000;
/// The most bytes that a workbook may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 100 << 20;
/// The most cells in a workbook, with the empty ones among those that are filled.
pub const MAX_CELLS: usize = 5_000_000;
/// What stands for a formula that was saved with no value.
pub const NO_VALUE: &str = "#FORMULA!";
const ERRORS: &str =
    "#FORMULA! #DIV/0! #N/A #NAME? #NULL! #NUM! #REF! #VALUE! #DATA! #SPILL! #CALC! #ERROR!";

/// Whether a cell is [`NO_VALUE`], or an error such as `#DIV/0!`.
pub fn is_error(cell: &str) -> bool {
    cell.starts_with('#') && is_among(cell, ERRORS)
}

/// A table's rows, without the empty ones. Titles and headers are rows like any other.
///
/// ```
/// use tenpin::format::import::Grid;
/// use tenpin::format::{Pace, at_once};
///
/// let grids = at_once(Grid::read(b"name;score\r\n\r\nAnn; 150", &Pace::default()))?;
/// let row = &grids[0].rows[1];
/// assert_eq!((row.line, row.cell(0), row.cell(1), row.cell(2)), (3, "Ann", "150", ""));
/// # Ok::<(), tenpin::format::FormatError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grid {
    /// The sheet's name in its workbook; empty for text.
    pub name: String,
    /// The rows that hold anything.
    pub rows: Vec<Row>,
    pub(crate) spacing: Spacing,
}

/// How a grid's cells were set apart, which tells how far a row's shape can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Spacing {
    /// A workbook's cells cannot slip.
    #[default]
    Sheet,
    /// As a program writes.
    Tight,
    /// As a person types a list.
    AfterCommas,
    /// By runs of spaces, in which an empty cell does not show.
    LinedUp,
}

impl Grid {
    pub(super) fn push(&mut self, row: Row) -> Result<(), FormatError> {
        if row.width() > 0 || row.has_open_quote {
            self.rows.push(row);
        }
        if self.rows.len() > MAX_ROWS { Err(FormatError::TooManyRows) } else { Ok(()) }
    }
}

/// One row. Its cells are trimmed and [`composed`], and a workbook's dates read `2025-03-14`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// Its number in the file or sheet, from 1.
    pub line: usize,
    /// Whether it opens a quotation mark and does not close it, so that its cells are in doubt.
    pub has_open_quote: bool,
    // One text for all cells, since a file may have millions of them.
    text: String,
    ends: Vec<u32>,
    span: usize,
    /// The columns whose cell is merged with the one above it.
    merged: Vec<u32>,
}

impl Row {
    pub(super) fn new(line: usize) -> Self {
        Self { line, ..Self::default() }
    }

    /// Cells are set from left to right.
    pub(super) fn set(&mut self, column: usize, cell: &str) {
        self.span = column + 1;
        let cell = unguard(cell.trim());
        if !cell.is_empty() && column >= self.width() {
            self.ends.resize(column, self.text.len() as u32);
            // Full-width digits in a name stay as they are.
            match Some(cell).filter(|cell| !cell.is_ascii()).map(narrowed) {
                Some(narrow)
                    if has_only_marks(&narrow) && narrow.contains(char::is_alphanumeric) =>
                {
                    self.text += &composed(&narrow)
                }
                _ => self.text += &composed(cell),
            }
            self.ends.push(self.text.len() as u32);
        }
    }

    /// Gives an empty cell the text of the one above, with which it is merged.
    pub(super) fn merge(&mut self, column: usize, text: &str) {
        if self.cell(column).is_empty() {
            self.ends.resize(self.width().max(column + 1), self.text.len() as u32);
            self.text.insert_str(self.ends[column] as usize, text);
            self.ends[column..].iter_mut().for_each(|end| *end += text.len() as u32);
            self.span = self.span.max(column + 1);
            self.merged.push(column as u32);
        }
    }

    pub(crate) fn is_merged(&self, column: usize) -> bool {
        self.merged.contains(&(column as u32))
    }

    pub(crate) fn has_merged_cells(&self) -> bool {
        !self.merged.is_empty()
    }

    /// The number of cells, up to the last that is not empty.
    pub fn width(&self) -> usize {
        self.ends.len()
    }

    /// The cell in a column from 0; empty beyond the row's end.
    pub fn cell(&self, column: usize) -> &str {
        let Some(&end) = self.ends.get(column) else { return "" };
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..end as usize]
    }

    /// The cells, up to the last that is not empty.
    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.width()).map(|column| self.cell(column))
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The number of cells, with the empty ones at the end.
    pub(crate) fn span(&self) -> usize {
        self.span
    }
}
