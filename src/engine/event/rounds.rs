//! Who meets whom in a round robin, a stepladder and a bracket, and who wins.

use super::matches::Draw;
use super::{Event, EventTally, Id, Match, MatchOutcome, Side, StageTally, Tie};
use std::cmp::{Ordering, Reverse};

impl StageTally {
    /// Greater for a later exit, and then for more pins in that match. Those still in go by seed.
    pub(super) fn exit_of(&self, entry: Id, seed: usize) -> (usize, u32) {
        let last = self.matches.iter().rfind(|played| played.has(entry));
        match last.map(|last| (last, last.outcome)) {
            Some((lost, MatchOutcome::Won(winner))) if winner != entry => {
                let side = usize::from(lost.sides[0] != Side::Entry(entry));
                (lost.round, lost.pins[side].unwrap_or(0))
            }
            _ => (usize::MAX, u32::MAX - seed as u32),
        }
    }

    /// The field, filled up with byes to this size.
    fn seeds(&self, size: usize) -> Vec<Side> {
        (0..size)
            .map(|seed| self.field.get(seed).map_or(Side::Bye, |&id| Side::Entry(id)))
            .collect()
    }

    /// The entries that [`Event::swap`] can move, for each round that has a draw of its own.
    pub(crate) fn movable(&self) -> Vec<Vec<Id>> {
        let entries = |draw: &Draw| draw.sides.iter().filter_map(|side| side.entry()).collect();
        self.draws.iter().map(entries).collect()
    }
}

/// 1–8, 4–5, 2–7, 3–6 for eight, but counted from 0.
fn bracket_order(size: u32) -> Vec<u32> {
    match size {
        0 | 1 => vec![0],
        _ => bracket_order(size / 2).into_iter().flat_map(|seed| [seed, size - 1 - seed]).collect(),
    }
}

/// One round of an even number by the circle method: the last stays, and the rest turn.
fn circle_order(size: u32, round: u32) -> Vec<u32> {
    let last = size - 1;
    let across = |step| [(round + step) % last, (round + last - step) % last];
    [round, last].into_iter().chain((1..size / 2).flat_map(across)).collect()
}

impl EventTally {
    /// Puts the next round's sides in the order that was chosen, if that still fits, or the `usual`.
    fn draw(
        &self,
        event: &Event,
        stage: &mut StageTally,
        sides: &[Side],
        usual: Vec<u32>,
    ) -> Vec<Side> {
        let fits = |order: &&Vec<u32>| {
            order.len() == usual.len() && usual.iter().all(|place| order.contains(place))
        };
        let chosen = event.plan.draws.get(&(self.stages.len(), stage.draws.len())).filter(fits);
        let order = chosen.cloned().unwrap_or(usual);
        let sides: Vec<Side> = order.iter().map(|&place| sides[place as usize]).collect();
        stage.draws.push(Draw { sides: sides.clone(), order });
        sides
    }

    /// Adds a match to the stage, and its pins to both entries. Returns who goes on.
    fn play(
        &mut self,
        event: &Event,
        stage: &mut StageTally,
        round: usize,
        sides: [Side; 2],
    ) -> Side {
        let index = self.stages.len();
        let format = &event.plan.stages[index].format;
        let number = match format.is_knock_out() {
            _ if sides.contains(&Side::Bye) => 0,
            true => 1 + stage.matches.iter().map(|earlier| earlier.number).max().unwrap_or(0),
            false => 1 + round,
        };
        let (games, outcome) = (format.games_of(round), MatchOutcome::Open);
        let mut played =
            Match { round, number, sides, games, pins: [None; 2], outcome, sheet: None };
        match sides {
            [Side::Entry(one), Side::Entry(other)] => {
                self.score_match(event, stage, &mut played, [one, other])
            }
            _ => stage.is_bowled &= number == 0,
        }
        let winner = played.winner();
        stage.matches.push(played);
        winner
    }

