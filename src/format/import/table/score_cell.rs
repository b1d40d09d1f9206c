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
    let scores = scores.ok_or(cause)?;
    if !is_summed && matches!(scores[..], [one, two, last] if one + two == last) {
        return Err(format!("The last of “{cell}” could be a game or the sum of the others."));
    }
    Ok(scores.into_iter().map(total).collect())
}

fn game(cell: &str, scoring: Scoring) -> Option<Line> {
    let readings =
        (10..LONGEST_GAME).contains(&cell.len()).then(|| balls::written(cell, scoring))?;
    balls::choose(readings, Line::is_finished, "").ok().filter(Line::is_finished)
}

/// `212,198,235`, `212-198-235` or `212 / 198`, without the sum that plainly ends it.
fn list(cell: &str) -> Option<Vec<u32>> {
    let signs = [',', ';', '/', '|', '+', '-', '–', ' ', '\n', '(', ')', '[', ']', '='];
    let number = |part: &str| part.parse::<u16>().ok().filter(|_| !part.starts_with('0'));
    let parts = cell.split(signs).filter(|part| !part.is_empty()).take(11);
    let mut scores: Vec<u32> = parts.map(|it| number(it).map(u32::from)).collect::<Option<_>>()?;
    let (&last, games) = scores.split_last()?;
    let is_set_apart = cell.contains('=') || cell.rfind('(').is_some_and(|at| at > 0);
    let is_sum = games.len() > 1 && games.iter().sum::<u32>() == last;
    if is_sum && (is_set_apart || last > 300 || games.len() > 2) {
        scores.pop();
    } else if is_set_apart {
        return None;
    }
    let are_scores = scores.iter().all(|score| (20..=300).contains(score));
    (are_scores && (2..10).contains(&scores.len())).then_some(scores)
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
