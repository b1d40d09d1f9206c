//! A week's lineups from merged facts.

use super::{FIRST_VACANCY, is_typed_score};
use crate::engine::season::{Entry, Lineup, Plan, TeamId};
use crate::format::fact::{Key, Kind, NOBODY};
use crate::store::facts::{Clash, Facts, Merging, in_order};

/// Whether a fact belongs to a bowler's row in a lineup.
pub(super) fn is_row(key: Key) -> bool {
    let kinds =
        [Kind::SEAT, Kind::AFTER, Kind::AVERAGE, Kind::HANDICAP, Kind::SCORE, Kind::MISSED_FRAMES];
    key.round > 0 && kinds.contains(&key.kind)
}

fn has_scores(facts: &Facts, row: Key) -> bool {
    facts.within(row).any(|(key, value)| is_typed_score(key, value))
}

pub(super) fn of_week(merging: &Merging, week: Key, plan: &Plan) -> Result<Vec<Lineup>, Clash> {
    let facts = merging.facts;
    let mut rows: Vec<Key> = Vec::new();
    for team in &plan.roster.teams {
        for row in rows_of(merging, week.of_team(team.id.0), plan)? {
            let twice = rows
                .iter()
                .position(|other| other.person == row.person && row.person < FIRST_VACANCY);
            match twice {
                // Someone who is only pencilled in for one team is free to bowl for another.
                Some(_) if !has_scores(facts, row) => continue,
                Some(index) if !has_scores(facts, rows[index]) => drop(rows.remove(index)),
                Some(index) => {
                    let teams = [row.team, rows[index].team];
                    let subject =
                        format!("{}’s team in week {}", merging.names().owner(row), week.round);
                    let is_part = |key: Key| {
                        is_row(key) && key.round == week.round && teams.contains(&key.team)
                    };
                    return Err(merging.clash(subject, |key, _| is_part(key)));
                }
                None => {}
            }
            rows.push(row);
        }
    }
    let entry = |&row: &Key| Entry {
        bowler: merging.text_anywhere(Key::ROOT.of_person(row.person).fact(Kind::NAME)).into(),
        scores: std::array::from_fn(|game| {
            facts
                .parsed(row.fact(Kind::SCORE).at(game))
                .filter(|_| game < plan.settings.rules.games as usize)
        }),
        average: facts.parsed(row.fact(Kind::AVERAGE)),
        handicap: facts.parsed(row.fact(Kind::HANDICAP)),
        missed_frames: std::array::from_fn(|game| {
            facts.parsed(row.fact(Kind::MISSED_FRAMES).at(game)).unwrap_or(0)
        }),
    };
    let lineup = |rows: &[Key]| Lineup {
        entries: rows.iter().map(entry).collect(),
        ..Lineup::new(TeamId(rows[0].team))
    };
    Ok(rows.chunk_by(|one, other| one.team == other.team).map(lineup).collect())
}

fn rows_of(merging: &Merging, lineup: Key, plan: &Plan) -> Result<Vec<Key>, Clash> {
    let facts = merging.facts;
    let rows_in = |facts: &Facts| in_order(facts, facts.keys(lineup, Kind::SEAT));
    let scored: Vec<Key> =
        (facts.within(lineup).filter(|&(key, value)| is_typed_score(key, value)))
            .map(|(key, _)| key.fact(Kind::SEAT))
            .collect();
    let [mine, theirs] = merging.copies.map(rows_in);
    let most = mine.len().max(theirs.len()).max(plan.settings.rules.places as usize);
    // Where one copy has gone back to the roster's lineup, the other's new scores bring theirs along.
    let mut rows = match (mine.is_empty(), theirs.is_empty()) {
        (true, false) if !scored.is_empty() => theirs,
        (false, true) if !scored.is_empty() => mine,
        _ => rows_in(facts),
    };
    let has_left = |row: &Key| {
        let listed = Key::ROOT.of_person(row.person).fact(Kind::LISTED);
        !facts.has(listed.fact(Kind::NAME)) && merging.copies.iter().any(|copy| copy.has(listed))
    };
    rows.retain(|row| !has_left(row) || scored.contains(row));
    if rows.len() > most || !scored.iter().all(|row| rows.contains(row)) {
        let subject =
            format!("the lineup of {} in week {}", merging.names().owner(lineup), lineup.round);
        return Err(
            merging.clash(subject, |key, _| is_row(key) && key.of_person(NOBODY).is_beside(lineup))
        );
    }
    Ok(rows)
}
