//! What a merge needs to know of an event's facts: their words, and which cannot stand together.

use super::{Choice, Clash, Content, Facts, Merging, Names, Value};
use crate::engine::event::{Event, EventId, EventPlan, Id, Slot};
use crate::engine::ids::Aliases;
use crate::format::event::facts::{self, SETTINGS, read_stage, score_key};
use crate::format::fact::{Key, Kind};

impl Content for EventPlan {
    fn facts(&self, unlike: Option<&Self>) -> Facts {
        let facts = facts::write(self, unlike).into_iter();
        Facts(facts.map(|(key, (text, ids))| (key, Value { text, ids })).collect())
    }

    fn aliases(&self) -> &Aliases {
        &self.aliases
    }

    fn settle(key: Key, copies: [&Facts; 2]) -> Option<Choice> {
        Choice::greater(key, copies).filter(|_| key.kind == Kind::POSITION)
    }

    fn assemble(&self, merging: &Merging) -> Result<Self, Clash> {
        let all =
            merging.facts.iter().map(|(key, value)| (key, (value.text.clone(), value.ids.clone())));
        let mut plan =
            facts::read(&all.collect()).ok_or(Clash::Whole("A copy is damaged.".into()))?;
        plan.aliases = merging.aliases.clone();
        // One copy's team may have lost its last bowler as the other's gained one.
        for team in plan.bowlers.iter().filter_map(|bowler| bowler.team) {
            plan.teams.entry(team).or_insert_with(|| merging.text_anywhere(team_key(team)).into());
        }
        check_scores_have_room(merging, &plan)?;
        let checked = Event::new(EventId::default(), plan);
        checked.map(|event| event.plan).map_err(|refusal| Clash::Whole(refusal.to_string()))
    }

    fn title(&self) -> String {
        self.settings.name.clone()
    }

    fn topic(key: Key, _: [&Facts; 2]) -> Option<Key> {
        (key.kind != Kind::POSITION).then_some(key)
    }

    fn subject(key: Key, names: Names) -> String {
        let (who, stage, index) = (name(key.person, names), key.round, usize::from(key.index));
        match key.kind {
            Kind::SETTING => format!("the setting “{}”", SETTINGS.get(index).unwrap_or(&"")),
            Kind::NAME => format!("the bowler {who}"),
            Kind::TEAM_NAME => format!("the team {}", names.team(key.team)),
            Kind::TEAM => format!("{who}’s team"),
            Kind::AVERAGE => format!("{who}’s average"),
            Kind::NO_TAP => format!("{who}’s no-tap"),
            Kind::LANE => format!("{who}’s lane"),
            Kind::WITHDRAWN => format!("{who}’s withdrawal"),
            Kind::STAGE => format!("the rules of stage {stage}"),
            Kind::FIELD => format!("the field of stage {stage}"),
            Kind::ENDED => format!("the early end of stage {stage}"),
            Kind::DRAW => format!("the pairings of round {} in stage {stage}", index + 1),
            Kind::ROLL_OFF => format!("{who}’s win in a roll-off of stage {stage}"),
            Kind::SCORE => format!("{who}’s game {} in stage {stage}", index + 1),
            _ => format!("{who}’s place in the list"),
        }
    }

    fn wording(key: Key, facts: &Facts, names: Names) -> Option<String> {
        let Value { text, ids } = facts.get(key)?;
        let named = Vec::from_iter(ids.iter().map(|&id| name(id, names))).join(", ");
        Some(match key.kind {
            Kind::TEAM | Kind::FIELD => named,
            Kind::ROLL_OFF => format!("over {named}"),
            Kind::STAGE => read_stage(text)?.to_string(),
            Kind::WITHDRAWN => format!("in stage {text}"),
            Kind::DRAW => {
                let places = text.split(' ').filter_map(|place| place.parse::<u64>().ok());
                format!(
                    "in the order {}",
                    Vec::from_iter(places.map(|place| (place + 1).to_string())).join(", ")
                )
            }
            _ => text.clone(),
        })
    }
}

fn team_key(team: Id) -> Key {
    Key::ROOT.of_team(team.0).fact(Kind::TEAM_NAME)
}

/// An entry may be a team or a bowler.
fn name<'a>(id: u32, names: Names<'a>) -> &'a str {
    let is_team = names.0.iter().any(|facts| facts.has(team_key(Id(id))));
    if is_team { names.team(id) } else { names.person(id) }
}

/// One copy may have typed scores for a bowler, a game or a stage that the other has done away with.
fn check_scores_have_room(merging: &Merging, plan: &EventPlan) -> Result<(), Clash> {
    if let Some(slot) = plan.scores.keys().find(|slot| plan.bowler(slot.bowler).is_none()) {
        let subject = format!("the bowler {}", merging.names().person(slot.bowler.0));
        return Err(merging.clash(subject, |key, _| key.person == slot.bowler.0));
    }
    let kind = |facts: &Facts, slot: Slot| {
        let stage =
            facts.text(Key::in_round(slot.stage + 1).fact(Kind::STAGE)).and_then(read_stage);
        stage.map(|stage| stage.format.name())
    };
    let has_room = |&slot: &Slot| {
        let mut typed_in = merging.copies.iter().filter(|copy| copy.has(score_key(slot)));
        plan.has_room_for(slot)
            && typed_in.any(|copy| kind(copy, slot) == kind(merging.facts, slot))
    };
    let homeless: Vec<Key> =
        plan.scores.keys().copied().filter(|slot| !has_room(slot)).map(score_key).collect();
    let stages = merging.facts.iter().filter(|(key, _)| key.kind == Kind::STAGE).count();
    if homeless.is_empty() && stages == plan.stages.len() {
        return Ok(());
    }
    let is_part = |key: Key, _: &Value| key.kind == Kind::STAGE || homeless.contains(&key);
    Err(merging.clash("the stages and their scores".into(), is_part))
}
