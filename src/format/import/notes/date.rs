//! Finds the date in a line of notes.

use crate::format::import::dates::{self, Day};
use crate::format::import::words::{has_only_marks, runs, start_of};

/// As in `Tuesday the 14th of January 2025 at 7:30`.
const MOST_WORDS: usize = 7;

/// What stands before and after the date in a line, and that date.
pub fn split(line: &str) -> Option<([&str; 2], Result<Day, String>)> {
    // In "Jan: 12 98" the month is a name.
    let whole = line.strip_suffix(':').unwrap_or(line);
    if let Some(day) = dates::read(whole).filter(|_| !whole.contains(':')) {
        return Some(([""; 2], day));
    }
    let words: Vec<&str> =
        line.split([' ', '\t', ',', ';', '|']).filter(|word| !word.is_empty()).take(40).collect();
    let end_of = |word: &str| start_of(word, line) + word.len();
    if !has_year(line) && !words.iter().take(2).any(|word| is_short_date(word)) {
        // `Jan 14 - Elm Lanes` is a date too, and the games under it are not the last date's.
        let last = words.get(1).filter(|_| !words[0].ends_with(':'))?;
        let (start, rest) = line.split_at(end_of(last));
        let is_set_apart = last.ends_with(':') || !has_only_marks(rest);
        return Some((["", rest], dates::read(start).filter(|_| is_set_apart)?));
    }
    // The shortest first, since a name beside a date may be a month's.
    (1..=MOST_WORDS).flat_map(|length| words.windows(length)).find_map(|window| {
        let (start, end) = (start_of(window[0], line), end_of(window[window.len() - 1]));
        let (before, text) = (&line[..start], &line[start..end]);
        let day = dates::read(text).filter(|_| has_year(text) || is_short_date(text))?;
        let is_weekday =
            matches!(runs(before)[..], [word] if dates::is_weekday(&word.to_lowercase()));
        let rest = [if is_weekday { "" } else { before }, &line[end..]];
        (day.is_ok() || runs(text).len() > 2).then_some((rest, day))
    })
}

fn has_year(text: &str) -> bool {
    runs(text).iter().any(|run| run.len() == 4 && (run.starts_with("19") || run.starts_with("20")))
}

/// `3/14/25` or `14.3.25`.
fn is_short_date(word: &str) -> bool {
    let word = word.trim_matches([':', '[', ']', '(', ')']);
    word.len() <= 8
        && runs(word).len() == 3
        && word.chars().all(|c| c.is_ascii_digit() || "/.-".contains(c))
        && dates::read(word).is_some()
}
