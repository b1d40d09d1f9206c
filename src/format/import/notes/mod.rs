//! Notes with no header: a game a line, under lines that give the date or the game's number. A line
//! that is not plainly a game is listed.

mod dated;
mod line;

use super::dates::Day;
use super::table::is_known_header;
use super::words::{heads_a_summary, is_among, runs};
use super::{ReadGame, Scores};
use crate::format::{FormatError, Pace, composed};
use crate::{Scoring, name_key};
use line::NO_GAME;

const LONGEST_LINE: usize = 1000;

/// Reads lines with their numbers.
pub(super) async fn read(
    lines: impl Iterator<Item = (usize, impl AsRef<str>)>,
    count: usize,
    pace: &Pace,
) -> Result<Scores, FormatError> {
    let (mut scores, mut notes) = (Scores::default(), Notes::new());
    for (index, (number, line)) in lines.enumerate() {
        pace.step(index, count).await;
        let read = notes.read(number, line.as_ref(), &mut scores);
        scores.add(number, read)?;
    }
    Ok(scores)
}

/// Whether a line by itself gives balls, or else scores; `None` where it gives no game.
pub(super) fn has_balls(line: &str) -> Option<bool> {
    let games = Notes::new().read(1, line, &mut Scores::default()).ok()?;
    Some(games.first()?.line.total.is_none())
}

/// The date in a line such as `Scores for 7 January 2025`.
pub(super) fn date_of_heading(line: &str) -> Option<Result<Day, String>> {
    let (rest, day) = dated::split(line).filter(|_| line.len() < LONGEST_LINE)?;
    let is_of_the_file = |run: &&str| is_among(run, "exported printed generated created updated");
    (dated::is_heading(&rest) && !runs(&name_key(&rest)).iter().any(is_of_the_file)).then_some(day)
}

/// What holds for a line from those above it.
struct Notes {
    day: Result<Day, String>,
    /// From a line such as `Game 2 (Baker)`.
    game: Option<(usize, Scoring)>,
    /// A line that names columns, under which a number may be anything.
    header: Option<usize>,
    /// A line such as `Averages`, under which a number is no game.
    summary: Option<usize>,
    /// From a line such as `Ann:`.
    name: String,
    /// A line such as `Ben`, among games: a name with no colon, or a remark.
    unclear_name: Option<usize>,
}

impl Notes {
    fn new() -> Self {
        Self {
            day: Ok(Day::default()),
            game: None,
            header: None,
            summary: None,
            name: String::new(),
            unclear_name: None,
        }
    }

    fn read(
        &mut self,
        number: usize,
        line: &str,
        scores: &mut Scores,
    ) -> Result<Vec<ReadGame>, String> {
        if line.len() > LONGEST_LINE {
            return Err("The line is too long to be a game.".into());
        }
        let line = composed(line);
        let line = without_ornament(&line);
        if is_blank(line) {
            return Ok(Vec::new());
        }
        if let Some(game) = game_heading(line) {
            (self.game, self.summary) = (Some(game), None);
            return Ok(Vec::new());
        }
        if heads_a_summary(line) && line::read(line, Scoring::Standard, false).is_err() {
            self.summary = Some(number);
            // Its date still holds for any games with balls.
            self.day = dated::split(line).map_or(self.day.clone(), |(_, day)| day);
            return Ok(Vec::new());
        }
        if let Some(name) = line::heading_name(line) {
            (self.name, self.unclear_name) = (name.into(), None);
            return Ok(Vec::new());
        }
        let (line, day) = match dated::split(line) {
            Some((rest, day)) if dated::is_heading(&rest) => {
                // Games under a bad date must not take the one before it.
                self.day = day
                    .clone()
                    .map_err(|_| format!("The date in line {number} could not be read."));
                (self.game, self.summary, self.unclear_name) = (None, None, None);
                scores.dates.note(day?);
                return Ok(Vec::new());
            }
            Some((rest, day)) => (rest, day),
            None => (line.into(), self.day.clone()),
        };
        let games = self.games(&line, day);
        let has_no_figure = !line.contains(|c: char| c.is_ascii_digit() || c == '/');
        let is_score = |run: &&str| run.len() == 3 && run.parse::<u32>().is_ok();
        if games.is_err() && names_columns(&line) {
            self.header = Some(number);
        }
        match games {
            Err(cause) if cause == NO_GAME && has_no_figure && scores.games.is_empty() => {
                Ok(Vec::new())
            }
            Err(cause) if cause == NO_GAME && line::may_be_name(&line) => {
                self.unclear_name = Some(number);
                Err(cause)
            }
            Err(cause) if cause == NO_GAME && runs(&line).iter().any(is_score) => {
                Err("Words follow the scores. Put any remark on a line of its own.".into())
            }
            games => games.inspect(|games| scores.dates.note(games[0].day)),
        }
    }

