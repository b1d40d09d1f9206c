//! Workbooks to grids, through `calamine`, once their size is known to be safe.

use super::grid::{Grid, MAX_CELLS, MAX_UNPACKED_BYTES, NO_VALUE, Row};
use super::kind::ZIP;
use super::ods::{self, Extras};
use crate::format::{FormatError, Pace};
use calamine::{
    Data, Dimensions, Ods, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx,
    XlsxError,
};
use std::io::{self, BufReader, Cursor, Read};
use zip::ZipArchive;

type File<'a> = Cursor<&'a [u8]>;

/// The sheets of an .xlsx, .xls or .ods that are neither hidden nor empty. A formula gives the value
/// that was saved with it, and a merged cell stands in each row of its range.
pub async fn read_workbook(bytes: &[u8], pace: &Pace) -> Result<Vec<Grid>, FormatError> {
    let (file, mut sheets) = (Cursor::new(bytes), Unpacked::default());
    if bytes.starts_with(ZIP) {
        let mut archive = ZipArchive::new(file.clone()).map_err(damaged)?;
        check_unpacked_size(&mut archive)?;
        if let Ok(content) = archive.by_name("content.xml") {
            let extras = ods::survey(BufReader::new(content))?;
            sheets.read_whole(Ods::new(file).map_err(damaged)?, extras, pace).await?;
        } else {
            sheets.read_xlsx(Xlsx::new(file).map_err(damaged)?, pace).await?;
        }
    } else {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_CELLS;
        let workbook = Xls::new_with_options(file, options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => FormatError::WorkbookTooLarge,
            _ => FormatError::Workbook,
        })?;
        let extras = |name: &String| Extras {
            merged: workbook.merge_cells_by_sheet_name(name).unwrap_or_default(),
            ..Extras::default()
        };
        let extras = workbook.sheet_names().iter().map(extras).collect();
        sheets.read_whole(workbook, extras, pace).await?;
    }
    sheets.grids.retain(|grid| !grid.rows.is_empty());
    if sheets.grids.is_empty() { Err(FormatError::NoGames) } else { Ok(sheets.grids) }
}

fn damaged<E>(_: E) -> FormatError {
    FormatError::Workbook
}

/// The sizes that an archive states need not be true, so each part is also unpacked into nothing.
fn check_unpacked_size(archive: &mut ZipArchive<File>) -> Result<(), FormatError> {
    let mut room = MAX_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = match part.size() {
            stated if stated > room => stated,
            _ => io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?,
        };
        room = room.checked_sub(size).ok_or(FormatError::WorkbookTooLarge)?;
    }
    Ok(())
}

/// The sheets that are not hidden, each with its place among all.
fn shown<'a>(workbook: &impl Reader<File<'a>>) -> Vec<(usize, String)> {
    let sheets = workbook.sheets_metadata().iter().enumerate();
    sheets
        .filter(|(_, sheet)| {
            sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
        })
        .map(|(index, sheet)| (index, sheet.name.clone()))
        .collect()
}

/// The grids so far, and what they have cost.
#[derive(Default)]
struct Unpacked {
    grids: Vec<Grid>,
    cells: usize,
    /// Counted apart from the archive's, since many cells can share one text.
    bytes: usize,
}

impl Unpacked {
    /// Cell by cell, so that the empty cells of a vast range cost nothing.
    async fn read_xlsx(
        &mut self,
        mut workbook: Xlsx<File<'_>>,
        pace: &Pace,
    ) -> Result<(), FormatError> {
        for (_, name) in shown(&workbook) {
            let mut cells = match workbook.worksheet_cells_reader(&name) {
                Err(XlsxError::NotAWorksheet(_)) => continue,
                cells => cells.map_err(damaged)?,
            };
            let rows = cells.dimensions().end.0 as usize + 1;
            let (mut grid, mut row) = (Grid { name, ..Grid::default() }, Row::new(0));
            while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
                let (index, column) = cell.pos;
                let line = (index as usize).saturating_add(1);
                if line != row.line {
                    pace.step(line, rows.max(line)).await;
                    grid.push(std::mem::replace(&mut row, Row::new(line)))?;
                }
                self.set(&mut row, column as usize, &cell.value.into(), cell.formula.is_some())?;
            }
            grid.push(row)?;
            drop(cells);
            let merged = workbook.merge_cells_by_sheet_name(&grid.name).map_err(damaged)?;
            self.add(grid, &merged)?;
        }
        Ok(())
    }

    async fn read_whole<'a>(
        &mut self,
        mut workbook: impl Reader<File<'a>>,
        extras: Vec<Extras>,
        pace: &Pace,
    ) -> Result<(), FormatError> {
        for (place, name) in shown(&workbook) {
            let range = workbook.worksheet_range(&name).map_err(damaged)?;
            let Extras { merged, unsaved } = extras.get(place).ok_or(FormatError::Workbook)?;
            let (top, left) = range.start().unwrap_or_default();
            // The range ends with the last value, and such formulas may stand beyond it.
            let right =
                unsaved.iter().map(|&(_, column)| column.saturating_add(1)).max().unwrap_or(0);
            let columns = left..right.max(left + range.width() as u32);
            let mut grid = Grid { name, ..Grid::default() };
            for index in top..top + range.height() as u32 {
                pace.step((index - top) as usize, range.height()).await;
                let mut row = Row::new(index as usize + 1);
                for column in columns.clone() {
                    let value = range.get_value((index, column)).unwrap_or(&Data::Empty);
                    self.set(&mut row, column as usize, value, unsaved.contains(&(index, column)))?;
                }
                grid.push(row)?;
            }
            self.add(grid, merged)?;
        }
        Ok(())
    }

    /// Across columns a merged cell stays one cell, as a title is.
    fn add(&mut self, mut grid: Grid, merged: &[Dimensions]) -> Result<(), FormatError> {
        for range in merged {
            let (top, column) = (range.start.0 as usize, range.start.1 as usize);
            let start = grid.rows.partition_point(|row| row.line <= top);
            let Some((first, below)) = grid.rows[start..].split_first_mut() else { continue };
            let text =
                Some(first.cell(column)).filter(|text| first.line - 1 == top && !text.is_empty());
            let Some(text) = text else { continue };
            for row in below.iter_mut().take_while(|row| row.line - 1 <= range.end.0 as usize) {
                self.count(column.saturating_sub(row.width()) + 1, text.len())?;
                row.merge(column, text);
            }
        }
        self.grids.push(grid);
        Ok(())
    }

    fn set(
        &mut self,
        row: &mut Row,
        column: usize,
        value: &Data,
        is_formula: bool,
    ) -> Result<(), FormatError> {
        let text = match value {
            Data::Empty if is_formula => NO_VALUE.into(),
            Data::Empty => return Ok(()),
            value => written(value),
        };
        self.count(column.saturating_sub(row.width()) + 1, text.len())?;
        row.set(column, &text);
        Ok(())
    }

    fn count(&mut self, cells: usize, bytes: usize) -> Result<(), FormatError> {
        (self.cells, self.bytes) =
            (self.cells.saturating_add(cells), self.bytes.saturating_add(bytes));
        let fits = self.cells <= MAX_CELLS && self.bytes <= MAX_UNPACKED_BYTES;
        fits.then_some(()).ok_or(FormatError::WorkbookTooLarge)
    }
}

fn written(value: &Data) -> String {
    match value {
        // Below 1 it is a time of day.
        Data::DateTime(time) if time.is_datetime() && (1.0..3e6).contains(&time.as_f64()) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::DateTimeIso(time) => time.split('T').next().unwrap_or("").into(),
        value => value.to_string(),
    }
}
