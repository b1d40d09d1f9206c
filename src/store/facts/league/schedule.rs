//! A week's matches as facts, and back. The draw is one fact, which nobody is asked about. A match
//! that someone has touched is a fact of its own, and stays whatever the draw says.

use super::{FIXED, is_typed_score};
use crate::engine::season::{Lineup, Match, Plan, TeamId, lanes};
use crate::format::fact::{Key, Kind, NOBODY};
use crate::store::facts::{Clash, Facts, Merging, Names, Value};

/// A match goes by its week and its teams, the lower id first. A bye is against nobody.
fn key_of(week: Key, played: &Match) -> Key {
    let [first, second] = ids(played);
    week.of_team(first.min(second)).of_person(first.max(second)).fact(Kind::MATCH)
}

fn ids(played: &Match) -> [u32; 2] {
    [0, 1].map(|side| played.lineups.get(side).map_or(NOBODY, |lineup| lineup.team.0))
}

pub(super) fn add_matches(facts: &mut Facts, week: Key, matches: &[Match]) {
    for played in matches.iter().filter(|played| played.is_touched()) {
        let key = key_of(week, played);
        let text = if played.is_fixed { FIXED.into() } else { String::new() };
        facts.0.insert(key, Value { text, ids: ids(played).into() });
        facts.set(key.fact(Kind::LANE), played.is_lane_chosen.then(|| lane_text(played)));
        facts.set(key.fact(Kind::MATCH_DATE), played.date);
    }
    if !matches.is_empty() {
        let text = Vec::from_iter(matches.iter().map(lane_text)).join(" ");
        facts.0.insert(
            week.fact(Kind::DRAW),
            Value { text, ids: matches.iter().flat_map(ids).collect() },
        );
    }
}

fn lane_text(played: &Match) -> String {
    played.lane.map_or("none".into(), |lane| lane.to_string())
}

fn between(week: Key, ids: &[u32]) -> Match {
    Match::new(week.round.into(), TeamId(ids[0]), Some(TeamId(ids[1])).filter(|id| id.0 != NOBODY))
}

pub(super) fn draw(facts: &Facts, week: Key) -> Vec<Match> {
    let Some(Value { text, ids }) = facts.get(week.fact(Kind::DRAW)) else { return Vec::new() };
    let drawn =
        |(ids, lane): (&[u32], &str)| Match { lane: lane.parse().ok(), ..between(week, ids) };
    ids.chunks_exact(2).zip(text.split(' ')).map(drawn).collect()
}

fn touched(facts: &Facts, week: Key) -> Vec<Match> {
    let matches = facts.within(week).filter(|(key, _)| key.kind == Kind::MATCH);
    matches
        .map(|(_, value)| Match { is_fixed: value.text == FIXED, ..between(week, &value.ids) })
        .collect()
}

fn share_a_team(one: &Match, other: &Match) -> bool {
    one.teams().any(|team| other.has(team))
}

pub(super) fn in_words(played: &Match, names: Names) -> String {
    match ids(played) {
        [team, NOBODY] => format!("{}, bye", names.team(team)),
        [team, opponent] => format!("{} v {}", names.team(team), names.team(opponent)),
    }
}

pub(super) fn of_week(
    merging: &Merging,
    week: Key,
    plan: &Plan,
    lineups: Vec<Lineup>,
) -> Result<Vec<Match>, Clash> {
    let facts = merging.facts;
    let is_in_league = |team| plan.roster.team(team).is_some();
    let kept = matches_to_keep(merging, week, plan, &lineups)?;
    let mut matches = best_draw(merging, week, &kept);
    for drawn in &mut matches {
        drawn.lineups.retain(|side| is_in_league(side.team));
    }
    matches.retain(|drawn| !drawn.lineups.is_empty());
    for kept in kept {
        let key = key_of(week, &kept);
        let index = make_room(&mut matches, &kept);
        matches[index].is_fixed = kept.is_fixed;
        matches[index].date = facts.parsed(key.fact(Kind::MATCH_DATE));
        if let Some(lane) = facts.text(key.fact(Kind::LANE)) {
            matches[index].is_lane_chosen = true;
            lanes::move_to(&mut matches, index, lane.parse().ok());
        }
    }
    for lineup in lineups {
        match matches
            .iter_mut()
            .flat_map(|drawn| &mut drawn.lineups)
            .find(|side| side.team == lineup.team)
        {
            Some(side) => *side = lineup,
            None if lineup.has_scores() => {
                let bye = Match::new(week.round.into(), lineup.team, None);
                matches.push(Match { lineups: vec![lineup], ..bye });
            }
            None => {}
        }
    }
    Ok(matches)
}

