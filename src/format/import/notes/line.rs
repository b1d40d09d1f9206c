//! One line of notes: a name, and then one game's frames or several games' scores.

use super::name;
use crate::engine::game::notation::words;
use crate::format::import::balls::{self, NO_GAME};
use crate::format::import::score_list::{LOWEST_SCORE, ScoreList};
use crate::format::import::words::{has_only_marks, start_of};
use crate::{FRAMES, Line, Scoring, name_key};

/// One way to read a line.
#[derive(PartialEq)]
pub struct NamedGames<'a> {
    /// Empty where the line has none.
    pub name: &'a str,
    /// Never empty.
    pub lines: Vec<Line>,
}

impl NamedGames<'_> {
    /// `Ann: 150, 171`, or `Ann: the frames 81 72, for 18`.
    pub fn told(&self) -> String {
        let told = |line: &Line| match line.total {
            Some(total) => total.to_string(),
            None => format!("the frames {}, for {}", line.game, line.score()),
        };
        let games = self.lines.iter().map(told).collect::<Vec<_>>().join(", ");
        if self.name.is_empty() { games } else { format!("{}: {games}", self.name) }
    }
}

/// Every way to read a line; at least one. `is_announced` says that a heading such as `Game 2` stands
/// above it, so that a lone number is a score.
pub fn read(
    text: &str,
    scoring: Scoring,
    is_announced: bool,
) -> Result<Vec<NamedGames<'_>>, String> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || ",;:".contains(c));
    let scratch = text.strip_suffix(" with handicap)").and_then(|rest| rest.rsplit_once(" ("));
    let text = scratch.map_or(text, |(scratch, _)| scratch);
    let mut attempts = Vec::new();
    for (name, rest) in splits(text) {
        for lines in games(rest, scoring, is_announced) {
            attempts.push(lines.and_then(|lines| named(name, lines, text)));
        }
    }
    let readings = balls::likeliest(attempts, |reading| reading.lines[0].game.is_over())?;
    // With nothing to set the name apart, "Thanks x" and "Table 4" would be games.
    let is_slight = |NamedGames { lines, .. }: &NamedGames| match lines[0].total {
        Some(total) => total < LOWEST_SCORE,
        None => lines[0].finished_frames() < 3,
    };
    if !text.contains([':', '\t', '=']) && readings.iter().all(is_slight) {
        return Err("This is too little to be a game. Put a colon after the name.".into());
    }
    Ok(readings)
}

/// The ways to cut a line into a name and the rest. With no colon, a name can end like a ball:
/// `Malcolm X 7/ …`, `Player 1 X …`.
fn splits(text: &str) -> Vec<(&str, &str)> {
    if let Some(split) = text.rsplit_once(':') {
        return vec![split];
    }
    let end_of = |word: &str| start_of(word, text) + word.len();
    let is_of_a_name = |word: &&str| !has_only_marks(word) || word.starts_with('#');
    let last = words(text).flat_map(|word| word.split(['(', '[', '='])).filter(is_of_a_name).last();
    let (name, rest) = text.split_at(last.map_or(0, end_of));
    // In `Ann - X 7/` and `Ann - 150` the dash ends the name: a miss and ten would be `-/`.
    let starts_anew = |rest: &&str| {
        words(rest).next().is_some_and(|word| word.len() > 1 || word.eq_ignore_ascii_case("x"))
    };
    let after_dash = [" - ", " – "].iter().find_map(|dash| rest.strip_prefix(dash));
    if let Some(rest) = after_dash.filter(starts_anew).filter(|_| !name.is_empty()) {
        return vec![(name, rest)];
    }
    // "Ann 3 150" may be her third game, or her third place.
    let is_numbered =
        ["player", "bowler", "game"].iter().any(|word| name_key(name).ends_with(word));
    let goes_on = |word: &&str| {
        !name.is_empty()
            && !text[name.len()..start_of(word, text)].contains(['\t', ',', ';', '|'])
            && word.chars().all(|c| c.is_ascii_alphabetic() || (is_numbered && word.len() == 1))
    };
    let longer = words(rest).take(2).take_while(goes_on).map(|word| text.split_at(end_of(word)));
    [(name, rest)].into_iter().chain(longer).collect()
}

fn named<'a>(name: &'a str, lines: Vec<Line>, text: &str) -> Result<NamedGames<'a>, String> {
    let name = name::bare(name);
    // Balls with their score, as Tenpin writes them, are a game under any name.
    if !(text.contains(':') && text.contains('=') && lines[0].total.is_none()) {
        name::check_shape(&if text.contains(':') {
            name.into()
        } else {
            name.replace([',', ';', '|'], "\t")
        })?;
        if !lines[0].game.is_over() {
            name::check_words(name)?;
        }
    }
    Ok(NamedGames { name, lines })
}

/// What follows the name, as scores and as frames. Numbers below 100 may be either.
fn games(text: &str, scoring: Scoring, is_announced: bool) -> Vec<Result<Vec<Line>, String>> {
    let as_frames = || frames(text, scoring).into_iter().map(|line| Ok(vec![line?])).collect();
    let Some(list) = ScoreList::read(text) else { return as_frames() };
    let above_99 = list.numbers.iter().filter(|&&number| number > 99).count();
    // Of ten frames, only the last has three digits.
    if list.numbers.len() >= FRAMES && above_99 < 2 {
        return as_frames();
    }
    let totals = |scores: Vec<u32>| {
        Ok(scores.into_iter().map(|score| balls::total_only(score, scoring)).collect())
    };
    let as_scores: Vec<_> = match list.readings() {
        Ok(readings) => readings.into_iter().map(totals).collect(),
        Err(cause) => vec![Err(cause)],
    };
    if above_99 > 0
        || list.is_bracketed
        || (is_announced && list.numbers.len() == 1 && !text.contains('='))
    {
        as_scores
    } else {
        [as_scores, as_frames()].concat()
    }
}

/// One game's frames, which must give the score that may follow them. `= 81` is a score alone.
fn frames(text: &str, scoring: Scoring) -> Vec<balls::Reading> {
    let agreeing = |marks: &str, recorded: Option<u32>| -> Vec<balls::Reading> {
        let begun = |line: Line| if line.is_begun() { Ok(line) } else { Err(NO_GAME.to_string()) };
        let readings = balls::written(marks.trim(), scoring).into_iter();
        readings.map(|line| balls::agreeing(begun(line?)?, recorded)).collect()
    };
    if let Some((marks, recorded)) = text.split_once('=') {
        return match balls::score(recorded.split('(').next().unwrap_or("").trim()) {
            _ if matches!(marks.trim(), "absent" | "vacancy") => {
                vec![Err("This score was given, not bowled.".into())]
            }
            Ok(Some(total)) if marks.trim().is_empty() => {
                vec![Ok(balls::total_only(total, scoring))]
            }
            Ok(recorded) => agreeing(marks, recorded),
            Err(cause) => vec![Err(cause)],
        };
    }
    let readings = agreeing(text, None);
    let Some(last) = words(text).last().filter(|_| readings.iter().all(Result::is_err)) else {
        return readings;
    };
    // A number after a whole game is its score.
    let marks = &text[..start_of(last, text)];
    match last.trim_matches(['(', ')']).parse() {
        Ok(score) if agreeing(marks, None).iter().flatten().any(Line::is_finished) => {
            agreeing(marks, Some(score))
        }
        _ => readings,
    }
}
