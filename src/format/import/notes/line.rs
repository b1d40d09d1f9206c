//! One line of notes: a name, and then one game's frames or several games' scores.

use crate::engine::game::notation::words;
use crate::format::import::balls::{self, Reading};
use crate::format::import::dates::is_weekday;
use crate::format::import::words::{is_among, is_summary, is_word_part, runs};
use crate::{FRAMES, Line, Scoring, name_key};

pub(super) const NO_GAME: &str = "The line has no score and no balls.";
const MAYBE_HANDICAP: &str =
    "The last number may be a handicap or an average. Write the scratch scores alone.";
const LONGEST_NAME_IN_WORDS: usize = 4;
/// Beside real scores, a number below this is more likely a count, a lane or a rank.
const LOWEST_LISTED_SCORE: u32 = 25;
/// Words that start a line about something else than a player.
const LABELS: &str = "lane lanes week wk cost paid price fee fees spent strikes spares splits opens \
    points pts rank place date time note notes ball weight oil pattern room table shoes goal target \
    record high low best average avg total series handicap hdcp hcp year season frame frames page";
/// Words of a line that announces games and names nobody.
const TITLES: &str = "game games score scores results bowling bowl lanes league practice today \
    tonight yesterday night morning afternoon evening tournament session";

/// The name, which may be empty, and at least one line. `is_one_game` says that a heading has
/// announced a game, so that a lone number is its score.
pub(super) fn read(
    text: &str,
    scoring: Scoring,
    is_one_game: bool,
) -> Result<(String, Vec<Line>), String> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | ':'));
    let text = without_handicap(text);
    let reader = Reader { scoring, is_one_game };
    let labelled = text.rsplit_once(':').or_else(|| bracketed(text));
    let (name, lines) = match labelled {
        Some((name, rest)) => {
            (name, reader.lines(rest, text.ends_with([')', ']']) && !text.contains(':'))?)
        }
        None => reader.name_and_lines(text)?,
    };
    let is_edge = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|');
    let name = name.trim_matches(is_edge);
    let name = if text.contains(':') { name } else { name.trim_end_matches([' ', '-', '–']) };
    let name = name.strip_prefix("- ").unwrap_or(name);
    let name = ["\"", "**"]
        .into_iter()
        .find_map(|mark| name.strip_prefix(mark)?.strip_suffix(mark))
        .unwrap_or(name);
    let name = without_game_number(name);
    // Balls with their score, as Tenpin writes them, are a game under any name.
    let is_proven = labelled.is_some() && lines[0].total.is_none() && text.contains('=');
    if !is_proven {
        check_name(name, labelled.is_some(), &lines[0])?;
    }
    if labelled.is_none() && !text.contains(['\t', '=']) && lines[0].finished_frames() < 3 {
        return Err("This is too little to be a game. Put a colon after the name.".into());
    }
    Ok((name.into(), lines))
}

/// The name on a line such as `Ann:`, whose games follow.
pub(super) fn heading_name(line: &str) -> Option<&str> {
    let name = line.strip_suffix(':').filter(|name| is_wordy(name))?.trim_matches(['*', ' ']);
    let lower = name_key(name);
    let is_title =
        runs(&lower).iter().any(|run| is_among(run, TITLES) || is_weekday(run) && run.len() > 5);
    let is_name = check_name(name, true, &balls::total_only(0, Scoring::Standard)).is_ok();
    (is_name && !is_title).then_some(name)
}

/// Whether a line would be a [`heading_name`] with a colon, and has a name's capitals.
pub(super) fn may_be_name(line: &str) -> bool {
    line.split_whitespace()
        .all(|word| word.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase()))
        && !line.ends_with('!')
        && heading_name(&format!("{line}:")).is_some()
}

pub(super) fn is_wordy(text: &str) -> bool {
    !is_marks(text) && !text.contains(|c: char| c.is_ascii_digit())
}

/// Whether a text has no letter but those of notation.
pub(super) fn is_marks(text: &str) -> bool {
    !text.chars().any(|c| is_word_part(c) && !c.is_ascii_digit() && !"XxFfGgSsNn×".contains(c))
}

fn without_handicap(text: &str) -> &str {
    let scratch = text.strip_suffix(" with handicap)").and_then(|rest| rest.rsplit_once(" ("));
    scratch.map_or(text, |(scratch, _)| scratch)
}

/// `Wren (151, 122)` as a name and what follows it.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let (name, rest) = text.strip_suffix([')', ']'])?.rsplit_once(['(', '['])?;
    let has_only_a_name =
        !words(name).any(|word| word.len() > 1 && is_marks(word) && !word.starts_with('#'));
    has_only_a_name.then_some((name, rest))
}

/// `Game 2: 150`, `Ann game 2: 150` and `Score: 150`.
fn without_game_number(name: &str) -> &str {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches([' ', '#']);
    let (rest, last) = stem.rsplit_once(' ').unwrap_or(("", stem));
    let is_label = is_among(&name_key(last), "game games score scores")
        || (stem != name && is_among(&name_key(last), "g gm"));
    if is_label && !is_summary(stem) { rest.trim_end_matches([' ', ',', '-']) } else { name }
}

