//! Notes with no header: a game a line, and dates on lines of their own.

use super::balls::{self, Reading};
use super::columns::{heads_a_table, is_among, is_word_part, runs, squeezed};
use super::dates::{self, Day, Evidence};
use super::scores::{ReadGame, Scores};
use crate::engine::game::notation::words;
use crate::format::{FormatError, Pace};
use crate::{FRAMES, Line, Scoring};

const LONGEST_LINE: usize = 1000;
const NO_GAME: &str = "The line has no score and no balls.";

pub(super) async fn read(text: &str, scores: &mut Scores, pace: &Pace) -> Result<(), FormatError> {
    let lines = text.lines().count();
    let (mut day, mut header) = (Ok(Day::default()), None);
    for (index, line) in text.lines().enumerate() {
        pace.step(index, lines).await;
        if line.len() > LONGEST_LINE {
            scores.add(index + 1, Err("The line is too long to be a game.".into()))?;
            continue;
        }
        let line = line.replace('"', "");
        let line = line
            .trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '#' | '*' | '•'));
        if line.is_empty()
            || matches!(runs(line)[..], [word, _] if word.eq_ignore_ascii_case("game") && !line.contains(':'))
        {
            continue;
        }
        if let Some(date) = dates::read(line) {
            // Games under a bad date must not take the one before it.
            day = date
                .clone()
                .map_err(|_| format!("The date in line {} could not be read.", index + 1));
            match date {
                Ok(date) => scores.dates.note(date),
                Err(cause) => scores.add(index + 1, Err(cause))?,
            }
            continue;
        }
        let mut read = games(line, &day, &mut scores.dates);
        let is_title = scores.games.is_empty()
            && read.as_ref().is_err_and(|cause| cause == NO_GAME)
            && !line.contains(|c: char| c.is_ascii_digit() || c == '/');
        header = header_delimiter(line, is_title).map(|delimiter| (index, delimiter)).or(header);
        if let Some((at, delimiter)) = header
            && line.contains(delimiter)
            && !read.as_ref().is_ok_and(|games| games[0].line.game.is_over())
        {
            read = Err(format!(
                "The header in line {} names no column of scores. Use “name” and “score”, or “Game 1”, “Game 2”.",
                at + 1
            ));
        }
        if !is_title {
            scores.add(index + 1, read)?;
        }
    }
    Ok(())
}

/// What splits the line, if it looks like the header of a table. Only a whole game is beyond doubt
/// under such a line: a number could be a week, a lane or someone else's score.
fn header_delimiter(line: &str, is_title: bool) -> Option<char> {
    ['\t', ';', ','].into_iter().find(|&delimiter| {
        let cells: Vec<&str> = line.split(delimiter).collect();
        let is_wide = cells.len() > 2 || delimiter == '\t';
        cells.len() > 1 && ((is_title && is_wide) || cells.into_iter().any(heads_a_table))
    })
}

pub(super) fn is_summary(name: &str) -> bool {
    squeezed(name).ends_with("total")
        || is_among(
            &squeezed(name),
            "totals sum average averages avg mean series high highgame handicap hcp hdcp summe gesamt",
        )
}

fn games(
    line: &str,
    day: &Result<Day, String>,
    evidence: &mut Evidence,
) -> Result<Vec<ReadGame>, String> {
    let (line, day) = match own_date(line) {
        Some((rest, own)) => (rest, own?),
        None => (line.into(), day.clone()?),
    };
    evidence.note(day);
    let line = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | ':'));
    let (name, lines) = match line.rsplit_once(':') {
        Some((name, rest)) => (name.into(), lines(rest)?),
        None => name_and_lines(line)?,
    };
    let name =
        name.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '-' | '–'));
    if lines[0].total.is_some() && is_summary(name) {
        return Err("This is a summary, not a game.".into());
    }
    if runs(name).iter().any(|run| run.len() > 2 && run.parse::<u32>().is_ok()) {
        return Err("The name has a date or a score in it. Put a header above a table.".into());
    }
    Ok(lines.into_iter().map(|line| ReadGame::new(name, line, day)).collect())
}

/// The line without the date that stands in it, and that date.
fn own_date(line: &str) -> Option<(String, Result<Day, String>)> {
    let has_year = |part: &&str| {
        runs(part)
            .iter()
            .any(|run| run.len() == 4 && (run.starts_with("19") || run.starts_with("20")))
    };
    let cells = line.split(['\t', ';', ',']).chain(line.split([' ', ':']));
    let (part, day) =
        cells.filter(has_year).find_map(|part| Some((part, dates::read(part.trim())?)))?;
    Some((line.replacen(part, "\t", 1), day))
}

