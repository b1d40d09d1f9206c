//! Links on their way through chat apps.

use crate::phone::sharing;
use tenpin::format::{FormatError, break_up, find_link, read_link, write_link};

#[test]
fn a_long_link_is_broken_up_and_opens_however_its_breaks_arrive() {
    let names: Vec<String> = (0..48).map(|number| format!("Bowler {number}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let (_, phone) = sharing(&names, |lane| lane.bowl(&"9-".repeat(200)));
    let link = break_up(&write_link(phone.record()));
    assert!(link.len() > 900 && link.split('+').all(|piece| piece.len() <= 200));
    for gap in ["+", "%2B", "%20", ""] {
        let message = format!("Look: <https://example.org/#/link/{}>.", link.replace('+', gap));
        assert_eq!(read_link(find_link(&message).unwrap()).as_ref(), Ok(phone.record()));
    }
    assert_eq!(read_link(&link[..201]), Err(FormatError::DamagedLink));
    assert_eq!(find_link("Ann: X 7/"), None);
}
