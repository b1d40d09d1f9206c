//! What kind of file some bytes or a text are.

use super::text::is_binary;
use crate::format::FormatError;
use crate::format::import::words::is_among;

/// The most bytes in a score file. A backup has no limit.
pub const MAX_BYTES: usize = 20 << 20;
pub(super) const ZIP: &[u8] = b"PK\x03\x04";
const OLD_EXCEL: &[u8] = b"\xd0\xcf\x11\xe0";

/// Whether a file starts as an .xlsx, .xls or .ods does.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(OLD_EXCEL)
}

pub fn check_start(start: &[u8], size: u64) -> Result<(), FormatError> {
    let is_utf16 = matches!(start, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    if !is_workbook(start) && !is_utf16 && is_binary(start) {
        return Err(FormatError::NotText);
    }
    let is_backup = start.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{');
    if size > MAX_BYTES as u64 && !is_backup { Err(FormatError::TooLarge) } else { Ok(()) }
}

pub fn is_json_object(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

/// Some lines of such files look like games, and reading those alone would mislead.
pub fn refuse_other_programs(text: &str) -> Result<(), FormatError> {
    let text = text.trim_start();
    let is_markup = text.starts_with('<') && (text.contains("</") || text.contains("/>"));
    if has_fields(text, '=') {
        Err(FormatError::OtherProgram("TOML or INI"))
    } else if is_json_list(text) || has_json_inside(text) {
        Err(FormatError::NotABackup)
    } else if is_markup {
        Err(FormatError::OtherProgram("XML or HTML"))
    } else if is_yaml(text) {
        Err(FormatError::OtherProgram("YAML"))
    } else {
        Ok(())
    }
}

fn is_json_list(text: &str) -> bool {
    text.strip_prefix('[').is_some_and(|rest| {
        rest.trim_start().starts_with(['{', '[', '"'])
            || serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
    })
}

/// Under a comment, or in a Markdown fence.
fn has_json_inside(text: &str) -> bool {
    let opens = |line: &str| line.trim_start_matches([' ', '\t', '[']).starts_with('{');
    let mut lines = text.lines().take(100).skip_while(|line| !opens(line));
    lines.any(|line| line.contains("\":"))
}

/// Notes have `Ann: 150` too. YAML shows in its opening line, or in small keys that nest.
fn is_yaml(text: &str) -> bool {
    let is_content = |line: &&str| !line.trim().is_empty() && !line.starts_with('#');
    let lines: Vec<&str> = text.lines().filter(is_content).take(100).collect();
    let keys: Vec<(&str, &str)> = lines.iter().filter_map(|line| small_key(line)).collect();
    let has_opening = lines.first().is_some_and(|line| line.trim_end() == "---");
    let opens_a_block = |&(_, value): &(&str, &str)| value.trim().is_empty();
    let is_field = |(key, _): &&(&str, &str)| FIELDS.contains(key);
    let fields = keys.iter().filter(is_field).count();
    let nests = lines.iter().any(|line| line.starts_with([' ', '-']) && small_key(line).is_some());
    text.starts_with("%YAML")
        || has_fields(text, ':')
        || (has_opening && !keys.is_empty())
        || (keys.iter().any(opens_a_block) && (nests || fields > 0))
        || (nests && fields > 1)
}

/// Whether one line gives a player and another a score, each after its key and this sign.
fn has_fields(text: &str, sign: char) -> bool {
    let has_key = |keys: &str| {
        let mut pairs = text.lines().take(100).filter_map(|line| line.split_once(sign));
        pairs.any(|(key, _)| is_among(&key.trim_matches([' ', '-']).to_ascii_lowercase(), keys))
    };
    has_key("name player bowler") && has_key("score scores total frames rolls games")
}

const FIELDS: [&str; 11] = [
    "date", "name", "player", "players", "bowler", "bowlers", "game", "games", "frames", "score",
    "scores",
];

fn small_key(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.trim_start_matches([' ', '-']).split_once(':')?;
    let is_key = key.starts_with(|c: char| c.is_ascii_lowercase())
        && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    is_key.then_some((key, value))
}