/// With no colon, a name can end like a ball: `Malcolm X 7/ …`, `Player 1 X …`.
fn name_and_lines(line: &str) -> Result<(String, Vec<Line>), String> {
    let is_name = |word: &str| {
        word.chars().any(|c| is_word_part(c) && !c.is_ascii_digit() && !"XxFfGgSsNn×".contains(c))
    };
    let start_of = |word: &str| word.as_ptr() as usize - line.as_ptr() as usize;
    let name_end = words(line)
        .filter(|word| is_name(word))
        .last()
        .map_or(0, |word| start_of(word) + word.len());
    // In `Ann - X 7/` the dash ends the name: a miss and ten would be written `-/`.
    let has_dash = name_end > 0
        && [" - X", " - x", " – X", " – x"].iter().any(|dash| line[name_end..].starts_with(dash));
    if has_dash {
        return Ok((
            line[..name_end].into(),
            lines(line[name_end..].trim_start_matches([' ', '-', '–']))?,
        ));
    }
    let mut ends = vec![name_end];
    for word in words(&line[name_end..]).take(2) {
        let is_set_apart =
            line[ends[ends.len() - 1]..start_of(word)].contains(['\t', ',', ';', '|']);
        let fits_a_name =
            word.chars().count() == 1 || word.chars().all(|c| c.is_ascii_alphabetic());
        if name_end == 0 || is_set_apart || !fits_a_name {
            break;
        }
        ends.push(start_of(word) + word.len());
    }
    let readings =
        ends.iter().map(|&end| Ok((line[..end].to_string(), lines(&line[end..])?))).collect();
    let is_whole = |(_, lines): &(String, Vec<Line>)| lines[0].game.is_over();
    balls::choose(readings, is_whole, "It is unclear where the name ends. Put a colon after it.")
}

/// The frames of one game, perhaps with its score; or the scores of several.
fn lines(text: &str) -> Result<Vec<Line>, String> {
    if let Some((frames, recorded)) = text.split_once('=') {
        let recorded = balls::score(recorded.split('(').next().unwrap_or(""))?;
        let line = match recorded.filter(|_| words(frames).next().is_none()) {
            Some(total) => balls::total_only(total, Scoring::Standard),
            None => balls::agreeing(frames_in(frames)?, recorded)?,
        };
        return Ok(vec![line]);
    }
    let words: Vec<&str> = words(text).collect();
    let numbers: Vec<u32> = words.iter().map_while(|word| word.parse().ok()).collect();
    let is_ball_list = numbers.len() > 1 && numbers.iter().all(|&number| number <= 10);
    if numbers.len() == words.len() && (1..FRAMES).contains(&words.len()) && !is_ball_list {
        return totals(&numbers);
    }
    let read = frames_in(text).or_else(|cause| {
        // A number after a whole game is its score.
        let (last, frames) = words.split_last().ok_or(NO_GAME)?;
        let recorded = last.trim_matches(['(', ')']).parse().ok();
        match frames_in(&frames.join(" "))
            .ok()
            .filter(|line| line.is_finished() && recorded.is_some())
        {
            Some(line) => balls::agreeing(line, recorded),
            None => Err(cause),
        }
    });
    Ok(vec![read?])
}

fn frames_in(text: &str) -> Reading {
    let line = balls::notation(text, Scoring::Standard)?;
    if line.is_begun() { Ok(line) } else { Err(NO_GAME.into()) }
}

fn totals(numbers: &[u32]) -> Result<Vec<Line>, String> {
    if numbers.iter().all(|&number| number < 100) {
        return Err("These numbers could be frames or scores. Write a score as “Ann: = 81”, and frames as “Ann: 81 72 = 18”.".into());
    }
    let games = match numbers.split_last() {
        Some((&sum, games))
            if games.len() > 1
                && u64::from(sum) == games.iter().map(|&game| u64::from(game)).sum::<u64>()
                && sum > 300 =>
        {
            games
        }
        _ => numbers,
    };
    let mut lines = Vec::new();
    for &total in games {
        balls::score(&total.to_string())?;
        lines.push(balls::total_only(total, Scoring::Standard));
    }
    Ok(lines)
}
