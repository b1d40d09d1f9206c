//! Writes rows of CSV cells, and keeps people's text from running as a formula.

/// What makes a spreadsheet run a cell as a formula, and the apostrophe that prevents it.
const GUARDED: [char; 11] = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠', '\''];

/// One row, without its line end.
pub(super) fn join(cells: &[String], delimiter: char) -> String {
    let mut row = String::new();
    for (index, cell) in cells.iter().enumerate() {
        if index > 0 {
            row.push(delimiter);
        }
        // A semicolon splits cells where spreadsheets are set to a decimal comma.
        if cell.contains([delimiter, '"', '\n', '\r']) || (delimiter == ',' && cell.contains(';')) {
            row += &format!("\"{}\"", cell.replace('"', "\"\""));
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