/// The matches that someone has touched. A team with scores keeps the opponent that it had then.
fn matches_to_keep(
    merging: &Merging,
    week: Key,
    plan: &Plan,
    lineups: &[Lineup],
) -> Result<Vec<Match>, Clash> {
    let mut kept = touched(merging.facts, week);
    for old in merging.copies.iter().flat_map(|copy| touched(copy, week)) {
        let has_scores = lineups.iter().any(|lineup| old.has(lineup.team) && lineup.has_scores());
        if has_scores && !kept.iter().any(|other| share_a_team(other, &old)) {
            kept.push(Match { is_fixed: false, ..old });
        }
    }
    kept.retain(|played| played.teams().all(|team| plan.roster.team(team).is_some()));
    for (index, one) in kept.iter().enumerate() {
        let Some(other) = kept[..index].iter().find(|other| share_a_team(one, other)) else {
            continue;
        };
        let is_involved = |played: &Match| share_a_team(played, one) || share_a_team(played, other);
        let involved = merging
            .copies
            .map(|copy| Vec::from_iter(draw(copy, week).into_iter().filter(is_involved)));
        let keys = involved.iter().flatten().map(|played| key_of(week, played));
        let keys = keys.flat_map(|key| [key, key.fact(Kind::LANE), key.fact(Kind::MATCH_DATE)]);
        let side = |matches: &Vec<Match>| {
            Vec::from_iter(matches.iter().map(|played| in_words(played, merging.names())))
                .join("; ")
        };
        return Err(Clash::Between {
            subject: format!("the pairings of week {}", week.round),
            keys: keys.chain([week.fact(Kind::DRAW)]).collect(),
            sides: Some(involved.each_ref().map(side)),
        });
    }
    Ok(kept)
}

/// The merged draw, unless a copy's suits the kept matches better. A week that only one copy is
/// bowling is paired as that one has it.
fn best_draw(merging: &Merging, week: Key, kept: &[Match]) -> Vec<Match> {
    let has_all = |draw: &[Match], wanted: &[Match]| {
        wanted
            .iter()
            .all(|played| draw.iter().any(|drawn| key_of(week, drawn) == key_of(week, played)))
    };
    let [merged, mine, theirs] =
        [merging.facts, merging.copies[0], merging.copies[1]].map(|facts| draw(facts, week));
    let is_bowling =
        merging.copies.map(|copy| copy.within(week).any(|(key, value)| is_typed_score(key, value)));
    let bowled = match is_bowling {
        [true, false] if !kept.is_empty() => Some(&mine),
        [false, true] if !kept.is_empty() => Some(&theirs),
        _ => None,
    };
    let draws = bowled
        .filter(|bowled| !has_all(&merged, bowled))
        .into_iter()
        .chain([&merged, &mine, &theirs]);
    draws.into_iter().find(|draw| has_all(draw, kept)).unwrap_or(&merged).clone()
}

/// Returns the index of a match, which is put into the draw if it is not there. Those whom its
/// teams leave then meet each other.
fn make_room(matches: &mut Vec<Match>, kept: &Match) -> usize {
    let is_same = |drawn: &Match| {
        drawn.lineups.len() == kept.lineups.len() && kept.teams().all(|team| drawn.has(team))
    };
    if let Some(index) = matches.iter().position(is_same) {
        return index;
    }
    let broken: Vec<Match> = matches.extract_if(.., |drawn| share_a_team(drawn, kept)).collect();
    let mut lanes = broken.iter().map(|drawn| drawn.lane);
    let lane = lanes.next().flatten();
    let mut left = broken.iter().flat_map(Match::teams).filter(|&team| !kept.has(team));
    if let Some(team) = left.next() {
        matches.push(Match {
            lane: lanes.next().flatten(),
            ..Match::new(kept.week, team, left.next())
        });
    }
    matches.push(Match { lane, ..kept.clone() });
    matches.len() - 1
}

/// Where the copies have different teams, neither has drawn the weeks to come for all of them.
pub(super) fn draw_for_new_teams(merging: &Merging, plan: &mut Plan) {
    let [mine, theirs] =
        merging.copies.map(|copy| Vec::from_iter(copy.keys(Key::ROOT, Kind::TEAM_NAME)));
    if mine == theirs || plan.roster.teams.len() < 2 {
        return;
    }
    let last_bowled =
        plan.matches.iter().rfind(|played| played.lineups.iter().any(Lineup::has_result));
    let is_misdrawn = |&week: &u32| {
        let matches = plan.matches_in(week);
        let byes = matches.iter().filter(|drawn| drawn.lineups.len() == 1 && !drawn.is_touched());
        let gone = plan.roster.teams.iter().filter(|team| !team.is_in(week)).count();
        // Each team that has left may have left its opponent a bye.
        !matches.is_empty()
            && (matches.iter().flat_map(Match::teams).count() + gone < plan.roster.teams.len()
                || byes.count() > 1 + gone)
    };
    let mut to_come = last_bowled.map_or(0, |played| played.week) + 1..=plan.settings.weeks;
    if let Some(first) = to_come.find(is_misdrawn) {
        plan.schedule_from(first);
    }
}
