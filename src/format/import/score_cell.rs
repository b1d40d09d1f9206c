//! What people write in a cell for a game: a score, several, its frames, or a score that is given.

use super::balls;
use super::score_list::ScoreList;
use super::words::{is_among, number, runs};
use crate::{FRAMES, Line, Presence, Scoring, name_key};

const LONGEST_GAME: usize = 200;

/// One game in a cell.
pub enum CellGame {
    Bowled(Box<Line>),
    /// Absent or a vacancy, perhaps with the score that counts for the team.
    Given(Presence, Option<u32>),
}

/// `is_summed` says that a sum will bear out a list that could also be one number, as `154,33` can.
pub fn read(cell: &str, scoring: Scoring, is_summed: bool) -> Result<Vec<CellGame>, String> {
    let total = |total| CellGame::Bowled(balls::total_only(total, scoring).into());
    let cause = match balls::score(cell) {
        Ok(score) => return Ok(score.map(total).into_iter().collect()),
        Err(cause) => cause,
    };
    if let Some((presence, score)) = given(cell) {
        return Ok(vec![CellGame::Given(presence, score)]);
    }
    if let Some(line) = game(cell, scoring) {
        return Ok(vec![CellGame::Bowled(line.into())]);
    }
    let mut readings = list(cell, is_summed).ok_or(cause)?;
    if readings.len() > 1 && !is_summed {
        return Err(format!(
            "The last of “{cell}” could be a game or the sum, average or handicap."
        ));
    }
    Ok(readings.swap_remove(0).into_iter().map(total).collect())
}

fn game(cell: &str, scoring: Scoring) -> Option<Line> {
    let readings =
        (10..LONGEST_GAME).contains(&cell.len()).then(|| balls::written(cell, scoring))?;
    balls::only(readings).ok().filter(Line::is_finished)
}

/// The readings of several scores, such as `212,198,235`.
fn list(cell: &str, is_summed: bool) -> Option<Vec<Vec<u32>>> {
    let list = ScoreList::read(cell).filter(|list| (2..FRAMES).contains(&list.numbers.len()))?;
    list.readings().ok().filter(|_| is_summed || number(cell).is_none() || list.numbers[1] > 99)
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
pub fn presence(word: &str) -> Option<Presence> {
    let words = [
        (Presence::Absent, "absent absentee abs blind couldnotgoon"),
        (Presence::Vacant, "vacant vacancy vac"),
        (Presence::SittingOut, "sittingout"),
    ];
    words.into_iter().find(|(_, words)| is_among(word, words)).map(|(presence, _)| presence)
}

pub fn is_game(cell: &str) -> bool {
    game(cell, Scoring::Standard).is_some()
}

pub fn is_list(cell: &str) -> bool {
    list(cell, false).is_some()
}

pub fn is_given(cell: &str) -> bool {
    given(cell).is_some()
}
