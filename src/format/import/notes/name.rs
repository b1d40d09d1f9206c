//! What may be a player's name in notes.

use crate::engine::series::tidy;
use crate::format::import::balls::shortened;
use crate::format::import::dates::is_weekday;
use crate::format::import::words::{has_only_marks, is_among, is_summary, runs};
use crate::name_key;

const MOST_WORDS: usize = 4;
/// Words that announce games and name nobody.
const ACTIVITY: &str = "game games score scores results bowling bowl bowled league practice today \
    tonight yesterday night morning afternoon evening tournament session";
/// Words of a line about something else than a player's game.
const OTHER: &str = "lanes week high average avg total series handicap hdcp hcp pb we my was got";
/// The same as a first word. After another they may be surnames.
const OTHER_AT_THE_START: &str = "i lane wk cost paid price fee fees spent strikes spares splits opens \
    points pts rank place date time note notes ball weight oil pattern room table shoes goal target \
    record low best year season frame frames page";

/// The name without its quotation marks or a label such as `Game 2`; empty for such words as `bowling`.
pub fn bare(text: &str) -> &str {
    let name = text.trim_matches(|c: char| c.is_whitespace() || ",;|".contains(c));
    let name = name.strip_prefix("- ").unwrap_or(name);
    let unquoted =
        ["\"", "**"].into_iter().find_map(|mark| name.strip_prefix(mark)?.strip_suffix(mark));
    let name = unquoted.unwrap_or(name);
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches([' ', '#']);
    let (rest, last) = stem.rsplit_once(' ').unwrap_or(("", stem));
    let is_label = is_among(
        &name_key(last),
        if stem == name { "game games score scores" } else { "game score g gm" },
    );
    let has_label = is_label && !is_summary(stem) && name.len() < stem.len() + 5;
    let name = if has_label { rest.trim_end_matches([' ', ',', '-']) } else { name };
    if name.split(' ').all(is_activity) { "" } else { name }
}

fn is_activity(word: &str) -> bool {
    is_among(&name_key(word), ACTIVITY)
}

/// Refuses a name that has more than a name in it, as the cells of a table's row have.
pub fn check_shape(name: &str) -> Result<(), String> {
    let has_figure = runs(name).iter().any(|run| run.len() > 2 && run.parse::<u32>().is_ok());
    if has_figure || name.contains('\t') {
        return Err(
            "The name has a date, a score or a place in it. Put a header above a table.".into()
        );
    }
    Ok(())
}

/// Refuses words that are plainly about something else. Whole games in marks need no such check.
pub fn check_words(name: &str) -> Result<(), String> {
    let lower = name_key(name);
    let runs = runs(&lower);
    let is_other =
        runs.iter().any(|run| is_among(run, OTHER) || (run.len() > 5 && is_weekday(run)))
            || runs.first().is_some_and(|run| is_among(run, OTHER_AT_THE_START))
            || tidy(name).split(' ').count() > MOST_WORDS
            || name.contains([':', '!', '?', '$', '€', '£', '%'])
            || !(name.is_empty()
                || name.contains(|c: char| c.is_alphabetic() || !c.is_ascii() || c == '#'));
    if is_summary(name) {
        Err("This is a summary, not a game.".into())
    } else if is_other {
        Err(format!("“{}” is not plainly a player’s name.", shortened(name)))
    } else {
        Ok(())
    }
}

/// Whether a text with nothing beside it could be a name.
pub fn is_name(text: &str) -> bool {
    !has_only_marks(text)
        && !text.contains(|c: char| c.is_ascii_digit() || "_@\t".contains(c))
        && !text.split(' ').any(is_activity)
        && check_words(text).is_ok()
}