fn check_name(name: &str, is_labelled: bool, first: &Line) -> Result<(), String> {
    let lower = name_key(name);
    let runs = runs(&lower);
    let has_figure = runs.iter().any(|run| run.len() > 2 && run.parse::<u32>().is_ok());
    if has_figure || name.contains('\t') || (!is_labelled && name.contains([',', ';', '|'])) {
        return Err(
            "The name has a date, a score or a place in it. Put a header above a table.".into()
        );
    }
    if first.game.is_over() || name.is_empty() {
        return Ok(());
    }
    let is_label = runs
        .first()
        .is_some_and(|&word| is_among(word, LABELS) || (word.len() > 5 && is_weekday(word)));
    let is_prose = name.split_whitespace().count() > LONGEST_NAME_IN_WORDS
        || name.contains([':', '!', '?', '$', '€', '£', '%'])
        || runs.iter().any(|run| is_among(run, "i we my was got bowled scored shot had for"));
    let is_number = !name.contains(|c: char| c.is_alphabetic() || !c.is_ascii() || c == '#');
    let is_figure =
        runs.last().is_some_and(|last| is_among(last, "high pb series handicap hcp hdcp"));
    if is_summary(name) || is_figure {
        Err("This is a summary, not a game.".into())
    } else if is_label || is_prose || is_number {
        Err(format!("“{}” is not plainly a player’s name.", balls::shortened(name)))
    } else {
        Ok(())
    }
}

struct Reader {
    scoring: Scoring,
    is_one_game: bool,
}

impl Reader {
    /// With no colon, a name can end like a ball: `Malcolm X 7/ …`, `Player 1 X …`.
    fn name_and_lines<'a>(&self, line: &'a str) -> Result<(&'a str, Vec<Line>), String> {
        let start_of = |word: &str| word.as_ptr() as usize - line.as_ptr() as usize;
        let last_of_name =
            words(line).filter(|word| !is_marks(word) || word.starts_with('#')).last();
        let name_end = last_of_name.map_or(0, |word| start_of(word) + word.len());
        // In `Ann - X 7/` and `Ann - 150` the dash ends the name: a miss and ten would be `-/`.
        let after_dash = [" - ", " – "].iter().find_map(|dash| line[name_end..].strip_prefix(dash));
        let starts_anew = |rest: &&str| {
            words(rest).next().is_some_and(|it| it.len() > 1 || it.eq_ignore_ascii_case("x"))
        };
        if let Some(rest) = after_dash.filter(starts_anew).filter(|_| name_end > 0) {
            return Ok((&line[..name_end], self.lines(rest, false)?));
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
        let reading = |&end: &usize| Ok((&line[..end], self.lines(&line[end..], false)?));
        let is_whole = |(_, lines): &(&str, Vec<Line>)| lines[0].game.is_over();
        let doubt = "It is unclear where the name ends. Put a colon after it.";
        let (name, lines) = balls::choose(ends.iter().map(reading).collect(), is_whole, doubt)?;
        // "Ann 3 150" may be her third game, or her third place.
        let ends_in_count = name.len() > name_end && name.ends_with(|c: char| c.is_ascii_digit());
        let is_numbered_player =
            name_key(&line[..name_end]).ends_with("player") || without_game_number(name) != name;
        if ends_in_count && lines[0].total.is_some() && !is_numbered_player {
            return Err(doubt.into());
        }
        Ok((name, lines))
    }

    /// The frames of one game, perhaps with its score; or the scores of several.
    fn lines(&self, text: &str, is_list: bool) -> Result<Vec<Line>, String> {
        if let Some((before, recorded)) = text.split_once('=') {
            return self.with_recorded(before, recorded.split('(').next().unwrap_or("").trim());
        }
        let words: Vec<&str> = words(text).collect();
        let numbers = scores_in(text).unwrap_or_default();
        let is_ball_list = numbers.len() > 1 && numbers.iter().all(|&number| number <= 10);
        let is_many = numbers.len() >= FRAMES && numbers.iter().filter(|&&it| it > 99).count() < 2;
        if !numbers.is_empty() && !is_many && !is_ball_list {
            let are_scores = is_list || (self.is_one_game && numbers.len() == 1);
            if !are_scores && numbers.iter().all(|&number| number < 100) {
                return Err("These numbers could be frames or scores. Write a score as “Ann: = 81”, and frames as “Ann: 81 72 = 18”.".into());
            }
            let games = games_among(&numbers)?;
            let has_aside = text.trim_start().rfind('(').is_some_and(|at| at > 0);
            if has_aside && games.len() == numbers.len() || may_add_handicap(text, games) {
                return Err(MAYBE_HANDICAP.into());
            }
            return self.totals(games);
        }
        let read = self.frames_in(text).or_else(|cause| {
            // A number after a whole game is its score.
            let (last, frames) = words.split_last().ok_or(NO_GAME)?;
            let recorded = last.trim_matches(['(', ')']).parse().ok();
            match self
                .frames_in(&frames.join(" "))
                .ok()
                .filter(|line| line.is_finished() && recorded.is_some())
            {
                Some(line) => balls::agreeing(line, recorded),
                None => Err(cause),
            }
        });
        Ok(vec![read?])
    }

    /// What stands before `=` must give what stands after it.
    fn with_recorded(&self, before: &str, recorded: &str) -> Result<Vec<Line>, String> {
        let scores = scores_in(before).filter(|scores| scores.len() > 1).unwrap_or_default();
        let sum = scores.iter().map(|&score| u64::from(score)).sum::<u64>();
        let is_sum = !scores.is_empty() && recorded.parse() == Ok(sum);
        if may_add_handicap(before, &scores) {
            return Err(MAYBE_HANDICAP.into());
        } else if is_sum && scores.iter().all(|&score| score >= LOWEST_LISTED_SCORE) {
            return self.totals(&scores);
        } else if scores.iter().any(|&score| score > 99) && scores.len() < FRAMES {
            return Err(format!(
                "The games add up to {sum}, but the file says {}.",
                balls::shortened(recorded)
            ));
        } else if matches!(before.trim(), "absent" | "vacancy") {
            return Err("This score was given, not bowled.".into());
        }
        Ok(vec![match balls::score(recorded)? {
            Some(total) if words(before).next().is_none() => balls::total_only(total, self.scoring),
            recorded => self.frames_by(before, recorded)?,
        }])
    }

    fn frames_in(&self, text: &str) -> Reading {
        self.frames_by(text, None)
    }

    fn frames_by(&self, text: &str, recorded: Option<u32>) -> Reading {
        let readings = balls::written(text.trim(), self.scoring).into_iter();
        let readings = readings.map(|reading| balls::agreeing(reading?, recorded)).collect();
        let line = balls::choose(
            readings,
            Line::is_finished,
            "The frames can be read in two ways. Add the score.",
        )?;
        if line.is_begun() { Ok(line) } else { Err(NO_GAME.into()) }
    }

    fn totals(&self, scores: &[u32]) -> Result<Vec<Line>, String> {
        let line = |&total: &u32| {
            balls::score(&total.to_string())?;
            if total < LOWEST_LISTED_SCORE && scores.len() > 1 {
                return Err(format!(
                    "{total} is too low to be taken for a score beside the others."
                ));
            }
            Ok(balls::total_only(total, self.scoring))
        };
        scores.iter().map(line).collect()
    }
}

