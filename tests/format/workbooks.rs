use crate::reading::*;
use std::io::{Cursor, Read, Write};
use std::sync::Arc;
use tenpin::format::import::{Import, MAX_UNPACKED_BYTES, read_workbook};
use tenpin::format::{FormatError, Pace, at_once};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const KINDS: [&str; 4] = ["league.xlsx", "league-1904.xlsx", "league.xls", "league.ods"];

fn workbook(name: &str) -> Vec<u8> {
    fixture(&format!("workbooks/{name}"))
}

/// A workbook with one text changed in one of its parts.
fn edited(name: &str, part: &str, from: &str, to: &str) -> Vec<u8> {
    let mut old = ZipArchive::new(Cursor::new(workbook(name))).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    let mut text = String::new();
    old.by_name(part).unwrap().read_to_string(&mut text).unwrap();
    assert!(text.contains(from), "{text}");
    for index in 0..old.len() {
        if Some(index) != old.index_for_name(part) {
            new.raw_copy_file(old.by_index(index).unwrap()).unwrap();
        }
    }
    new.start_file(part, SimpleFileOptions::default()).unwrap();
    new.write_all(text.replacen(from, to, 1).as_bytes()).unwrap();
    new.finish().unwrap().into_inner()
}

#[test]
fn each_kind_gives_its_dates_and_the_values_of_its_formulas() {
    for name in KINDS {
        let expected = ["2025-03-04: Zoë 150, Ben 98 / Zoë 171, Ben 120"];
        assert_eq!(told(&imported(workbook(name))), expected, "{name}");
        assert_eq!(unread(workbook(name)), ["6: “soon” is not a date."], "{name}");
        assert!(!read(workbook(name)).unwrap().asks_date_order());
    }
}

#[test]
fn any_sheet_that_shows_and_holds_something_can_be_chosen() {
    for name in KINDS {
        let sheets = at_once(read_workbook(&workbook(name), &Pace::default())).unwrap();
        let names: Vec<&str> = sheets.iter().map(|sheet| sheet.name.as_str()).collect();
        assert_eq!(names, ["Averages", "Scores", "Practice"]);
        let practice = at_once(Import::of_grid(&Arc::new(sheets[2].clone()), &Pace::default()));
        assert_eq!(told(&stored_from(&practice.unwrap())), ["Dee 133"]);
    }
}

/// The date and the teams are merged down, Ann's name and score over two rows, and the title across.
#[test]
fn a_merged_cell_holds_for_each_row_of_its_range() {
    for name in ["merged.xlsx", "merged.xls", "merged.ods"] {
        let library = imported(workbook(name));
        assert_eq!(told(&library), ["2025-03-04: Ann 150, Ben 120, Cy 130, Dee 140"], "{name}");
        let seats = &library.records[0].series.games()[0].lineup;
        let teams: Vec<&str> = seats.iter().map(|seat| seat.team.as_str()).collect();
        assert_eq!(teams, ["Hawks", "Hawks", "Owls", "Owls"], "{name}");
        assert_eq!(unread(workbook(name)), ["4: The line has no score and no balls."], "{name}");
    }
}

/// Ann's total and Ben's second game are formulas with no value, and Cy's is an error.
#[test]
fn a_formula_with_no_value_and_an_error_are_listed() {
    for name in ["unsaved.xlsx", "unsaved.ods"] {
        assert_eq!(told(&imported(workbook(name))), ["Ann 150 / Ann 160"], "{name}");
        let listed = unread(workbook(name));
        assert!(listed[0].starts_with("3: A formula has no saved value."), "{listed:?}");
        assert_eq!(listed[1..], ["4: A cell holds the error #N/A in place of a value."]);
    }
}

#[test]
fn a_cut_off_workbook_is_refused() {
    for name in KINDS {
        let file = workbook(name);
        assert_eq!(read(&file[..file.len() / 3]).err(), Some(FormatError::Workbook), "{name}");
    }
}

#[test]
fn a_claim_of_a_vast_range_costs_nothing() {
    let sheet = "xl/worksheets/sheet2.xml";
    let claimed = edited("league.xlsx", sheet, "ref=\"B1:F6\"", "ref=\"A1:XFD1048576\"");
    assert_eq!(imported(claimed).game_count(), 4);
    let far_cells: String = (10..500)
        .map(|row| format!("<row r=\"{row}\"><c r=\"XFD{row}\"><v>1</v></c></row>"))
        .collect();
    let row = "<table:table-row><table:table-cell office:value-type=\"string\"";
    let repeated = "<table:table-row table:number-rows-repeated=\"900000\">\
        <table:table-cell table:number-columns-repeated=\"100\" office:value-type=\"string\"";
    for file in [
        edited("league.xlsx", sheet, "</sheetData>", &(far_cells + "</sheetData>")),
        edited("league.ods", "content.xml", row, repeated),
    ] {
        assert_eq!(read(file).err(), Some(FormatError::WorkbookTooLarge));
    }
}

#[test]
fn a_workbook_that_says_it_unpacks_past_the_limit_is_refused() {
    let mut file = workbook("league.xlsx");
    let entry = file.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    file[entry + 24..entry + 28].copy_from_slice(&(MAX_UNPACKED_BYTES as u32 + 1).to_le_bytes());
    assert_eq!(read(file).err(), Some(FormatError::WorkbookTooLarge));
}
