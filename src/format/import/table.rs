//! Finds a table's header and walks its rows.

use super::columns::Layout;
use super::row;
use super::scores::Scores;
use crate::format::cells::Splitter;
use crate::format::{FormatError, Pace};

/// How many lines that are not blank may stand above a header.
const MOST_TITLE_LINES: usize = 30;
const LONGEST_HEADER: usize = 20_000;

pub(super) struct Header {
    layout: Layout,
    delimiter: u8,
    /// Where the row starts in the text.
    start: usize,
}

/// The first header near the top, under the delimiter that names the most columns.
pub(super) fn find_header(text: &str) -> Option<Header> {
    let top = &text[..text.floor_char_boundary(LONGEST_HEADER * 5)];
    let mut best: Option<Header> = None;
    for delimiter in *b"\t;,|" {
        let mut splitter = Splitter::new(delimiter);
        let lines =
            top.split('\n').filter(|line| line.bytes().any(|byte| byte.is_ascii_alphanumeric()));
        for line in lines.take(MOST_TITLE_LINES + 1) {
            let start = line.as_ptr() as usize - top.as_ptr() as usize;
            let rest = &top[start..top.floor_char_boundary(start + LONGEST_HEADER)];
            let (cells, taken) = splitter.row(rest);
            // A lone word such as "Scores" is a title, unless a number stands under it.
            let is_title =
                cells.len() == 1 && splitter.row(&rest[taken..]).0.concat().parse::<u32>().is_err();
            let Some(layout) = Layout::of(&cells).filter(|_| !is_title) else { continue };
            let named = rank(&layout);
            if best.as_ref().is_none_or(|best| named > rank(&best.layout)) {
                best = Some(Header { layout, delimiter, start });
            }
            if named > 1 {
                break;
            }
        }
    }
    best
}

fn rank(layout: &Layout) -> usize {
    layout.columns.len()
}

pub(super) async fn read(
    text: &str,
    header: Header,
    scores: &mut Scores,
    pace: &Pace,
) -> Result<(), FormatError> {
    let Header { mut layout, delimiter, start: header_start } = header;
    let mut splitter = Splitter::new(delimiter);
    let count_lines = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count();
    let (lines, mut number, mut rest) = (count_lines(text), 1, text);
    // After one stray quotation mark, no cell may span lines: else each could swallow the file anew.
    let mut trusts_quotes = true;
    while let Some(line) = rest.split_inclusive('\n').next() {
        pace.step(number, lines).await;
        let start = text.len() - rest.len();
        let may_span = trusts_quotes && start >= header_start && line != "\n";
        let (cells, mut taken) = splitter.row(if may_span { rest } else { line });
        if taken > line.len() && has_swallowed_rows(&rest[..taken], &cells, delimiter, layout.width)
        {
            (trusts_quotes, taken) = (false, line.len());
            scores.add(number, Err("A quotation mark is opened and not closed.".into()))?;
        } else if start != header_start && cells.iter().any(|cell| !cell.is_empty()) {
            let read = row::games(&layout, &cells, &mut scores.dates);
            if start < header_start {
                if read.is_ok() && cells.len() == layout.width {
                    scores.add(number, Err("This line stands above the header.".into()))?;
                }
            } else if let Some(next) = read
                .is_err()
                .then(|| Layout::of(&cells))
                .flatten()
                .filter(|next| rank(next) >= rank(&layout).min(3))
            {
                // Joined files repeat their header, or bring another.
                layout = next;
            } else {
                scores.add(number, read)?;
            }
        }
        number += count_lines(&rest[..taken]);
        rest = &rest[taken..];
    }
    Ok(())
}

/// Tells a stray quotation mark from a note of several lines.
fn has_swallowed_rows(row: &str, cells: &[String], delimiter: u8, width: usize) -> bool {
    let count = |text: &str, wanted: u8| text.bytes().filter(|&byte| byte == wanted).count();
    let holds_a_row = |cell: &String| cell.contains('\n') && count(cell, delimiter) + 1 >= width;
    count(row, b'"') % 2 == 1 || cells.iter().any(holds_a_row)
}
