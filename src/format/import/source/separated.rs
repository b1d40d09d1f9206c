//! Text to a grid: finds what separates the cells, and splits them with the `csv` crate.

use super::grid::{Grid, Row, Spacing};
use crate::format::import::headers::is_known_header;
use crate::format::{FormatError, Pace};
use csv::{Position, ReaderBuilder, StringRecord, Terminator};
use std::io::{Cursor, SeekFrom};

/// A space stands for columns that are lined up with two spaces or more.
const SEPARATORS: [u8; 5] = *b"\t;,| ";
const LINES_FOR_A_SEPARATOR: usize = 100;
const LONGEST_LINE_FOR_A_SEPARATOR: usize = 20_000;

impl Grid {
    /// Splits text whose lines end in `\n` by tabs, semicolons, commas, bars or runs of spaces.
    pub async fn of_text(text: &str, pace: &Pace) -> Result<Self, FormatError> {
        let mut splitter = Splitter { margin: margin(text), ..Splitter::new(separator(text)) };
        let spacing = spacing(text, splitter.separator);
        let (mut grid, mut number, mut rest) = (Self { spacing, ..Self::default() }, 1, text);
        let lines = count(text, b'\n');
        // After one stray quotation mark no cell may span lines, or each could swallow the file anew.
        let mut trusts_quotes = true;
        while let Some(line) = rest.split_inclusive('\n').next() {
            pace.step(number, lines).await;
            let may_span = trusts_quotes && line.contains('"');
            let (mut row, mut taken) = splitter.row(if may_span { rest } else { line }, number);
            if taken > line.len() && splitter.has_swallowed_rows(&rest[..taken], &row) {
                (trusts_quotes, taken) = (false, line.len());
                row = splitter.row(line, number).0;
                row.has_open_quote = true;
            }
            if !is_rule(line) {
                grid.push(row)?;
            }
            number += count(&rest[..taken], b'\n');
            rest = &rest[taken..];
        }
        Ok(grid)
    }
}

/// The items of a list within one cell.
pub fn split_cell(cell: &str, separator: char) -> Vec<String> {
    let mut splitter = Splitter::new(separator as u8);
    splitter.read(cell);
    splitter.record.iter().map(|item| item.trim().into()).collect()
}

fn count(text: &str, wanted: u8) -> usize {
    text.bytes().filter(|&byte| byte == wanted).count()
}

/// A line drawn under a header, such as `|---|---|`.
fn is_rule(line: &str) -> bool {
    line.bytes().all(|byte| b"-=+|: \n".contains(&byte))
        && (line.contains("---") || line.contains("===") || line.starts_with("|-"))
}

/// The one under which a header has the most known words; else that gives the most even rows.
fn separator(text: &str) -> u8 {
    let is_useful =
        |line: &&str| !line.trim().is_empty() && line.len() < LONGEST_LINE_FOR_A_SEPARATOR;
    let lines: Vec<&str> = text.lines().filter(is_useful).take(LINES_FOR_A_SEPARATOR).collect();
    let merit = |&separator: &u8| {
        let mut splitter = Splitter::new(separator);
        let rows: Vec<Row> = lines.iter().map(|line| splitter.row(line, 0).0).collect();
        let known = |row: &Row| row.cells().filter(|cell| is_known_header(cell)).count();
        let evenness = |row: &Row| {
            let alike = rows.iter().filter(|other| other.width() == row.width()).count();
            alike * row.width().saturating_sub(1).min(3)
        };
        let known = rows.iter().take(40).map(known).max().filter(|&known| known > 1);
        (known, rows.iter().map(evenness).max())
    };
    SEPARATORS.into_iter().rev().max_by_key(merit).unwrap_or(b',')
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

fn margin(text: &str) -> usize {
    let lines = text.lines().take(LINES_FOR_A_SEPARATOR);
    lines.filter(|line| line.trim().contains("  ")).map(indent).min().unwrap_or(0)
}

fn spacing(text: &str, separator: u8) -> Spacing {
    let lines = text.lines().take(LINES_FOR_A_SEPARATOR);
    let mut with_commas = lines.filter(|line| line.contains(','));
    match separator {
        b' ' => Spacing::LinedUp,
        b',' if with_commas.all(|line| line.contains(", ")) => Spacing::AfterCommas,
        _ => Spacing::Tight,
    }
}

struct Splitter<'a> {
    separator: u8,
    /// How far the first of lined-up columns is indented.
    margin: usize,
    reader: csv::Reader<Cursor<&'a str>>,
    record: StringRecord,
}

impl<'a> Splitter<'a> {
    fn new(separator: u8) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(separator)
            .terminator(Terminator::Any(b'\n'))
            .has_headers(false)
            .flexible(true)
            .buffer_capacity(256)
            .from_reader(Cursor::new(""));
        Self { separator, margin: 0, reader, record: StringRecord::new() }
    }

    /// Reads the text's first record, and gives the bytes that it takes.
    fn read(&mut self, text: &'a str) -> usize {
        *self.reader.get_mut() = Cursor::new(text);
        // Neither can fail: the text is in memory and is UTF-8, and rows may differ in length.
        _ = self.reader.seek_raw(SeekFrom::Start(0), Position::new());
        _ = self.reader.read_record(&mut self.record);
        self.reader.position().byte() as usize
    }

    fn row(&mut self, text: &'a str, number: usize) -> (Row, usize) {
        let mut row = Row::new(number);
        if self.separator == b' ' {
            let line = text.split_inclusive('\n').next().unwrap_or("");
            let cells = line.split("  ").filter(|cell| !cell.trim().is_empty());
            // A header may leave the corner above the names blank.
            let first = usize::from(indent(line) > self.margin + 2);
            (first..).zip(cells).for_each(|(column, cell)| row.set(column, cell));
            return (row, line.len());
        }
        let taken = self.read(text);
        // Markdown may start a row with a bar.
        let border = usize::from(self.separator == b'|' && text.starts_with('|'));
        for (column, cell) in self.record.iter().skip(border).enumerate() {
            row.set(column, cell);
        }
        (row, taken)
    }

    /// Tells a stray quotation mark from a note of several lines.
    fn has_swallowed_rows(&self, text: &str, row: &Row) -> bool {
        let holds_a_row = |cell: &str| {
            cell.contains('\n') && count(cell, self.separator) + 1 >= self.record.len().max(2)
        };
        count(text, b'"') % 2 == 1 || row.cells().any(holds_a_row)
    }
}
