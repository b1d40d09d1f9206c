//! In an .ods one short tag can repeat a cell a million times, and `calamine` would make them all.
//! This measures the sheets first, and notes what `calamine` does not tell of them.

use super::grid::{MAX_CELLS, MAX_UNPACKED_BYTES};
use crate::format::FormatError;
use calamine::Dimensions;
use quick_xml::events::{BytesStart, Event};
use std::collections::HashSet;
use std::io::BufRead;

/// What a sheet has beside its values. Rows and columns count from 0.
#[derive(Default)]
pub(super) struct Extras {
    pub merged: Vec<Dimensions>,
    /// The formulas that were saved with no value.
    pub unsaved: HashSet<(u32, u32)>,
}

impl Extras {
    fn note(&mut self, cell: &BytesStart, start: (u32, u32), is_empty: bool) {
        let has = |name| matches!(cell.try_get_attribute(name), Ok(Some(_)));
        if is_empty && has("table:formula") && !has("office:value-type") {
            self.unsaved.insert(start);
        }
        if let Ok(rows @ 2..) = u32::try_from(count(cell, "table:number-rows-spanned")) {
            self.merged
                .push(Dimensions { start, end: (start.0.saturating_add(rows - 1), start.1) });
        }
    }
}

/// What a sheet takes up to its last filled cell. Empty cells beyond that are never made.
#[derive(Default)]
struct Extent {
    /// The rows and columns met so far, the present ones included.
    at: (u64, u64),
    filled: (u64, u64),
    repeats: (u64, u64),
}

impl Extent {
    fn cells(&self) -> u64 {
        self.filled.0.saturating_mul(self.filled.1)
    }

    fn copies(&self, bytes: u64) -> u64 {
        self.repeats.0.saturating_mul(self.repeats.1).saturating_mul(bytes)
    }
}

/// The extras of each sheet, in order; or the refusal of a workbook that is too large.
pub(super) fn survey(content: impl BufRead) -> Result<Vec<Extras>, FormatError> {
    let mut sheets: Vec<Extras> = Vec::new();
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(content), Vec::new());
    let (mut sheet, mut earlier_cells, mut bytes) = (Extent::default(), 0_u64, 0_u64);
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer).map_err(|_| FormatError::Workbook)?;
        let is_empty = matches!(event, Event::Empty(_));
        let text = match event {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => {
                    sheets.push(Extras::default());
                    earlier_cells += std::mem::take(&mut sheet).cells();
                    0
                }
                "table:table-row" => {
                    sheet.repeats.0 = count(&tag, "table:number-rows-repeated");
                    sheet.at = (sheet.at.0.saturating_add(sheet.repeats.0), 0);
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    sheet.repeats.1 = count(&tag, "table:number-columns-repeated");
                    if let Some(extras) = sheets.last_mut() {
                        let row = sheet.at.0.saturating_sub(sheet.repeats.0);
                        extras.note(&tag, (row as u32, sheet.at.1 as u32), is_empty);
                    }
                    sheet.at.1 = sheet.at.1.saturating_add(sheet.repeats.1);
                    let content = content_length(&tag);
                    if content.is_some() {
                        sheet.filled = (sheet.at.0, sheet.filled.1.max(sheet.at.1));
                    }
                    content.unwrap_or(0)
                }
                "text:s" => count(&tag, "text:c"),
                _ => 0,
            },
            Event::Text(text) if !text.trim().is_empty() => text.len() as u64,
            Event::Eof => return Ok(sheets),
            _ => 0,
        };
        bytes = bytes.saturating_add(sheet.copies(text));
        let cells = earlier_cells.saturating_add(sheet.cells());
        if cells > MAX_CELLS as u64 || bytes > MAX_UNPACKED_BYTES as u64 {
            return Err(FormatError::WorkbookTooLarge);
        }
    }
}

fn count(tag: &BytesStart, name: &str) -> u64 {
    match tag.try_get_attribute(name) {
        Ok(None) => 1,
        Ok(Some(count)) => count.value.parse().unwrap_or(u64::MAX),
        Err(_) => u64::MAX,
    }
}

/// The length of a cell's value and formula; `None` for a cell with neither.
fn content_length(tag: &BytesStart) -> Option<u64> {
    let attributes = tag.attributes().flatten();
    attributes
        .filter(|pair| {
            pair.key.as_ref().starts_with("office:") || pair.key.as_ref() == "table:formula"
        })
        .map(|pair| pair.value.len() as u64)
        .reduce(|sum, length| sum + length)
}
