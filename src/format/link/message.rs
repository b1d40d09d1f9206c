//! Links as they arrive: somewhere in a message.

use super::read_link;
use crate::format::season::SharedLeague;
use crate::format::{FormatError, Library, Record};

const BEFORE_A_LINK: &str = "#/link/";
const BEFORE_A_RESULT: &str = "#/result/";
const BEFORE_A_LEAGUE: &str = "#/leagues/shared/";

/// The part that carries a series, of the first link in a message.
///
/// ```
/// let message = "Tonight: https://example.org/tenpin/#/link/2Ab+c-d/2. Well bowled!";
/// assert_eq!(tenpin::format::find_link(message), Some("2Ab+c-d"));
/// ```
pub fn find_link(message: &str) -> Option<&str> {
    links_in(message, BEFORE_A_LINK).next()
}

/// Each series and result that a message links to, or why it cannot be read.
pub(crate) fn linked_series(message: &str) -> impl Iterator<Item = Result<Record, FormatError>> {
    links_in(message, BEFORE_A_LINK).chain(links_in(message, BEFORE_A_RESULT)).map(read_link)
}

/// The series and leagues of all the links in a message, or `None` where it has no link. One that is
/// cut off refuses them all.
pub fn read_links(message: &str) -> Option<Result<Library, FormatError>> {
    let read = || {
        let records = linked_series(message).collect::<Result<_, _>>()?;
        let shared = links_in(message, BEFORE_A_LEAGUE).map(SharedLeague::read_link);
        Ok(Library { records, shared: shared.collect::<Result<_, _>>()?, ..Library::default() })
    };
    Some(read()).filter(|read| *read != Ok(Library::default()))
}

fn links_in<'a>(message: &'a str, before: &'static str) -> impl Iterator<Item = &'a str> {
    let is_end = |c: char| !c.is_ascii_alphanumeric() && !"-_+%".contains(c);
    message.split(before).skip(1).filter_map(move |rest| rest.split(is_end).next())
}
