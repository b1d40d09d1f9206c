//! Rows of CSV cells, split and joined by `csv-core`, the parser inside the `csv` crate.

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};

/// What makes a spreadsheet run a cell as a formula, and the apostrophe that prevents it.
const GUARDED: [char; 11] = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠', '\''];

/// Splits rows whose lines end in `\n`.
pub(super) struct Splitter(csv_core::Reader);

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        Self(ReaderBuilder::new().delimiter(delimiter).terminator(Terminator::Any(b'\n')).build())
    }

    /// The cells of the text's first row, and the bytes that the row takes.
    pub fn row(&mut self, text: &str) -> (Vec<String>, usize) {
        self.0.reset();
        let (mut cells, mut cell, mut taken) = (Vec::new(), Vec::new(), 0);
        let mut buffer = [0; 128];
        loop {
            let (result, read, written) = self.0.read_field(&text.as_bytes()[taken..], &mut buffer);
            taken += read;
            cell.extend_from_slice(&buffer[..written]);
            match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::Field { record_end } => {
                    cells.push(String::from_utf8_lossy(&cell).trim().into());
                    cell.clear();
                    if record_end {
                        return (cells, taken);
                    }
                }
                ReadFieldResult::End => return (cells, taken),
            }
        }
    }
}

/// One row, without its line end.
pub(super) fn join(cells: &[String], delimiter: char) -> String {
    let mut row = String::new();
    for (index, cell) in cells.iter().enumerate() {
        if index > 0 {
            row.push(delimiter);
        }
        // A semicolon splits cells where spreadsheets are set to a decimal comma.
        if cell.contains([delimiter, '"', '\n', '\r']) || (delimiter == ',' && cell.contains(';')) {
            let mut quoted = vec![0; cell.len() * 2];
            let (_, _, length) = csv_core::quote(cell.as_bytes(), &mut quoted, b'"', b'"', true);
            row += &format!("\"{}\"", String::from_utf8_lossy(&quoted[..length]));
        } else {
            row += cell;
        }
    }
    row
}

/// Keeps a spreadsheet from running the cell.
pub(super) fn guard(cell: &str) -> String {
    if cell.trim_start().starts_with(GUARDED) { format!("'{cell}") } else { cell.into() }
}

/// Takes off [`guard`], or the `="…"` that other programs use to keep text as text.
pub(super) fn unguard(cell: &str) -> &str {
    let guarded = cell.strip_prefix('\'').filter(|rest| rest.starts_with(GUARDED));
    guarded.or_else(|| cell.strip_prefix("=\"")?.strip_suffix('"')).unwrap_or(cell)
}