    fn score_match(
        &mut self,
        event: &Event,
        stage: &mut StageTally,
        played: &mut Match,
        ids: [Id; 2],
    ) {
        let (index, round) = (self.stages.len(), played.round);
        let is_knock_out = self.formats[index].is_knock_out();
        let sheet = event.match_sheet_id(index, round, ids);
        if let Some(sheet) = event.sheets.get(&sheet.0) {
            self.take_sheet(event, sheet, &ids, played.games.clone());
        }
        let totals = ids.map(|id| self.count(id, played.games.clone()));
        let mut has_left = [false; 2];
        for line in &mut stage.standings {
            if let Some(side) = ids.iter().position(|&id| id == line.id) {
                (line.games, line.pins) =
                    (line.games + totals[side].games, line.pins + totals[side].pins);
                has_left[side] = line.is_withdrawn && !totals[side].is_whole;
            }
        }
        // In a round robin the pins count, so even an opponent who has left must be bowled against.
        let is_waiting = (0..2).any(|side| !totals[side].is_whole && !has_left[side])
            && !(is_knock_out && has_left.contains(&true));
        played.sheet = Some(sheet);
        played.pins = totals.map(|total| (total.games > 0).then_some(total.pins));
        played.outcome = match (has_left, totals[0].pins.cmp(&totals[1].pins)) {
            _ if is_waiting => MatchOutcome::Open,
            ([true, true], _) if !is_knock_out => MatchOutcome::Open,
            ([_, true], _) | ([false, false], Ordering::Greater) => MatchOutcome::Won(ids[0]),
            ([true, false], _) | (_, Ordering::Less) => MatchOutcome::Won(ids[1]),
            _ => event
                .plan
                .roll_off_winner(index, Some(round), &ids)
                .map_or(MatchOutcome::Tied, MatchOutcome::Won),
        };
        let is_tied = is_knock_out && played.outcome == MatchOutcome::Tied;
        if is_tied {
            let decides = format!("match {}", played.number);
            stage.ties.push(Tie { stage: index, round: Some(round), entries: ids.into(), decides });
        }
        stage.is_bowled &= !is_waiting && !is_tied;
    }

    pub(super) fn round_robin(
        &mut self,
        event: &Event,
        stage: &mut StageTally,
        bonus: u32,
        has_position_round: bool,
    ) {
        let size = stage.field.len().max(2).next_multiple_of(2);
        for round in 0..size - 1 + usize::from(has_position_round) {
            let is_pinned = event.plan.draws.contains_key(&(self.stages.len(), round));
            let sides = if round < size - 1 {
                self.draw(event, stage, &stage.seeds(size), circle_order(size as u32, round as u32))
            } else if stage.is_bowled || is_pinned {
                let mut places: Vec<u32> = (0..size as u32).collect();
                places.sort_by_key(|&seed| {
                    Reverse(stage.standings.get(seed as usize).map(|line| line.pins))
                });
                self.draw(event, stage, &stage.seeds(size), places)
            } else {
                (1..=stage.field.len()).map(Side::Placed).collect()
            };
            for &pair in sides.as_chunks::<2>().0 {
                self.play(event, stage, round, pair);
                let Some(played) = stage.matches.last() else { continue };
                for line in stage.standings.iter_mut().filter(|line| played.has(line.id)) {
                    line.pins += match played.outcome {
                        MatchOutcome::Won(winner) if winner == line.id => bonus,
                        MatchOutcome::Tied => bonus / 2,
                        _ => 0,
                    };
                }
            }
        }
    }

    pub(super) fn stepladder(
        &mut self,
        event: &Event,
        stage: &mut StageTally,
        has_second_chance: bool,
    ) {
        let size = stage.field.len();
        let seeds = self.draw(event, stage, &stage.seeds(size), (0..size as u32).collect());
        let Some((&(mut climber), above)) = seeds.split_last() else { return };
        for (round, &seed) in above.iter().rev().enumerate() {
            climber = self.play(event, stage, round, [seed, climber]);
        }
        if has_second_chance && climber.entry().is_some() && climber != seeds[0] {
            self.play(event, stage, size - 1, [seeds[0], climber]);
        }
    }

    pub(super) fn bracket(&mut self, event: &Event, stage: &mut StageTally) {
        let size = stage.field.len().next_power_of_two();
        let (mut sides, mut usual) = (stage.seeds(size), bracket_order(size as u32));
        for round in 0..size.ilog2() as usize {
            let drawn = self.draw(event, stage, &sides, usual);
            let pairs = drawn.as_chunks::<2>().0.iter();
            sides = pairs.map(|&pair| self.play(event, stage, round, pair)).collect();
            usual = (0..sides.len() as u32).collect();
        }
    }
}
