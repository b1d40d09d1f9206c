//! Bytes to text.

use crate::format::FormatError;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// How much the guess of an encoding goes by, after the first byte that is not ASCII.
const BYTES_FOR_A_GUESS: usize = 1 << 16;

/// Characters, and what stands for them. Joined files have byte order marks in the middle, and old
/// ones end in Ctrl-Z.
const STRAYS: [(char, &str); 5] =
    [('\u{feff}', ""), ('\x1a', ""), ('\r', "\n"), ('\x0b', "\n"), ('\x0c', "\n")];

/// Text in any usual encoding, with lines that end in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, FormatError> {
    plain_text(bytes).unwrap_or_else(|| {
        let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + BYTES_FOR_A_GUESS);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], end == bytes.len());
        match detector.guess(None, Utf8Detection::Allow).decode(bytes) {
            (text, _, false) => tidy(&text),
            (_, _, true) => Err(FormatError::NotText),
        }
    })
}

/// What [`decode`] gives for UTF-8, which needs no tables of encodings; `None` for other bytes.
pub fn plain_text(bytes: &[u8]) -> Option<Result<String, FormatError>> {
    str::from_utf8(bytes).ok().map(tidy)
}

pub(super) fn is_binary(bytes: &[u8]) -> bool {
    bytes.starts_with(b"%PDF")
        || bytes.iter().any(|byte| matches!(byte, 0..=0x08 | 0x0e..=0x19 | 0x1b..=0x1f))
}

fn tidy(text: &str) -> Result<String, FormatError> {
    if is_binary(text.as_bytes()) {
        return Err(FormatError::NotText);
    }
    // A search for one character skips through the text, where one for a set decodes all of it.
    let swap = |text: String, (from, to): (char, &str)| text.replace(from, to);
    Ok(STRAYS.into_iter().fold(text.replace("\r\n", "\n"), swap))
}
