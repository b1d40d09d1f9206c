//! Places, cuts, and the ties that must be broken.

use super::{EventPlan, Id, RollOff, Stage};
use std::cmp::Reverse;

/// One line of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The entry or the bowler.
    pub id: Id,
    /// Its name.
    pub name: String,
    /// Its place. Equal totals share one, unless a roll-off has parted them.
    pub rank: usize,
    /// The games that its pins come from, carried ones included.
    pub games: u32,
    /// Its pins, with handicap and bonus.
    pub pins: u32,
    /// Its lead over the first entry outside the cut, or how far it is behind the last inside.
    pub to_cut: Option<i64>,
    /// Whether the cut line runs under it.
    pub is_last_in: bool,
    /// Whether it withdrew in this stage.
    pub is_withdrawn: bool,
}

/// A tie that decides something, and so waits for a roll-off.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tie {
    /// The stage.
    pub stage: usize,
    /// The round of the match; `None` for a tie in the stage's list.
    pub round: Option<usize>,
    /// Who is tied.
    pub entries: Vec<Id>,
    /// What it decides, such as `the cut`.
    pub decides: String,
}

impl EventPlan {
    /// The one of these entries that has beaten all the others in a roll-off.
    pub(super) fn roll_off_winner(
        &self,
        stage: usize,
        round: Option<usize>,
        tied: &[Id],
    ) -> Option<Id> {
        let has_won = |&winner: &Id| {
            let losers = self.roll_offs.get(&RollOff { stage, round, winner });
            losers.is_some_and(|losers| tied.iter().all(|id| *id == winner || losers.contains(id)))
        };
        // Two devices may each have named another.
        let mut winners = tied.iter().copied().filter(has_won);
        winners.next().filter(|_| tied.len() > 1 && winners.next().is_none())
    }
}

/// Puts the greatest key first, and gives places. `winner` may pick one out of those who are equal.
pub(super) fn ranked<K: Ord + Copy>(
    mut lines: Vec<(K, Standing)>,
    winner: impl Fn(&[Id]) -> Option<Id>,
) -> Vec<Standing> {
    lines.sort_by_key(|(key, _)| Reverse(*key));
    let mut standings = Vec::new();
    for equal in lines.chunk_by(|one, other| one.0 == other.0) {
        let mut left: Vec<&Standing> = equal.iter().map(|(_, standing)| standing).collect();
        while let Some(id) = winner(&still_in(left.iter().copied())) {
            let rank = standings.len() + 1;
            let won = left.extract_if(.., |standing| standing.id == id);
            standings.extend(won.map(|won| Standing { rank, ..won.clone() }));
        }
        let rank = standings.len() + 1;
        standings.extend(left.into_iter().map(|tied| Standing { rank, ..tied.clone() }));
    }
    standings
}

pub(super) fn still_in<'a>(standings: impl IntoIterator<Item = &'a Standing>) -> Vec<Id> {
    standings.into_iter().filter(|line| !line.is_withdrawn).map(|line| line.id).collect()
}

/// Notes where the cut falls, and how far each entry is from it.
pub(super) fn mark_cut(standings: &mut [Standing], cut: usize) {
    let mut lines: Vec<&mut Standing> =
        standings.iter_mut().filter(|line| !line.is_withdrawn).collect();
    let Some([last_in, first_out]) = lines.get(cut - 1..=cut) else { return };
    let (last_in, first_out) = (last_in.pins, first_out.pins);
    for (place, line) in lines.iter_mut().enumerate() {
        let rival = if place < cut { first_out } else { last_in };
        (line.to_cut, line.is_last_in) =
            (Some(i64::from(line.pins) - i64::from(rival)), place + 1 == cut);
    }
}

/// The ties in a finished list that decide who goes on to the `next` stage, or else who wins.
pub(super) fn ties(stage: usize, standings: &[Standing], next: Option<&Stage>) -> Vec<Tie> {
    let (mut ties, mut ahead) = (Vec::new(), 0);
    for equal in standings.chunk_by(|one, other| one.rank == other.rank) {
        let entries = still_in(equal);
        let places = ahead..ahead + entries.len();
        ahead = places.end;
        let decides = match next.map(|next| (next.cut as usize, next.format.is_knock_out())) {
            _ if entries.len() < 2 => continue,
            None if equal[0].rank == 1 => "the winner".into(),
            Some((cut, _)) if places.start < cut && cut < places.end => "the cut".into(),
            Some((cut, true)) if places.start < cut => format!("seed {}", places.start + 1),
            _ => continue,
        };
        ties.push(Tie { stage, round: None, entries, decides });
    }
    ties
}
