//! Bytes to text. The usual encoding crate would add more to the page than the whole importer.

use crate::format::FormatError;

/// Windows-1252 from 0x80 to 0x9f. Its other bytes are their own code points.
const WINDOWS_1252: &str = "€\u{fffd}‚ƒ„…†‡ˆ‰Š‹Œ\u{fffd}Ž\u{fffd}\u{fffd}‘’“”•–—˜™š›œ\u{fffd}žŸ";
const ZIP: &[u8] = b"PK\x03\x04";
const OLD_EXCEL: &[u8] = b"\xd0\xcf\x11\xe0";

/// UTF-8, UTF-16 or Windows-1252 as text whose lines end in `\n`.
pub(super) fn text(bytes: &[u8]) -> Result<String, FormatError> {
    if bytes.starts_with(ZIP) || bytes.starts_with(OLD_EXCEL) {
        return Err(FormatError::Workbook);
    }
    let zeros_from =
        |start| bytes.iter().take(512).skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let half = bytes.len().min(512) / 4;
    let decoded = match bytes {
        [b'%', b'P', b'D', b'F', ..] => return Err(FormatError::NotText),
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ if zeros_from(1) > half => utf16(bytes, u16::from_le_bytes),
        _ if zeros_from(0) > half => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_windows_1252(bytes),
    };
    tidy(&decoded)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Bytes that are not UTF-8 are taken one by one, so a file that mixes the two is read too.
fn utf8_or_windows_1252(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        for &byte in chunk.invalid() {
            text.push(WINDOWS_1252.chars().nth(usize::from(byte & 0x7f)).unwrap_or(byte.into()));
        }
    }
    text
}

fn tidy(mut rest: &str) -> Result<String, FormatError> {
    let mut text = String::with_capacity(rest.len());
    // 0xef starts the byte order mark, which joined files also have in the middle.
    while let Some(at) = rest
        .bytes()
        .position(|byte| (byte < b' ' && byte != b'\n' && byte != b'\t') || byte == 0xef)
    {
        text += &rest[..at];
        let mut after = rest[at..].chars();
        match after.next() {
            Some('\r') if after.as_str().starts_with('\n') => {}
            Some('\r' | '\x0b' | '\x0c') => text.push('\n'),
            Some('\u{feff}' | '\x1a') => {}
            Some(other @ ' '..) => text.push(other),
            _ => return Err(FormatError::NotText),
        }
        rest = after.as_str();
    }
    Ok(text + rest)
}
