//! Links to a league that no secretary's page wrote.

use crate::readers::sealed;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use flate2::{Compression, read::DeflateEncoder};
use std::io::Read;
use tenpin::engine::season::{Roster, Season, SeasonId, Settings};
use tenpin::format::FormatError;
use tenpin::format::season::{SeasonRecord, SharedLeague, Snapshot};

/// Reads a link of a version, to a league with no scores whose JSON is changed.
fn read(version: u32, change: impl Fn(String) -> String) -> Result<SharedLeague, FormatError> {
    let (settings, roster) = (Settings::named("Tuesday"), Roster::read("A: Ann\nB: Ben").0);
    let season = Season::new(SeasonId::new(7), settings, roster, 1, None).unwrap();
    let json = change(SeasonRecord::new(season, 0).write());
    // The time, and the text's length in four bytes of seven bits.
    let length =
        [0, 7, 14, 21].map(|shift| (json.len() >> shift) as u8 & 0x7f | u8::from(shift < 21) << 7);
    let (bytes, mut packed) = ([&[0][..], &length, json.as_bytes()].concat(), Vec::new());
    DeflateEncoder::new(&bytes[..], Compression::fast()).read_to_end(&mut packed).unwrap();
    SharedLeague::read_link(&sealed(&format!("z{version}{}", BASE64.encode(packed))))
}

#[test]
fn a_link_that_unpacks_to_too_much_is_refused() {
    assert!(read(3, |json| json + &" ".repeat(3_000_000)).is_ok());
    assert_eq!(read(3, |json| json + &" ".repeat(5_000_000)), Err(FormatError::DamagedLink));
}

#[test]
fn a_link_from_a_newer_release_says_so() {
    assert_eq!(read(9, |json| json), Err(FormatError::Newer));
}

#[test]
fn no_link_can_turn_the_text_around_a_name() {
    assert_eq!(read(3, |json| json.replace("Ann", "\\u202eAnn")), Err(FormatError::DamagedLink));
    let standings = [&[6][..], "\u{202e}Tue".as_bytes(), &[1, 0, 0, 0]].concat();
    let snapshot = Snapshot::read(&sealed(&format!("2{}", BASE64.encode(standings))));
    assert_eq!(snapshot.unwrap().league, "Tue");
}
