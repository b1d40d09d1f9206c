//! An event as facts. It is stored, undone and merged in this one form.

use crate::NoTap;
use crate::engine::event::{
    Bowler, EventPlan, Format, Handicap, Id, RollOff, Settings, Slot, Stage,
};
use crate::format::fact::{Key, Kind, NOBODY};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A fact's text, and the bowlers or teams that it names.
pub(crate) type Value = (String, Vec<u32>);
pub(crate) type EventFacts = BTreeMap<Key, Value>;

/// The settings, by the index that each is stored under.
pub(crate) const SETTINGS: [&str; 8] = [
    "Event name",
    "Date",
    "Handicap",
    "Handicap basis",
    "Handicap percent",
    "No-tap",
    "Lanes",
    "First lane",
];

/// A fact's kind, stage, owner, index, text and ids. With no text it is one that was not there.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct StoredFact(u8, u8, Option<u32>, u8, Option<String>, Vec<u32>);

impl StoredFact {
    pub fn of(key: Key, value: Option<Value>) -> Self {
        let owner = [key.team, key.person].into_iter().find(|&id| id != NOBODY);
        let (text, ids) = value.unzip();
        Self(key.kind.0, key.round, owner, key.index, text, ids.unwrap_or_default())
    }

    /// Sets the fact, or removes it.
    pub fn put_into(self, facts: &mut EventFacts) {
        let Self(kind, round, owner, index, text, ids) = self;
        let (key, owner) =
            (Key { round, kind: Kind(kind), index, ..Key::ROOT }, owner.unwrap_or(NOBODY));
        let key =
            if key.kind == Kind::TEAM_NAME { key.of_team(owner) } else { key.of_person(owner) };
        match text {
            Some(text) => facts.insert(key, (text, ids)),
            None => facts.remove(&key),
        };
    }
}

fn in_stage(stage: usize, kind: Kind) -> Key {
    Key::in_round(stage + 1).fact(kind)
}

pub(crate) fn score_key(Slot { stage, bowler, game }: Slot) -> Key {
    in_stage(stage, Kind::SCORE).of_person(bowler.0).at(game)
}

fn joined(numbers: &[u32]) -> String {
    Vec::from_iter(numbers.iter().map(u32::to_string)).join(" ")
}

fn numbers(text: &str) -> Option<Vec<u32>> {
    text.split_whitespace().map(|number| number.parse().ok()).collect()
}

fn no_tap_text(no_tap: NoTap) -> String {
    no_tap.pins().map_or("Off".into(), |pins| pins.to_string())
}

fn read_no_tap(text: &str) -> Option<NoTap> {
    if text == "Off" { Some(NoTap::Off) } else { NoTap::from_pins(text.parse().ok()?) }
}

fn stage_text(Stage { name, cut, format }: &Stage) -> String {
    let (kind, figures) = match format {
        Format::TotalPins { games, carries } => ("pins", vec![*games, (*carries).into()]),
        Format::RoundRobin { bonus, has_position_round } => {
            ("robin", vec![*bonus, (*has_position_round).into()])
        }
        Format::Stepladder { has_second_chance } => ("ladder", vec![(*has_second_chance).into()]),
        Format::Bracket { games } => ("bracket", games.clone()),
    };
    format!("{kind} {cut} {}:{name}", joined(&figures))
}

pub(crate) fn read_stage(text: &str) -> Option<Stage> {
    let (rules, name) = text.split_once(':')?;
    let (kind, figures) = rules.split_once(' ')?;
    let figures = numbers(figures)?;
    let (&cut, figures) = figures.split_first()?;
    let format = match (kind, figures) {
        ("pins", &[games, carries]) => Format::TotalPins { games, carries: carries == 1 },
        ("robin", &[bonus, last]) => Format::RoundRobin { bonus, has_position_round: last == 1 },
        ("ladder", &[twice]) => Format::Stepladder { has_second_chance: twice == 1 },
        ("bracket", games) => Format::Bracket { games: games.into() },
        _ => return None,
    };
    Some(Stage { name: name.into(), cut, format })
}

