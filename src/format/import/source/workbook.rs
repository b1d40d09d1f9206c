//! Workbooks to grids, through `calamine`, once their size is known to be safe.

use super::kind::ZIP;
use super::{Grid, Row, ods};
use crate::format::{FormatError, Pace};
use calamine::{
    Data, Ods, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx, XlsxError,
};
use std::io::{self, BufReader, Cursor, Read};
use zip::ZipArchive;

/// The most bytes that a workbook may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 100 << 20;
/// The most cells in a workbook, with the empty ones among those that are filled.
pub const MAX_CELLS: usize = 5_000_000;

type File<'a> = Cursor<&'a [u8]>;

/// The sheets of an .xlsx, .xls or .ods that are neither hidden nor empty. A formula gives the value
/// that was saved with it.
pub async fn read_workbook(bytes: &[u8], pace: &Pace) -> Result<Vec<Grid>, FormatError> {
    let (file, mut sheets) = (Cursor::new(bytes), Sheets::default());
    if bytes.starts_with(ZIP) {
        let mut archive = ZipArchive::new(file.clone()).map_err(damaged)?;
        check_unpacked_size(&mut archive)?;
        if let Ok(content) = archive.by_name("content.xml") {
            ods::check_size(BufReader::new(content))?;
            sheets.read_whole(Ods::new(file).map_err(damaged)?, pace).await?;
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
        sheets.read_whole(workbook, pace).await?;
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

fn shown<'a>(workbook: &impl Reader<File<'a>>) -> Vec<String> {
    let sheets = workbook.sheets_metadata().iter();
    sheets
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect()
}

/// The grids so far, and what they have cost.
#[derive(Default)]
struct Sheets {
    grids: Vec<Grid>,
    cells: usize,
    /// Counted apart from the archive's, since many cells can share one text.
    bytes: usize,
}

impl Sheets {
    /// Cell by cell, so that the empty cells of a vast range cost nothing.
    async fn read_xlsx(
        &mut self,
        mut workbook: Xlsx<File<'_>>,
        pace: &Pace,
    ) -> Result<(), FormatError> {
        for name in shown(&workbook) {
            let mut cells = match workbook.worksheet_cells_reader(&name) {
                Err(XlsxError::NotAWorksheet(_)) => continue,
                cells => cells.map_err(damaged)?,
            };
            let rows = cells.dimensions().end.0 as usize + 1;
            let (mut grid, mut row) = (Grid { name, ..Grid::default() }, Row::new(0));
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                let (index, column) = cell.get_position();
                let line = (index as usize).saturating_add(1);
                if line != row.line {
                    pace.step(line, rows.max(line)).await;
                    grid.push(std::mem::replace(&mut row, Row::new(line)))?;
                }
                self.set(&mut row, column as usize, &cell.get_value().clone().into())?;
            }
            grid.push(row)?;
            self.grids.push(grid);
        }
        Ok(())
    }

    async fn read_whole<'a>(
        &mut self,
        mut workbook: impl Reader<File<'a>>,
        pace: &Pace,
    ) -> Result<(), FormatError> {
        for name in shown(&workbook) {
            let range = workbook.worksheet_range(&name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            let mut grid = Grid { name, ..Grid::default() };
            for (index, cells) in range.rows().enumerate() {
                pace.step(index, range.height()).await;
                let mut row = Row::new(top as usize + index + 1);
                for (column, value) in (left as usize..).zip(cells) {
                    self.set(&mut row, column, value)?;
                }
                grid.push(row)?;
            }
            self.grids.push(grid);
        }
        Ok(())
    }

    fn set(&mut self, row: &mut Row, column: usize, value: &Data) -> Result<(), FormatError> {
        if *value == Data::Empty {
            return Ok(());
        }
        self.cells = self.cells.saturating_add(column.saturating_sub(row.width()) + 1);
        if self.cells > MAX_CELLS || self.bytes > MAX_UNPACKED_BYTES {
            return Err(FormatError::WorkbookTooLarge);
        }
        let before = row.bytes();
        row.set(column, &written(value));
        self.bytes += row.bytes() - before;
        Ok(())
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
