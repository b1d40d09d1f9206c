//! Runs an event by names, as its organiser does.
#![allow(dead_code)] // Each test program uses its own part.

use tenpin::engine::event::{Event, EventId, EventPlan, Format, Id, Slot, Stage, Standing};
use tenpin::engine::season::{Roster, Score};
use tenpin::format::event::EventFile;
use tenpin::format::import::Grid;
use tenpin::format::{Pace, at_once};

pub const LADDER: Format = Format::Stepladder { has_second_chance: false };

#[derive(Clone)]
pub struct Organiser(pub Event);

pub fn pins(games: u32) -> Format {
    Format::TotalPins { games, carries: true }
}

pub fn file(text: &str) -> EventFile {
    EventFile::read(&at_once(Grid::of_text(text, &Pace::default())).unwrap()).unwrap()
}

/// `1 Ann 432, 2 Ben 400`.
pub fn in_words(standings: &[Standing]) -> String {
    let line = |line: &Standing| format!("{} {} {}", line.rank, line.name, line.pins);
    Vec::from_iter(standings.iter().map(line)).join(", ")
}

impl Organiser {
    /// Each stage with its cut, which is 0 for the first.
    pub fn of(entries: &str, stages: &[(u32, Format)]) -> Self {
        let (mut plan, (roster, unread)) =
            (EventPlan::new("Party", 1), Roster::read_entries(entries));
        assert_eq!(unread, []);
        plan.enter_all(&roster).unwrap();
        plan.seat_newcomers();
        plan.stages = stages.iter().map(|(cut, format)| Stage::new(*cut, format.clone())).collect();
        Self(Event::new(EventId::new(0xabcdef1234), plan).unwrap())
    }

    pub fn change(&mut self, change: impl FnOnce(&mut EventPlan)) -> &mut Self {
        let change = |plan: &mut EventPlan| {
            change(plan);
            Ok(())
        };
        self.0.change(change).unwrap();
        self
    }

    pub fn id(&self, name: &str) -> Id {
        let plan = self.0.plan();
        let team = plan.teams.iter().find(|(_, team)| *team == name).map(|(id, _)| *id);
        team.unwrap_or_else(|| plan.bowlers.iter().find(|bowler| bowler.name == name).unwrap().id)
    }

    pub fn score(&mut self, stage: usize, name: &str, game: usize, score: &str) -> &mut Self {
        let slot = Slot { stage, bowler: self.id(name), game };
        self.0.set_score(slot, Score::read(score).unwrap()).unwrap();
        self
    }

    /// Types `Ann 190 170, Ben 140` into the stage that is being bowled, from one of its games on.
    pub fn types(&mut self, first: usize, scores: &str) -> &mut Self {
        let stage = self.0.tally().current_stage();
        for (name, scores) in scores.split(", ").filter_map(|row| row.split_once(' ')) {
            scores
                .split(' ')
                .zip(first..)
                .for_each(|(score, game)| _ = self.score(stage, name, game, score));
        }
        self
    }

    pub fn starts(&mut self, stage: usize) -> &mut Self {
        self.0.start_stage(stage).unwrap();
        self
    }

    pub fn ties(&self) -> Vec<String> {
        let tally = self.0.tally();
        let ties = tally.stages.iter().flat_map(|stage| &stage.ties);
        ties.map(|tie| format!("{}: {}", tie.decides, tally.names(tie.entries.clone()).join(" ")))
            .collect()
    }

    pub fn wins_roll_off(&mut self, name: &str) -> &mut Self {
        let ties = self.0.tally().stages.into_iter().flat_map(|stage| stage.ties);
        let id = self.id(name);
        self.0
            .roll_off(&Vec::from_iter(ties.filter(|tie| tie.entries.contains(&id)))[0], id)
            .unwrap();
        self
    }

    pub fn list(&self, stage: usize) -> String {
        in_words(&self.0.tally().stages[stage].standings)
    }

    pub fn champion(&self) -> Option<String> {
        self.0.tally().champion().map(|champion| champion.name.clone())
    }

    pub fn faults(&self) -> Vec<String> {
        self.0.tally().faults.iter().map(ToString::to_string).collect()
    }

    /// Makes two entries meet in a round, unless they do.
    pub fn pairs(&mut self, stage: usize, round: usize, [one, other]: [Id; 2]) {
        let matches = self.0.tally().stages.swap_remove(stage).matches;
        let played =
            matches.iter().find(|played| played.round == round && played.has(one)).unwrap();
        let opponent = played.sides.iter().filter_map(|side| side.entry()).find(|&id| id != one);
        if opponent != Some(other) {
            self.0.swap(stage, round, [opponent.unwrap(), other]).unwrap();
        }
    }
}
