//! Finds the date in a line of notes.

use crate::format::import::dates::{self, Day};
use crate::format::import::words::runs;

/// As in `Tuesday the 14th of January 2025 at 7:30`.
const MOST_WORDS: usize = 7;

/// The line without the date that stands in it, and that date.
pub(super) fn split(line: &str) -> Option<(String, Result<Day, String>)> {
    // In "Jan: 12 98" the month is a name.
    let is_named = line.split_once(':').is_some_and(|(name, rest)| {
        !name.contains(|c: char| c.is_ascii_digit())
            && !rest.contains(is_date_sign)
            && !has_year(rest)
    });
    if is_named {
        return None;
    }
    if let Some(day) = dates::read(line).filter(|_| !is_time_of_scores(line)) {
        return Some((String::new(), day));
    }
    let start_of = |word: &str| word.as_ptr() as usize - line.as_ptr() as usize;
    let words: Vec<&str> =
        line.split([' ', '\t', ',', ';', '|']).filter(|it| !it.is_empty()).take(40).collect();
    let starts_with_date = words.first().is_some_and(|word| is_short_date(word));
    if !has_year(line) && !starts_with_date && !words.get(1).is_some_and(|word| is_short_date(word))
    {
        return without_year(line, &words);
    }
    // The shortest first, since a name beside a date may be a month's.
    let (span, day) =
        (1..=MOST_WORDS).flat_map(|length| words.windows(length)).find_map(|window| {
            let last = window[window.len() - 1];
            let span = start_of(window[0])..start_of(last) + last.len();
            let text = &line[span.clone()];
            let day = dates::read(text).filter(|_| has_year(text) || is_short_date(text))?;
            (day.is_ok() || runs(text).len() > 2).then_some((span, day))
        })?;
    let before = &line[..span.start];
    let before = if is_weekday(before) { "" } else { before };
    Some((format!("{before}\t{}", &line[span.end..]), day))
}

/// `Jan 14 - Elm Lanes` is a date too, and the games under it are not the last date's.
fn without_year(line: &str, words: &[&str]) -> Option<(String, Result<Day, String>)> {
    let last = words.get(1)?;
    let end = last.as_ptr() as usize - line.as_ptr() as usize + last.len();
    let rest = &line[end..];
    let day =
        dates::read(&line[..end]).filter(|_| last.ends_with(':') || super::line::is_wordy(rest))?;
    Some((rest.into(), day))
}

/// Whether what stands beside a date, such as a place, leaves the line a heading.
pub(super) fn is_heading(rest: &str) -> bool {
    let has_score = runs(rest).iter().any(|run| run.len() == 3 && run.parse::<u32>().is_ok());
    let marks = rest.split([' ', '\t', ',', '|']).rev().filter(|it| !it.is_empty());
    let marks = marks.take_while(|word| super::line::is_marks(word)).collect::<Vec<_>>().concat();
    let is_labelled = rest
        .trim_end()
        .rsplit_once(':')
        .is_some_and(|(_, after)| after.starts_with(' ') && super::line::is_marks(after));
    !has_score && !is_labelled && marks.len() < 5 && !rest.contains('=')
}

fn is_date_sign(c: char) -> bool {
    matches!(c, '/' | '.' | '-')
}

fn has_year(text: &str) -> bool {
    runs(text).iter().any(|run| run.len() == 4 && (run.starts_with("19") || run.starts_with("20")))
}

/// `3/14/25` or `14.3.25`.
fn is_short_date(word: &str) -> bool {
    let word = word.trim_matches([':', '[', ']', '(', ')']);
    word.len() <= 8
        && runs(word).len() == 3
        && word.chars().all(|c| c.is_ascii_digit() || is_date_sign(c))
        && dates::read(word).is_some()
}

/// In `14 March 2025:150` the colon starts no time.
fn is_time_of_scores(line: &str) -> bool {
    line.split_once(':').is_some_and(|(_, after)| {
        runs(after).iter().any(|run| run.len() == 3) && !line.contains('T')
    })
}

fn is_weekday(text: &str) -> bool {
    matches!(runs(text)[..], [word] if dates::is_weekday(&word.to_lowercase()))
}
