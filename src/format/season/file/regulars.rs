//! Who is on which team, where a file gives only the nights that were bowled.

use crate::engine::season::{Match, TeamId};
use crate::name_key;
use std::cmp::Reverse;
use std::collections::HashMap;

/// Each regular's team, by the key of their name. A team's regulars are those who bowled for it
/// more than for any other, as many as it has places; the rest are substitutes.
pub fn regulars(matches: &[Match], places: usize) -> HashMap<String, TeamId> {
    // How many nights, and of two with as many, who bowled later.
    let mut nights: HashMap<(String, TeamId), (u32, usize)> = HashMap::new();
    let lineups = matches.iter().flat_map(|played| &played.lineups);
    let entries = lineups.flat_map(|side| side.entries.iter().map(|entry| (side.team, entry)));
    for (order, (team, entry)) in
        entries.enumerate().filter(|(_, (_, entry))| !entry.bowler.is_empty())
    {
        let rank = nights.entry((name_key(&entry.bowler), team)).or_default();
        *rank = (rank.0 + 1, order);
    }
    let mut nights: Vec<_> = nights.into_iter().collect();
    nights.sort_by_key(|&(_, rank)| Reverse(rank));
    let (mut homes, mut sizes) = (HashMap::new(), HashMap::<TeamId, usize>::new());
    for ((bowler, team), _) in nights {
        homes.entry(bowler).or_insert_with(|| {
            let size = sizes.entry(team).or_default();
            *size += 1;
            (*size <= places).then_some(team)
        });
    }
    homes.into_iter().filter_map(|(bowler, team)| Some((bowler, team?))).collect()
}