/// Every fact. Given another plan, it leaves out most of what is the same in both, for speed.
pub(crate) fn write(plan: &EventPlan, unlike: Option<&EventPlan>) -> EventFacts {
    let mut facts = Vec::new();
    let mut add = |key: Key, text: Option<String>, ids: &[Id]| {
        facts.extend(text.map(|text| (key, (text, ids.iter().map(|id| id.0).collect()))))
    };
    let (number, flag) = (|number: u32| Some(number.to_string()), || Some(String::new()));
    let of = |id: Id, kind| Key::ROOT.of_person(id.0).fact(kind);

    let Settings { name, date, handicap, league, no_tap, lanes, first_lane } = &plan.settings;
    let settings: [_; SETTINGS.len()] = [
        Some(name.clone()),
        date.map(|date| date.to_string()),
        Some(handicap.name().into()),
        number(league.basis),
        number(league.percent),
        Some(no_tap_text(*no_tap)),
        number(*lanes),
        number(*first_lane),
    ];
    for (index, text) in settings.into_iter().enumerate() {
        add(Key::ROOT.fact(Kind::SETTING).at(index), text, &[]);
    }
    if unlike.is_none_or(|other| other.bowlers != plan.bowlers) {
        for &Bowler { id, ref name, team, average, no_tap, position } in &plan.bowlers {
            add(of(id, Kind::NAME), Some(name.clone()), &[]);
            add(of(id, Kind::TEAM), team.and(flag()), team.as_slice());
            add(of(id, Kind::AVERAGE), average.and_then(number), &[]);
            add(of(id, Kind::NO_TAP), no_tap.map(no_tap_text), &[]);
            add(of(id, Kind::POSITION), number(position), &[]);
        }
    }
    for (id, name) in &plan.teams {
        add(Key::ROOT.of_team(id.0).fact(Kind::TEAM_NAME), Some(name.clone()), &[]);
    }
    for (&id, &lane) in &plan.lanes {
        add(of(id, Kind::LANE), number(lane), &[]);
    }
    for (&id, &stage) in &plan.withdrawn {
        add(of(id, Kind::WITHDRAWN), number(stage as u32 + 1), &[]);
    }
    for (index, stage) in plan.stages.iter().enumerate() {
        add(in_stage(index, Kind::STAGE), Some(stage_text(stage)), &[]);
    }
    plan.fields.iter().for_each(|(&stage, field)| add(in_stage(stage, Kind::FIELD), flag(), field));
    plan.ended.iter().for_each(|&stage| add(in_stage(stage, Kind::ENDED), flag(), &[]));
    for (&(stage, round), order) in &plan.draws {
        add(in_stage(stage, Kind::DRAW).at(round), Some(joined(order)), &[]);
    }
    for (&RollOff { stage, round, winner }, losers) in &plan.roll_offs {
        let key = in_stage(stage, Kind::ROLL_OFF).of_person(winner.0);
        add(key.at(round.map_or(0, |round| round + 1)), flag(), losers);
    }
    for (slot, score) in &plan.scores {
        if unlike.is_none_or(|other| other.scores.get(slot) != Some(score)) {
            add(score_key(*slot), Some(score.to_string()), &[]);
        }
    }
    facts.into_iter().collect()
}

/// A plan that is yet to be checked; `None` for facts that no event has. Stages after a missing one
/// are left out.
pub(crate) fn read(facts: &EventFacts) -> Option<EventPlan> {
    let mut plan = EventPlan::default();
    for (key, (text, ids)) in facts {
        let (id, index) = (Id(key.person), usize::from(key.index));
        let (stage, ids) =
            (usize::from(key.round).checked_sub(1), Vec::from_iter(ids.iter().map(|&id| Id(id))));
        // A name comes first among a bowler's facts. Without one, the bowler was removed.
        let bowler = plan.bowlers.last_mut().filter(|bowler| bowler.id == id);
        match (key.kind, stage, bowler) {
            (Kind::NAME, None, _) => {
                let (name, position) = (text.clone(), 0);
                plan.bowlers.push(Bowler {
                    id,
                    name,
                    team: None,
                    average: None,
                    no_tap: None,
                    position,
                });
            }
            (Kind::TEAM, None, Some(bowler)) => bowler.team = ids.first().copied(),
            (Kind::AVERAGE, None, Some(bowler)) => bowler.average = Some(text.parse().ok()?),
            (Kind::NO_TAP, None, Some(bowler)) => bowler.no_tap = Some(read_no_tap(text)?),
            (Kind::POSITION, None, Some(bowler)) => bowler.position = text.parse().ok()?,
            (Kind::TEAM | Kind::AVERAGE | Kind::NO_TAP | Kind::POSITION, None, None) => {}
            (Kind::SETTING, None, _) => read_setting(&mut plan.settings, index, text)?,
            (Kind::TEAM_NAME, None, _) => _ = plan.teams.insert(Id(key.team), text.clone()),
            (Kind::LANE, None, _) => _ = plan.lanes.insert(id, text.parse().ok()?),
            (Kind::WITHDRAWN, None, _) => {
                plan.withdrawn.insert(id, text.parse::<usize>().ok()?.checked_sub(1)?);
            }
            (Kind::STAGE, Some(stage), _) => {
                plan.stages.extend((stage == plan.stages.len()).then_some(read_stage(text)?))
            }
            (Kind::FIELD, Some(stage), _) => _ = plan.fields.insert(stage, ids),
            (Kind::ENDED, Some(stage), _) => _ = plan.ended.insert(stage),
            (Kind::DRAW, Some(stage), _) => _ = plan.draws.insert((stage, index), numbers(text)?),
            (Kind::ROLL_OFF, Some(stage), _) => {
                plan.roll_offs
                    .insert(RollOff { stage, round: index.checked_sub(1), winner: id }, ids);
            }
            (Kind::SCORE, Some(stage), _) => {
                plan.scores.insert(Slot { stage, bowler: id, game: index }, text.parse().ok()?);
            }
            _ => return None,
        }
    }
    Some(plan)
}

fn read_setting(settings: &mut Settings, index: usize, text: &str) -> Option<()> {
    match index {
        0 => settings.name = text.into(),
        1 => settings.date = Some(text.parse().ok()?),
        2 => settings.handicap = Handicap::ALL.into_iter().find(|kind| kind.name() == text)?,
        3 => settings.league.basis = text.parse().ok()?,
        4 => settings.league.percent = text.parse().ok()?,
        5 => settings.no_tap = read_no_tap(text)?,
        6 => settings.lanes = text.parse().ok()?,
        7 => settings.first_lane = text.parse().ok()?,
        _ => return None,
    }
    Some(())
}