    fn games(&self, text: &str, day: Result<Day, String>) -> Result<Vec<ReadGame>, String> {
        let scoring = self.game.map_or(Scoring::Standard, |(_, scoring)| scoring);
        let (name, lines) = line::read(text, scoring, self.game.is_some())?;
        if let Some(header) =
            self.header.filter(|_| !lines[0].game.is_over() && !text.contains(':'))
        {
            return Err(format!(
                "The header in line {header} is not split into columns. Put commas or tabs between them."
            ));
        }
        if let Some(title) = self.summary.filter(|_| lines[0].total.is_some()) {
            return Err(format!(
                "The title in line {title} is over totals or averages, not games."
            ));
        }
        if let Some(above) = self.unclear_name.filter(|_| name.is_empty()) {
            return Err(format!(
                "Line {above} may say whose game this is. Put a colon after each name, as in “Ann:”."
            ));
        }
        let name = if name.is_empty() { &self.name } else { &name };
        let mut game = ReadGame::new(name, lines[0].clone(), day?);
        game.number = self.game.map(|(number, _)| number).filter(|_| lines.len() == 1);
        if scoring == Scoring::Baker {
            game.members[0].team = game.members[0].name.clone();
        }
        Ok(lines.into_iter().map(|line| ReadGame { line, ..game.clone() }).collect())
    }
}

/// Takes off bullets, quotation marks and Markdown. `#7` and `-8` start with none.
fn without_ornament(line: &str) -> &str {
    let is_edge = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '•' | '·');
    let mut line = line.trim_matches(is_edge);
    for mark in ["\"", "**"] {
        line = line.strip_prefix(mark).and_then(|it| it.strip_suffix(mark)).unwrap_or(line);
    }
    let Some((first, rest)) = line.split_once([' ', '\t']) else { return line };
    let is_numbered =
        first.strip_suffix(['.', ')']).is_some_and(|it| it.len() < 4 && it.parse::<u32>().is_ok());
    let has_words = || !line::is_marks(rest) || rest.contains(':') || dated::split(rest).is_some();
    let is_bullet = first.chars().all(|c| matches!(c, '#' | '*' | '>' | '+'))
        || (matches!(first, "-" | "–")
            && (has_words() || runs(rest).iter().any(|run| run.len() == 3)))
        || (is_numbered
            && has_words()
            && dated::split(line).is_none_or(|_| dated::split(rest).is_some()));
    if is_bullet { rest.trim_matches(is_edge) } else { line }
}

/// Empty, or a rule drawn across the page. Misses have spaces between their frames.
fn is_blank(line: &str) -> bool {
    !line.contains(|c: char| c.is_alphanumeric() || c == '/' || c == '×')
        && !line.starts_with("-- ")
}

/// `Game 2`, perhaps with its scoring.
fn game_heading(line: &str) -> Option<(usize, Scoring)> {
    let lower = (line.len() < 40).then(|| name_key(line))?;
    let (number, scoring) = match runs(&lower)[..] {
        ["game", number] => (number, Scoring::Standard),
        ["game", number, "baker"] => (number, Scoring::Baker),
        ["game", number, "current", "frame"] => (number, Scoring::CurrentFrame),
        _ => return None,
    };
    Some((number.parse().ok().filter(|&number| number < 100)?, scoring))
        .filter(|_| !line.trim_end_matches(':').contains(':'))
}

/// Whether a line is such as `Name Avg Games Pins`.
fn names_columns(line: &str) -> bool {
    let words: Vec<&str> =
        line.split([' ', '\t', ',', ';', '|']).filter(|it| !it.is_empty()).take(40).collect();
    let known = words.iter().filter(|word| is_known_header(word)).count();
    let is_title = known == 2 && words.iter().any(|word| word.eq_ignore_ascii_case("scores"));
    known > 1
        && known * 2 >= words.len()
        && !is_title
        && !line.contains(':')
        && line::is_wordy(line)
}
