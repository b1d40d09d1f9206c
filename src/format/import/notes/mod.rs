//! Notes with no header: a game a line, under lines that give the date, the name or the game's
//! number. `docs/importing.md` has the grammar.

mod date;
mod line;
mod name;

pub use name::is_name;

use super::answers::UnclearLine;
use super::balls::NO_GAME;
use super::dates::Day;
use super::game::ReadGame;
use super::headers::is_known_header;
use super::scores::Scores;
use super::words::{has_only_marks, has_score, heads_a_summary, is_among, narrowed, runs};
use crate::format::{FormatError, Pace, composed};
use crate::{Scoring, name_key};

const LONGEST_LINE: usize = 1000;

/// Reads lines with their numbers.
pub async fn read(
    lines: impl Iterator<Item = (usize, impl AsRef<str>)>,
    count: usize,
    pace: &Pace,
) -> Result<Scores, FormatError> {
    let (mut scores, mut context) = (Scores::default(), Context::default());
    for (index, (line, text)) in lines.enumerate() {
        pace.step(index, count).await;
        let (games, readings) = match context.read(line, text.as_ref(), &mut scores) {
            Ok((games, readings)) => (Ok(games), readings),
            Err(cause) => (Err(cause), Vec::new()),
        };
        if scores.add(line, games)? && readings.len() > 1 {
            scores.unclear.push(UnclearLine { line, text: text.as_ref().trim().into(), readings });
        }
    }
    Ok(scores)
}

/// Whether a line by itself gives balls, or else scores; `None` where it gives no game.
pub fn has_balls(line: &str) -> Option<bool> {
    let (games, _) = Context::default().read(1, line, &mut Scores::default()).ok()?;
    Some(games.first()?.line.total.is_none())
}

/// The date in a line such as `Scores for 7 January 2025`.
pub fn date_of_heading(line: &str) -> Option<Result<Day, String>> {
    let (sides, day) = date::split(line).filter(|_| line.len() < LONGEST_LINE)?;
    let rest = sides.join("\t");
    let is_of_the_file = |run: &&str| is_among(run, "exported printed generated created updated");
    (!may_be_game(&rest) && !runs(&name_key(&rest)).iter().any(is_of_the_file)).then_some(day)
}

/// A line's games in all its readings, and each reading in words.
type Readings = (Vec<ReadGame>, Vec<String>);

/// What holds for a line from those above it.
#[derive(Default)]
struct Context {
    day: Option<Result<Day, String>>,
    /// From a line such as `Game 2 (Baker)`.
    game: Option<(usize, Scoring)>,
    /// From a line such as `Ann:`.
    name: String,
    /// A line such as `Ben`, among games: a name with no colon, or a remark.
    unclear_name: Option<usize>,
    /// A line that names columns, under which a number may be anything.
    header: Option<usize>,
    /// A line such as `Averages`, under which a number is no game.
    summary: Option<usize>,
}

impl Context {
    fn read(&mut self, number: usize, line: &str, scores: &mut Scores) -> Result<Readings, String> {
        if line.len() > LONGEST_LINE {
            return Err("The line is too long to be a game.".into());
        }
        let line = narrowed(&composed(line));
        let line = without_ornament(&line);
        // Misses have spaces between their frames, and a rule across the page has none.
        if !line.contains(|c: char| c.is_alphanumeric() || "/×".contains(c))
            && !line.starts_with("-- ")
        {
            return Ok(Readings::default());
        } else if let Some(game) = game_heading(line) {
            (self.game, self.summary) = (Some(game), None);
            return Ok(Readings::default());
        }
        let (sides, day) =
            date::split(line).map_or((["", line], None), |(sides, day)| (sides, Some(day)));
        let rest = if day.is_some() { sides.join("\t") } else { line.into() };
        if let Some(day) = day.clone() {
            // Games under a bad date must not take the one before it.
            self.day =
                Some(day.map_err(|_| format!("The date in line {number} could not be read.")));
            (self.summary, self.unclear_name) = (None, None);
        }
        let cause = match self.games(&rest, day.clone()) {
            Err(cause) if !may_be_game(&rest) => cause,
            Err(cause) if cause == NO_GAME && has_score(&rest) => {
                return Err("Words follow the scores. Put any remark on a line of its own.".into());
            }
            Ok(_) if sides.iter().all(|side| side.contains(|c: char| c.is_ascii_digit())) => {
                return Err(
                    "Numbers stand on both sides of the date, so some may be no games.".into()
                );
            }
            read => return read,
        };
        self.game.take_if(|_| day.is_some());
        let has_colon = line.ends_with(':');
        let name =
            Some(line.trim_end_matches(':').trim_matches(['*', ' '])).filter(|name| is_name(name));
        let is_capital =
            |word: &str| word.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
        if heads_a_summary(line) {
            self.summary = Some(number);
        } else if let Some(day) = day {
            scores.dates.note(day?);
        } else if let Some(name) = name.filter(|_| has_colon) {
            (self.name, self.unclear_name) = (name.into(), None);
        } else {
            self.header = names_columns(line).then_some(number).or(self.header);
            let is_title =
                scores.games.is_empty() && !line.contains(|c: char| c.is_ascii_digit() || c == '/');
            if !(is_title && cause == NO_GAME) {
                let may_be_name = name.is_some_and(|name| name.split_whitespace().all(is_capital));
                self.unclear_name = may_be_name.then_some(number).or(self.unclear_name);
                return Err(cause);
            }
        }
        Ok(Readings::default())
    }

