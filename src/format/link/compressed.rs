//! Deflate, for links that hold much.

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use std::io::{Read, Write};

/// A short link could otherwise unpack to gigabytes. The largest league takes about half of this.
const MAX_UNPACKED: u64 = 4_000_000;

/// The parts in a row. Each gets a code of its own, which pays where one is text and one is scores.
pub(super) fn deflate(parts: &[&[u8]]) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    let written = parts.iter().try_for_each(|part| {
        encoder.write_all(part)?;
        encoder.flush()
    });
    written.and_then(|()| encoder.finish()).expect("a vector takes any bytes")
}

/// `None` for bytes that are damaged, or unpack to too much.
pub(super) fn inflate(packed: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    DeflateDecoder::new(packed).take(MAX_UNPACKED + 1).read_to_end(&mut bytes).ok()?;
    (bytes.len() as u64 <= MAX_UNPACKED).then_some(bytes)
}
