//! The ways in which an event changes.

use super::{Event, EventError, EventPlan, Format, Id, RollOff, Side, Slot, Stage, Tie};
use crate::engine::season::Score;

impl Event {
    /// Makes any change that passes the checks. A stage that was started and has no scores yet
    /// takes the cut that is due afterwards.
    pub fn change(
        &mut self,
        change: impl FnOnce(&mut EventPlan) -> Result<(), EventError>,
    ) -> Result<(), EventError> {
        let mut plan = self.plan.clone();
        change(&mut plan)?;
        plan.tidy();
        plan.check()?;
        let seeds = |plan: &EventPlan| Vec::from_iter(plan.entries().iter().map(|entry| entry.id));
        let opens_with_matches = self.plan.stages[0].format.has_matches();
        if opens_with_matches
            && seeds(&plan) != seeds(&self.plan)
            && self.tally().stages[0].is_begun
        {
            return Err(EventError::AlreadyBowled);
        }
        self.plan = plan;
        self.follow_the_cut();
        Ok(())
    }

    fn follow_the_cut(&mut self) {
        let Some(&last) = self.plan.fields.keys().last() else { return };
        if self.plan.scores.keys().last().is_some_and(|slot| slot.stage >= last) {
            return;
        }
        let tally = self.tally();
        if tally.stages.get(last).is_some_and(|stage| !stage.is_begun) {
            let due = tally.other_field(last).filter(|due| due.len() > 1);
            self.plan.fields.extend(due.map(|due| (last, due.clone())));
        }
    }

    /// Types a score, or clears it.
    pub fn set_score(&mut self, slot: Slot, score: Option<Score>) -> Result<(), EventError> {
        if !self.plan.has_room_for(slot) {
            return Err(EventError::NotInEvent);
        }
        let pinned = score.and_then(|_| self.position_round(slot));
        self.change(|plan| {
            match score {
                Some(score) => plan.scores.insert(slot, score),
                None => plan.scores.remove(&slot),
            };
            plan.draws.extend(pinned.map(|order| ((slot.stage, slot.game), order)));
            Ok(())
        })
    }

    /// The pairings of a position round are kept with its first score, so that a correction to an
    /// earlier round does not change who met whom.
    fn position_round(&self, slot: Slot) -> Option<Vec<u32>> {
        let format = &self.plan.stages[slot.stage].format;
        let Format::RoundRobin { has_position_round: true, .. } = format else { return None };
        let tally = self.tally();
        let stage = tally.stages.get(slot.stage)?;
        let is_last = slot.game + 1 == stage.field.len().next_multiple_of(2);
        stage.draws.get(slot.game).filter(|_| is_last).map(|draw| draw.order.clone())
    }

    /// Sets the stages up anew. One that has scores must stay, and stay of its kind.
    pub fn set_stages(&mut self, stages: Vec<Stage>) -> Result<(), EventError> {
        let kind =
            |stages: &[Stage], index: usize| stages.get(index).map(|stage| stage.format.name());
        let is_lost = |&index: &usize| kind(&stages, index) != kind(&self.plan.stages, index);
        if let Some(index) = self.tally().scores.keys().map(|slot| slot.stage).find(is_lost) {
            return Err(EventError::HasScores(format!("Stage {}", index + 1)));
        }
        let mut field = self.plan.entries().len();
        for stage in stages.iter().skip(1) {
            stage.check_cut(field)?;
            field = stage.cut as usize;
        }
        let kept = (0..stages.len()).find(is_lost).unwrap_or(stages.len());
        self.change(|plan| {
            plan.draws.retain(|&(stage, _), _| stage < kept);
            plan.ended.retain(|&stage| stage < kept);
            plan.stages = stages;
            Ok(())
        })
    }

    /// Starts a stage with those who have made its cut. For one that was started before, it takes
    /// the cut that is due now, and deletes no score.
    pub fn start_stage(&mut self, stage: usize) -> Result<(), EventError> {
        let tally = self.tally();
        let before = tally.stages.get(stage.wrapping_sub(1));
        let field =
            before.and_then(|before| before.qualifiers.clone()).filter(|field| field.len() > 1);
        let field = field.ok_or(EventError::NotReady(stage))?;
        self.change(|plan| {
            plan.fields.insert(stage, field);
            Ok(())
        })
    }

    /// Notes who won the roll-off for a tie. The others stay tied among themselves.
    pub fn roll_off(&mut self, tie: &Tie, winner: Id) -> Result<(), EventError> {
        if !tie.entries.contains(&winner) {
            return Err(EventError::NotInEvent);
        }
        let won_by = |winner| RollOff { stage: tie.stage, round: tie.round, winner };
        let losers: Vec<Id> = tie.entries.iter().copied().filter(|&id| id != winner).collect();
        self.change(|plan| {
            for &loser in &losers {
                plan.roll_offs
                    .entry(won_by(loser))
                    .and_modify(|beaten| beaten.retain(|&id| id != winner));
            }
            plan.roll_offs.retain(|_, beaten| !beaten.is_empty());
            plan.roll_offs.insert(won_by(winner), losers);
            Ok(())
        })
    }

    /// Lets two entries change places in a round. In a knock-out they must not have bowled it. In a
    /// round robin their scores stay theirs, so who met whom can be put right. A stepladder has one
    /// draw, which is round 0.
    pub fn swap(&mut self, stage: usize, round: usize, entries: [Id; 2]) -> Result<(), EventError> {
        let tally = self.tally();
        let drawn = tally.stages.get(stage).ok_or(EventError::NotInEvent)?;
        let draw = drawn.draws.get(round).ok_or(EventError::NotInEvent)?;
        let place = |id| draw.sides.iter().position(|&side| side == Side::Entry(id));
        let [Some(one), Some(other)] = entries.map(place) else {
            return Err(EventError::NotInEvent);
        };
        let mut changed = drawn
            .matches
            .iter()
            .filter(|played| played.round >= round && entries.iter().any(|&id| played.has(id)));
        if tally.formats[stage].is_knock_out() && changed.any(|played| played.is_begun()) {
            return Err(EventError::AlreadyBowled);
        }
        let mut order = draw.order.clone();
        order.swap(one, other);
        self.change(|plan| {
            plan.draws.insert((stage, round), order);
            Ok(())
        })
    }

    /// Withdraws an entry, or brings it back. Before a stage's first score, the next one moves up.
    pub fn set_withdrawn(&mut self, entry: Id, is_withdrawn: bool) -> Result<(), EventError> {
        let tally = self.tally();
        let last = tally.stages.iter().rposition(|stage| stage.is_begun).unwrap_or(0);
        self.change(|plan| {
            match is_withdrawn {
                true => plan.withdrawn.insert(entry, last),
                false => plan.withdrawn.remove(&entry),
            };
            Ok(())
        })
    }

    /// Removes a bowler who has no score.
    pub fn remove(&mut self, bowler: Id) -> Result<(), EventError> {
        let tally = self.tally();
        if tally.scores.keys().any(|slot| slot.bowler == bowler) {
            return Err(EventError::HasScores(tally.name(bowler).into()));
        }
        self.change(|plan| {
            plan.bowlers.retain(|known| known.id != bowler);
            Ok(())
        })
    }
}