    fn games(&self, text: &str, day: Option<Result<Day, String>>) -> Result<Readings, String> {
        let scoring = self.game.map_or(Scoring::Standard, |(_, scoring)| scoring);
        let readings = line::read(text, scoring, self.game.is_some())?;
        let (name, first) = (readings[0].name, &readings[0].lines[0]);
        if let Some(header) = self.header.filter(|_| !first.game.is_over() && !text.contains(':')) {
            return Err(format!(
                "The header in line {header} is not split into columns. Put commas or tabs between them."
            ));
        } else if let Some(title) = self.summary.filter(|_| first.total.is_some()) {
            return Err(format!(
                "The title in line {title} is over totals or averages, not games."
            ));
        } else if let Some(above) = self.unclear_name.filter(|_| name.is_empty()) {
            return Err(format!(
                "Line {above} may say whose game this is. Put a colon after each name, as in “Ann:”."
            ));
        }
        let day = day.or(self.day.clone()).transpose()?.unwrap_or_default();
        let mut games = Vec::new();
        for (index, reading) in readings.iter().enumerate() {
            let name = if reading.name.is_empty() { &self.name } else { reading.name };
            for line in &reading.lines {
                let mut game = ReadGame::new(name, line.clone(), day);
                game.number =
                    self.game.map(|(number, _)| number).filter(|_| reading.lines.len() == 1);
                game.reading = (readings.len() > 1).then_some(index);
                if scoring == Scoring::Baker {
                    game.members[0].team = game.members[0].name.clone();
                }
                games.push(game);
            }
        }
        Ok((games, readings.iter().map(line::NamedGames::told).collect()))
    }
}

/// Whether a text that gives no game was still meant as one, so that it is no heading.
fn may_be_game(text: &str) -> bool {
    let words = text.split([' ', '\t', ',', '|']).rev().filter(|word| !word.is_empty());
    let marks: usize =
        words.take_while(|word| has_only_marks(word) && !word.contains(':')).map(str::len).sum();
    let is_labelled =
        text.trim_end().rsplit_once(": ").is_some_and(|(_, after)| has_only_marks(after));
    has_score(text) || is_labelled || text.contains('=') || (marks >= 5 && !heads_a_summary(text))
}

/// Takes off bullets, quotation marks and Markdown. `#7` and `-8` start with none.
fn without_ornament(line: &str) -> &str {
    let is_edge = |c: char| c.is_whitespace() || ",;•·".contains(c);
    let mut line = line.trim_matches(is_edge);
    for mark in ["\"", "**"] {
        line = line.strip_prefix(mark).and_then(|inner| inner.strip_suffix(mark)).unwrap_or(line);
    }
    let Some((first, rest)) = line.split_once([' ', '\t']) else { return line };
    let is_numbered = first
        .strip_suffix(['.', ')'])
        .is_some_and(|count| count.len() < 4 && count.parse::<u32>().is_ok());
    let has_words = || !has_only_marks(rest) || rest.contains(':') || date::split(rest).is_some();
    // In "14. März 2025" the number belongs to the date.
    let starts_date =
        || date::split(line).is_some() && date::split(rest).is_none_or(|(_, day)| day.is_err());
    let is_bullet = first.chars().all(|c| "#*>+".contains(c))
        || (matches!(first, "-" | "–") && (has_words() || has_score(rest)))
        || (is_numbered && has_words() && !starts_date());
    if is_bullet { rest.trim_matches(is_edge) } else { line }
}

/// `Game 2`, perhaps with its scoring.
fn game_heading(line: &str) -> Option<(usize, Scoring)> {
    let lower =
        (line.len() < 40 && !line.trim_end_matches(':').contains(':')).then(|| name_key(line))?;
    let (number, scoring) = match runs(&lower)[..] {
        ["game", number] => (number, Scoring::Standard),
        ["game", number, "baker"] => (number, Scoring::Baker),
        ["game", number, "current", "frame"] => (number, Scoring::CurrentFrame),
        _ => return None,
    };
    Some((number.parse().ok().filter(|&number| number < 100)?, scoring))
}

/// Whether a line is such as `Name Avg Games Pins`.
fn names_columns(line: &str) -> bool {
    let words: Vec<&str> =
        line.split([' ', '\t', ',', ';', '|']).filter(|word| !word.is_empty()).take(40).collect();
    let known = words.iter().filter(|word| is_known_header(word)).count();
    let is_title = known == 2 && words.iter().any(|word| word.eq_ignore_ascii_case("scores"));
    known > 1 && known * 2 >= words.len() && !is_title && !line.contains(':')
}
