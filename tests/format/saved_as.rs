//! A file as people really save it gives the same games as a clean one.

use crate::reading::*;

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn every_way_to_save_a_table_gives_the_same_games() {
    let rows = [
        ["Name", "Date", "Frames", "Score"],
        ["Zoë O’Hara", "2025-03-14", GAME_167, "167"],
        ["José", "2025-03-14", "", "90"],
    ];
    for delimiter in [",", ";", "\t", ", "] {
        for end in ["\n", "\r\n", "\r"] {
            for (top, quote) in [("", ""), ("", "\""), ("sep=,\nScores, 2025\n\n", "")] {
                if delimiter == ", " && !quote.is_empty() {
                    continue;
                }
                let rows =
                    rows.map(|row| row.map(|cell| format!("{quote}{cell}{quote}")).join(delimiter));
                let text = format!("{top}{}\n{}\n", rows.join("\n\n"), delimiter.repeat(3))
                    .replace('\n', end);
                let marked = format!("\u{feff}{text}");
                let windows = text.chars().map(|c| if c == '’' { 0x92 } else { c as u8 }).collect();
                for file in [
                    text.clone().into_bytes(),
                    marked.clone().into_bytes(),
                    utf16(&marked, u16::to_le_bytes),
                    utf16(&marked, u16::to_be_bytes),
                    windows,
                ] {
                    assert_eq!(
                        told(&imported(&file)),
                        ["2025-03-14: Zoë O’Hara 167, José 90"],
                        "{text:?}"
                    );
                    assert_eq!(unread(&file), [""; 0], "{text:?}");
                }
            }
        }
    }
}

#[test]
fn utf16_with_no_mark_is_refused_with_the_cure() {
    let refusal = read(utf16("name,score\nAnn,150", u16::to_le_bytes)).err().unwrap();
    assert!(refusal.to_string().contains("saved as UTF-8"));
}
