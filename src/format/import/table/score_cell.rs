//! What people write in a cell for a game: a score, several, its frames, or a score that is given.

use crate::format::import::balls;
use crate::format::import::words::{is_among, number, runs};
use crate::{Line, Presence, Scoring, name_key};

pub(super) use balls::is_blank;

const LONGEST_GAME: usize = 200;

/// One game in a cell.
pub(super) enum Entry {
    Bowled(Box<Line>),
    /// Absent or a vacancy, perhaps with the score that counts for the team.
    Given(Presence, Option<u32>),
}

/// `is_summed` says that a sum will bear out a list that could also be one number, as `154,33` can.
pub(super) fn read(cell: &str, scoring: Scoring, is_summed: bool) -> Result<Vec<Entry>, String> {
    let total = |total| Entry::Bowled(balls::total_only(total, scoring).into());
    let cause = match balls::score(cell) {
        Ok(score) => return Ok(score.map(total).into_iter().collect()),
        Err(cause) => cause,
    };
    if let Some((presence, score)) = given(cell) {
        return Ok(vec![Entry::Given(presence, score)]);
    }
    if let Some(line) = game(cell, scoring) {
        return Ok(vec![Entry::Bowled(line.into())]);
    }
    let scores = list(cell).filter(|scores| is_summed || number(cell).is_none() || scores[1] > 99);
    Ok(scores.ok_or(cause)?.into_iter().map(total).collect())
}

fn game(cell: &str, scoring: Scoring) -> Option<Line> {
    let readings =
        (10..LONGEST_GAME).contains(&cell.len()).then(|| balls::written(cell, scoring))?;
    balls::choose(readings, Line::is_finished, "").ok().filter(Line::is_finished)
}

/// `212,198,235`, `212-198-235` or `212 / 198`.
fn list(cell: &str) -> Option<Vec<u32>> {
    let parts = cell.split([',', ';', '/', '|', '+', '-', '–', ' ', '\n', '(', ')', '[', ']']);
    let score = |part: &str| {
        part.parse().ok().filter(|score| (20..=300).contains(score) && !part.starts_with('0'))
    };
    let scores: Vec<u32> =
        parts.filter(|part| !part.is_empty()).map(score).collect::<Option<_>>()?;
    (scores.len() > 1 && scores.len() < 10).then_some(scores)
}

/// `a150`, `150 (blind)`, `v140` or just `absent`.
fn given(cell: &str) -> Option<(Presence, Option<u32>)> {
    let lower = (cell.len() < 20).then(|| name_key(cell))?;
    let (word, score) = match runs(&lower)[..] {
        [word] => (word, None),
        [one, other] => match one.parse() {
            Ok(score) => (other, Some(score)),
            Err(_) => (one, Some(other.parse().ok()?)),
        },
        _ => return None,
    };
    let presence = match word {
        "a" | "b" if score.is_some() => Presence::Absent,
        "v" if score.is_some() => Presence::Vacant,
        word => presence(word).filter(|presence| presence.is_missing())?,
    };
    Some((presence, score))
}

/// What a status, or a word in place of a name, says.
pub(super) fn presence(word: &str) -> Option<Presence> {
    let words = [
        (Presence::Absent, "absent absentee abs blind couldnotgoon"),
        (Presence::Vacant, "vacant vacancy vac"),
        (Presence::SittingOut, "sittingout"),
    ];
    words.into_iter().find(|(_, words)| is_among(word, words)).map(|(presence, _)| presence)
}

pub(super) fn is_game(cell: &str) -> bool {
    game(cell, Scoring::Standard).is_some()
}

pub(super) fn is_list(cell: &str) -> bool {
    list(cell).is_some_and(|scores| number(cell).is_none() || scores[1] > 99)
}

pub(super) fn is_given(cell: &str) -> bool {
    given(cell).is_some()
}

/// Whether it is written in the marks of a sheet alone.
pub(super) fn has_marks(cell: &str) -> bool {
    cell.chars().all(|c| !c.is_alphabetic() || "XxFfGgSsNn".contains(c))
}
