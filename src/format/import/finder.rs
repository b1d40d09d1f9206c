//! What every table has in common, of games or of a season: a header under any titles, that header
//! again further down, and rows whose cells cannot be trusted.

use super::game::Origin;
use super::source::{Grid, NO_VALUE, Row, Spacing, is_error};
use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};

/// How many rows may stand above a header.
const MOST_TITLE_ROWS: usize = 30;

/// The index of the first row that fits a header best. A row with a fit of 0 is none.
pub fn header(grid: &Grid, fit: impl Fn(&Row) -> usize) -> Option<usize> {
    let fits: Vec<usize> = grid.rows.iter().take(MOST_TITLE_ROWS + 1).map(fit).collect();
    let best = fits.iter().max().filter(|&&best| best > 0)?;
    // Of a header whose cells are merged over two rows, the lower row tells each column.
    let goes_on =
        |index: usize| fits.get(index + 1) == Some(best) && grid.rows[index + 1].has_merged_cells();
    (0..fits.len()).find(|&index| fits[index] == *best && !goes_on(index))
}

/// Whether a row is the header again, as on each printed page. It may leave a few cells blank.
pub fn repeats(header: &Row, row: &Row) -> bool {
    let is_same = |(column, cell): (usize, &str)| {
        cell.is_empty() || cell.eq_ignore_ascii_case(header.cell(column))
    };
    row.cells().enumerate().all(is_same) && row.filled().count() * 2 > header.filled().count()
}

/// Refuses a row whose cells may have slipped, or that has no value in one of the `needed` columns.
pub fn check_row(
    grid: &Grid,
    header: Option<&Row>,
    row: &Row,
    needed: impl Iterator<Item = usize>,
) -> Result<(), String> {
    let error = needed.map(|column| row.cell(column)).find(|cell| is_error(cell));
    Err(match (grid.spacing, header.filter(|_| row.filled().count() > 1), error) {
        _ if row.has_open_quote => "A quotation mark is opened and not closed.".into(),
        (Spacing::LinedUp, Some(header), _) if row.width() != header.width() => {
            "The line has more or fewer cells than the header.".into()
        }
        (Spacing::Tight | Spacing::AfterCommas, Some(header), _) if row.width() > header.span() => {
            "The line has more cells than the header.".into()
        }
        (.., Some(NO_VALUE)) => {
            "A formula has no saved value. Open the workbook in a spreadsheet, and save it again."
                .into()
        }
        (.., Some(error)) => format!("A cell holds the error {error} in place of a value."),
        _ => return Ok(()),
    })
}

/// Tells the rows that only repeat those under an earlier header, as a sorted copy of a table does.
#[derive(Default)]
pub struct Copies(HashMap<u64, Alike>);

/// The rows that say one thing.
#[derive(Default)]
struct Alike {
    originals: Vec<Origin>,
    /// The header of the latest one, and how many stand under it.
    header: Origin,
    under_header: usize,
}

impl Copies {
    /// Equal rows under one header are no copies of each other.
    pub fn check(&mut self, content: impl Hash, header: Origin, row: Origin) -> Result<(), String> {
        let key = self.0.hasher().hash_one(content);
        let alike = self.0.entry(key).or_default();
        if alike.header != header {
            (alike.header, alike.under_header) = (header, 0);
        }
        alike.under_header += 1;
        let Some(original) = alike.originals.get(alike.under_header - 1) else {
            alike.originals.push(row);
            return Ok(());
        };
        let elsewhere = if original.sheet == row.sheet { "" } else { " of an earlier sheet" };
        Err(format!("This is a copy of line {}{elsewhere}.", original.line))
    }
}
