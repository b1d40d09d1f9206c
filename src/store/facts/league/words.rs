//! A league's facts as a person would say them.

use super::{FIRST_VACANCY, forfeit, is_typed_score, schedule, setting_key};
use crate::engine::season::{Forfeit, Setting};
use crate::format::fact::{Key, Kind, NOBODY};
use crate::store::facts::{Facts, Names, in_order};

/// A bowler's night is told under the key of their seat, and an order under its list's.
pub(super) fn topic(key: Key, states: [&Facts; 2]) -> Option<Key> {
    let is_in_both = |key: Key| states.iter().all(|state| state.has(key));
    let is_told = match key.kind {
        Kind::SCORE | Kind::SEAT => {
            let lineup = key.of_person(NOBODY);
            let is_typed = |state: &&Facts| state.keys(lineup, Kind::SEAT).next().is_some();
            let has_scores =
                |state: &&Facts| state.within(key).any(|(key, value)| is_typed_score(key, value));
            let is_regular = |state: &&Facts| {
                state.id(Key::ROOT.of_person(key.person).fact(Kind::TEAM)) == Some(key.team)
            };
            let is_usual = key.person >= FIRST_VACANCY || states.iter().any(is_regular);
            let is_told = states.iter().any(has_scores) || states.iter().all(is_typed) || !is_usual;
            return is_told.then_some(key.fact(Kind::SEAT));
        }
        Kind::AFTER => {
            let list = match key.round {
                0 => Key::ROOT.fact(Kind::AFTER),
                _ => key.of_person(NOBODY),
            };
            let [old, new] = states.map(|state| {
                Vec::from_iter(order(state, list).into_iter().filter(|&member| is_in_both(member)))
            });
            return (old != new).then_some(list);
        }
        Kind::MATCH | Kind::FORMER_NAMES => false,
        Kind::FORFEIT => states.iter().any(|state| forfeit(state, key) == Some(Forfeit::Entered)),
        Kind::NAME => is_in_both(key),
        Kind::TEAM | Kind::AVERAGE if key.round == 0 => is_in_both(key.fact(Kind::LISTED)),
        Kind::DRAW => {
            // A lane that was chosen is told by itself.
            let [old, new] = states.map(|state| state.get(key).map(|draw| &draw.ids));
            old != new
        }
        _ => true,
    };
    is_told.then_some(key)
}

/// The roster's bowlers, or a lineup's.
fn order(facts: &Facts, list: Key) -> Vec<Key> {
    in_order(facts, facts.keys(list, if list.round == 0 { Kind::LISTED } else { Kind::SEAT }))
}

pub(super) fn subject(key: Key, names: Names) -> String {
    let (who, week) = (names.owner(key), key.round);
    let played = || match key.person {
        NOBODY => format!("the bye of {} in week {week}", names.team(key.team)),
        opponent => format!("{} v {} in week {week}", names.team(key.team), names.team(opponent)),
    };
    match key.kind {
        Kind::SETTING => {
            let setting = Setting::ALL.into_iter().find(|&setting| setting_key(setting) == key);
            format!("the setting “{}”", setting.map_or("League name", Setting::name))
        }
        Kind::NAME => format!("the name of {who}"),
        Kind::TEAM_NAME => format!("the team {who}"),
        Kind::LISTED => format!("the bowler {who}"),
        Kind::TEAM => format!("{who}’s team"),
        Kind::DIVISION => format!("the division of {who}"),
        Kind::LEAVES => format!("the week in which {who} leaves"),
        Kind::ADJUSTMENT => format!("the adjustment for {who} in week {week}"),
        Kind::FORFEIT => format!("the forfeit of {who} in week {week}"),
        Kind::MISSED_FRAMES => {
            format!("the frames missed in {who}’s game {} in week {week}", key.index + 1)
        }
        Kind::SO_FAR => format!("the totals so far of {who}"),
        Kind::AFTER if week == 0 => "the order of the roster".into(),
        Kind::AFTER => format!("the order of {who} in week {week}"),
        Kind::AVERAGE if week == 0 => format!("{who}’s entering average"),
        Kind::AVERAGE => format!("{who}’s average in week {week}"),
        Kind::HANDICAP => format!("{who}’s handicap in week {week}"),
        Kind::DATE => format!("the date of week {week}"),
        Kind::POSITION_WEEK => format!("the position round in week {week}"),
        Kind::LANE => format!("the left lane of {}", played()),
        Kind::MATCH_DATE => format!("the day of {}", played()),
        Kind::SEAT => format!("{who}’s week {week} for {}", names.team(key.team)),
        Kind::SCORE => format!("{who}’s game {} in week {week}", key.index + 1),
        _ => format!("the pairings of week {week}"),
    }
}

pub(super) fn wording(key: Key, facts: &Facts, names: Names) -> Option<String> {
    Some(match key.kind {
        Kind::TEAM => names.team(facts.id(key)?).into(),
        Kind::AFTER => {
            Vec::from_iter(order(facts, key).into_iter().map(|row| names.owner(row))).join(", ")
        }
        Kind::DRAW => {
            facts.get(key)?;
            let drawn = schedule::draw(facts, key);
            Vec::from_iter(drawn.iter().map(|played| schedule::in_words(played, names))).join("; ")
        }
        Kind::SEAT => {
            facts.get(key)?;
            let last = facts.keys(key, Kind::SCORE).last().map(|score| usize::from(score.index));
            let score = |game| facts.text(key.fact(Kind::SCORE).at(game)).unwrap_or("–");
            last.map_or("no scores".into(), |last| Vec::from_iter((0..=last).map(score)).join(", "))
        }
        _ => facts.text(key)?.into(),
    })
}
