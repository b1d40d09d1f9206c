//! In an .ods one short tag can repeat a cell a million times, and `calamine` would make them all.
//! This measures the sheets first.

use super::{MAX_CELLS, MAX_UNPACKED_BYTES};
use crate::format::FormatError;
use quick_xml::events::{BytesStart, Event};
use std::io::BufRead;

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

pub(super) fn check_size(content: impl BufRead) -> Result<(), FormatError> {
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(content), Vec::new());
    let (mut sheet, mut earlier_cells, mut bytes) = (Extent::default(), 0_u64, 0_u64);
    loop {
        buffer.clear();
        let text = match reader.read_event_into(&mut buffer).map_err(|_| FormatError::Workbook)? {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => {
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
            Event::Eof => return Ok(()),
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
        .filter(|it| it.key.as_ref().starts_with("office:") || it.key.as_ref() == "table:formula")
        .map(|it| it.value.len() as u64)
        .reduce(|sum, length| sum + length)
}