/// `150 + 40`.
fn may_add_handicap(text: &str, numbers: &[u32]) -> bool {
    text.contains('+') && matches!(numbers, [_, ..100])
}

/// The numbers of a text that has nothing else: `150 171`, `[150, 171]` or `150-171-163 (484)`.
fn scores_in(text: &str) -> Option<Vec<u32>> {
    let runs = runs(text);
    let long = runs.iter().filter(|run| run.len() == 3).count();
    // Frames have a single digit beside such a sign: `9- 7/ 819`.
    let has_score = long > 1 || (long == 1 && runs.iter().all(|run| run.len() > 1));
    let is_sign = |c: char| {
        matches!(c, '(' | ')' | '[' | ']' | '+') || (has_score && matches!(c, '-' | '/' | '–'))
    };
    let parts = words(text).flat_map(|word| word.split(is_sign)).filter(|part| !part.is_empty());
    let numbers: Vec<u32> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    // `(8)` is a split.
    Some(numbers).filter(|numbers| {
        !text.contains('(') || numbers.iter().any(|&number| number > 99) && numbers.len() < FRAMES
    })
}

/// A list of scores without the sum, and the average, that may end it.
fn games_among(numbers: &[u32]) -> Result<&[u32], String> {
    let sum = |games: &[u32]| games.iter().map(|&game| u64::from(game)).sum::<u64>();
    let is_mean = |number: u32, games: &[u32]| {
        (u64::from(number) * games.len() as u64).abs_diff(sum(games)) < games.len() as u64
    };
    let doubt = |what| {
        Err(format!(
            "The last number could be a game or the {what} of the others. Put each game on a line of its own."
        ))
    };
    match *numbers {
        [ref games @ .., total, mean]
            if games.len() > 1 && sum(games) == u64::from(total) && is_mean(mean, games) =>
        {
            Ok(games)
        }
        [ref games @ .., total] if games.len() > 1 && sum(games) == u64::from(total) => {
            if total > 300 || games.len() > 2 { Ok(games) } else { doubt("sum") }
        }
        [ref games @ .., mean]
            if games.len() > 2
                && is_mean(mean, games)
                && games.iter().any(|&game| game != mean) =>
        {
            doubt("average")
        }
        _ => Ok(numbers),
    }
}
