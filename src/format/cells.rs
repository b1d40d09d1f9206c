//! Writes rows of CSV cells, and keeps people's text from running as a formula.

use csv::{Terminator, Writer, WriterBuilder};

/// What makes a spreadsheet run a cell as a formula, and the apostrophe that prevents it.
const GUARDED: [char; 11] = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠', '\''];
/// Tells spreadsheets that a file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A CSV file in the making. No cell of it can run as a formula.
pub(super) struct CsvFile(Writer<Vec<u8>>);

impl CsvFile {
    pub(super) fn with_header(header: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        // A semicolon splits cells where spreadsheets are set to a decimal comma. The writer quotes
        // any cell that holds the comment sign.
        let mut file = Self(builder().comment(Some(b';')).from_writer(BYTE_ORDER_MARK.into()));
        file.push(header);
        file
    }

    pub(super) fn push(&mut self, row: impl IntoIterator<Item = impl AsRef<str>>) {
        _ = self.0.write_record(row.into_iter().map(|cell| guard(cell.as_ref())));
    }

    pub(super) fn finish(self) -> String {
        written(self.0)
    }
}

/// A list within one cell.
pub(super) fn join(items: &[String], delimiter: char) -> String {
    // The writer would put quotation marks for a list that comes to nothing.
    if items.len() <= 1 && items.iter().all(String::is_empty) {
        return String::new();
    }
    let mut list = builder().delimiter(delimiter as u8).buffer_capacity(64).from_writer(Vec::new());
    _ = list.write_record(items);
    written(list).trim_end_matches("\r\n").into()
}

/// Its writers cannot fail: they write text to memory, and rows may differ in length.
fn builder() -> WriterBuilder {
    let mut builder = WriterBuilder::new();
    builder.terminator(Terminator::CRLF).flexible(true);
    builder
}

fn written(writer: Writer<Vec<u8>>) -> String {
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

/// Keeps a spreadsheet from running the cell.
fn guard(cell: &str) -> String {
    if cell.trim_start().starts_with(GUARDED) { format!("'{cell}") } else { cell.into() }
}

/// Takes off [`guard`], or the `="…"` that other programs use to keep text as text.
pub(super) fn unguard(cell: &str) -> &str {
    let guarded = cell.strip_prefix('\'').filter(|rest| rest.starts_with(GUARDED));
    guarded.or_else(|| cell.strip_prefix("=\"")?.strip_suffix('"')).unwrap_or(cell)
}
