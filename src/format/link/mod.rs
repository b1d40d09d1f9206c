//! A whole series in few enough characters for a QR code: a version, packed bytes and a checksum.

mod codes;
mod compressed;
pub(super) mod message;
mod read;
mod write;

use super::fingerprint;
use super::packed::{Reader, Writer};
use super::version::{READABLE, VERSION};
use super::{FormatError, Record};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};

const CHECKSUM_DIGITS: usize = 8;
/// Chat apps cut a link after 300 letters and digits in a row.
const LONGEST_PIECE: usize = 200;
const BREAK: &str = "+";
/// Stands before the version of a link whose bytes are deflated.
const COMPRESSED: &str = "z";

/// The part of a link that carries a series, without its undo steps.
///
/// ```
/// use tenpin::{Series, format::{Record, read_link, write_link}};
///
/// let record = Record::new(Series::of(&["Ada", "Cy"])?, 0);
/// let link = write_link(&record);
/// assert_eq!(read_link(&link), Ok(record));
/// assert!(read_link(&link[1..]).is_err());
/// # Ok::<(), tenpin::BowlingError>(())
/// ```
pub fn write_link(record: &Record) -> String {
    let mut writer = Writer::default();
    writer.record(record);
    with_checksum(format!("{VERSION}{}", BASE64.encode(writer.0)))
}

/// The same, compressed, so that the totals of two full teams fit a QR code. [`read_link`] reads it.
pub fn write_result(record: &Record) -> String {
    let mut writer = Writer::default();
    writer.record(record);
    seal_compressed(&[&writer.0])
}

/// Any document's bytes as a link's text. [`unseal`] gives the parts in a row.
pub(crate) fn seal_compressed(parts: &[&[u8]]) -> String {
    with_checksum(format!("{COMPRESSED}{VERSION}{}", BASE64.encode(compressed::deflate(parts))))
}

/// A link in pieces short enough for a chat app to leave it whole.
pub fn break_up(link: &str) -> String {
    let characters: Vec<char> = link.chars().collect();
    characters.chunks(LONGEST_PIECE).map(String::from_iter).collect::<Vec<_>>().join(BREAK)
}

/// Reads what [`write_link`] wrote, in any released version, broken up or not.
pub fn read_link(link: &str) -> Result<Record, FormatError> {
    let (version, bytes) = unseal(link)?;
    let mut reader = Reader(&bytes);
    let record = reader.record(version).filter(|_| reader.0.is_empty());
    record.map(Record::undirected).ok_or(FormatError::DamagedLink)
}

/// The version of a link's text, and its packed bytes.
pub(crate) fn unseal(link: &str) -> Result<(u32, Vec<u8>), FormatError> {
    // On its way a break may be escaped, or taken for a space and escaped as that.
    let link = [BREAK, "%2B", "%2b", "%20"]
        .iter()
        .fold(link.to_string(), |link, gap| link.replace(gap, ""));
    let parts = link.split_at_checked(link.len().saturating_sub(CHECKSUM_DIGITS));
    let (body, _) =
        parts.filter(|(body, sum)| checksum(body) == *sum).ok_or(FormatError::DamagedLink)?;
    let deflated = body.strip_prefix(COMPRESSED);
    let (version, packed) =
        deflated.unwrap_or(body).split_at_checked(1).ok_or(FormatError::DamagedLink)?;
    let version = version.parse().ok().filter(|version| READABLE.contains(version));
    let version = version.ok_or(FormatError::Newer)?;
    let mut bytes = BASE64.decode(packed).ok();
    if deflated.is_some() {
        bytes = bytes.and_then(|bytes| compressed::inflate(&bytes));
    }
    Ok((version, bytes.ok_or(FormatError::DamagedLink)?))
}

fn with_checksum(body: String) -> String {
    format!("{body}{}", checksum(&body))
}

fn checksum(body: &str) -> String {
    format!("{:08x}", fingerprint(body) as u32)
}
