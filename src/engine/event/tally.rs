//! Everything that follows from an event's scores, stage by stage.

use super::matches::{Draw, Match};
use super::ranking::{self, Standing, Tie};
use super::{Bowler, Event, EventEntry, Format, Handicap, Id, Settings, Slot};
use crate::engine::season::Score;
use crate::engine::series::SeriesId;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::Range;

/// Something that keeps the lists from being the whole truth. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// These bowlers have no average, and so no handicap.
    NoAverage(Vec<String>),
    /// This stage was started with another field, or other seeds, than the named ones that are due.
    OtherField(usize, Vec<String>),
    /// These bowlers have typed scores in a stage or a match that they are no longer in.
    Uncounted(Vec<String>),
    /// A sheet has scores that count for nothing, for this cause.
    Sheet(SeriesId, String),
    /// The sheet of these bowlers is for a match or a stage that the event no longer has.
    OldDraw(SeriesId, Vec<String>),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoAverage(names) => {
                write!(f, "No average, and so no handicap: {}.", names.join(", "))
            }
            Self::OtherField(stage, names) => write!(
                f,
                "The scores now give stage {} another cut than the one being bowled. No score was \
                 deleted. It should have: {}.",
                stage + 1,
                names.join(", ")
            ),
            Self::Uncounted(names) => write!(
                f,
                "Scores are kept but not counted for a stage or match that these are not in: {}.",
                names.join(", ")
            ),
            Self::Sheet(_, cause) => f.write_str(cause),
            Self::OldDraw(_, names) => write!(
                f,
                "The sheet of {} is from an old draw, and is not counted.",
                names.join(", ")
            ),
        }
    }
}

/// How a stage that was started stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StageTally {
    /// Who is in it, best seed first.
    pub field: Vec<Id>,
    /// Its list, best first.
    pub standings: Vec<Standing>,
    /// Its matches and byes, round by round.
    pub matches: Vec<Match>,
    /// The ties that wait for a roll-off.
    pub ties: Vec<Tie>,
    /// Whether it has any score.
    pub is_begun: bool,
    /// Whether no score is waited for.
    pub is_bowled: bool,
    /// Who makes the cut to the next stage, best first, once that is decided.
    pub qualifiers: Option<Vec<Id>>,
    pub(super) draws: Vec<Draw>,
}

/// An event's lists, matches and champion.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EventTally {
    /// The stages that were started. There is always the first.
    pub stages: Vec<StageTally>,
    /// What the organiser should know.
    pub faults: Vec<Fault>,
    pub(super) settings: Settings,
    pub(super) formats: Vec<Format>,
    pub(super) entries: BTreeMap<Id, EventEntry>,
    pub(super) bowlers: BTreeMap<Id, Bowler>,
    /// The typed scores, and else those of the sheets.
    pub(super) scores: BTreeMap<Slot, Score>,
    /// The scores of the sheets, each with its sheet and the index of its game there.
    pub(super) bowled: BTreeMap<Slot, (Score, SeriesId, usize)>,
    pub(super) counted: BTreeSet<Slot>,
}

/// What an entry has bowled in some games.
#[derive(Clone, Copy, Default)]
pub(super) struct Total {
    pub games: u32,
    pub pins: u32,
    /// Whether each of its bowlers has each game.
    pub is_whole: bool,
}

impl EventTally {
    pub(super) fn of(event: &Event) -> Self {
        let (plan, entries) = (&event.plan, event.plan.entries());
        let everyone: Vec<Id> = entries.iter().map(|entry| entry.id).collect();
        let mut tally = Self {
            settings: plan.settings.clone(),
            formats: plan.stages.iter().map(|stage| stage.format.clone()).collect(),
            entries: entries.into_iter().map(|entry| (entry.id, entry)).collect(),
            bowlers: plan.bowlers.iter().map(|bowler| (bowler.id, bowler.clone())).collect(),
            scores: plan.scores.clone(),
            ..Self::default()
        };
        let later = (1..plan.stages.len()).map_while(|stage| plan.fields.get(&stage).cloned());
        for field in std::iter::once(everyone).chain(later) {
            let stage = tally.next_stage(event, field);
            tally.stages.push(stage);
        }
        tally.find_faults(event);
        tally
    }

    fn next_stage(&mut self, event: &Event, field: Vec<Id>) -> StageTally {
        let (plan, index) = (&event.plan, self.stages.len());
        let format = &plan.stages[index].format;
        let before = self.stages.last().filter(|_| format.carries());
        let carried: BTreeMap<Id, &Standing> =
            before.iter().flat_map(|stage| &stage.standings).map(|line| (line.id, line)).collect();
        let start = |&id: &Id| {
            let (games, pins) = carried.get(&id).map_or((0, 0), |line| (line.games, line.pins));
            let is_withdrawn = plan.has_withdrawn(id, index);
            Standing { games, pins, is_withdrawn, ..self.blank_standing(id) }
        };
        let standings = field.iter().map(start).collect();
        let mut stage = StageTally { field, standings, is_bowled: true, ..StageTally::default() };
        match *format {
            Format::TotalPins { games, .. } => self.total_pins(event, &mut stage, games as usize),
            Format::RoundRobin { bonus, has_position_round } => {
                self.round_robin(event, &mut stage, bonus, has_position_round)
            }
            Format::Stepladder { has_second_chance } => {
                self.stepladder(event, &mut stage, has_second_chance)
            }
            Format::Bracket { .. } => self.bracket(event, &mut stage),
        }
        stage.is_begun = self.counted.last().is_some_and(|slot| slot.stage == index);
        stage.is_bowled &= stage.is_begun || !stage.matches.is_empty();
        stage.is_bowled |= plan.ended.contains(&index) || plan.fields.contains_key(&(index + 1));

        let key = |(seed, line): (usize, Standing)| match format.is_knock_out() {
            true => (stage.exit_of(line.id, seed), line),
            false => ((0, line.pins), line),
        };
        let lines = stage.standings.iter().cloned().enumerate().map(key).collect();
        stage.standings = ranking::ranked(lines, |tied| plan.roll_off_winner(index, None, tied));
        let next = plan.stages.get(index + 1);
        if stage.is_bowled {
            stage.ties.extend(ranking::ties(index, &stage.standings, next));
        }
        if let Some(cut) = next.map(|next| next.cut as usize) {
            if stage.is_begun && !format.is_knock_out() {
                ranking::mark_cut(&mut stage.standings, cut);
            }
            let best = ranking::still_in(&stage.standings).into_iter().take(cut).collect();
            stage.qualifiers = (stage.is_bowled && stage.ties.is_empty()).then_some(best);
        }
        stage
    }

    fn total_pins(&mut self, event: &Event, stage: &mut StageTally, games: usize) {
        let index = self.stages.len();
        let lanes = event.sheets.values().filter(|sheet| sheet.lane.is_some());
        for sheet in lanes.filter(|sheet| sheet.stage == index) {
            self.take_sheet(event, sheet, &stage.field, 0..games);
        }
        for line in &mut stage.standings {
            let total = self.count(line.id, 0..games);
            (line.games, line.pins) = (line.games + total.games, line.pins + total.pins);
            stage.is_bowled &= total.is_whole || line.is_withdrawn;
        }
    }

    /// Counts an entry's games in the stage that is being worked out.
    pub(super) fn count(&mut self, entry: Id, games: Range<usize>) -> Total {
        let (stage, mut total) = (self.stages.len(), Total { is_whole: true, ..Total::default() });
        for game in games {
            let mut has_score = false;
            for &bowler in &self.entries[&entry].bowlers {
                let slot = Slot { stage, bowler, game };
                match self.pins(slot) {
                    Some(pins) => {
                        self.counted.insert(slot);
                        (total.pins, has_score) = (total.pins + pins, true);
                    }
                    None => total.is_whole = false,
                }
            }
            total.games += u32::from(has_score);
        }
        total
    }

    pub(super) fn blank_standing(&self, id: Id) -> Standing {
        let (name, to_cut) = (self.name(id).into(), None);
        let (is_last_in, is_withdrawn) = (false, false);
        Standing { id, name, rank: 0, games: 0, pins: 0, to_cut, is_last_in, is_withdrawn }
    }

    fn find_faults(&mut self, event: &Event) {
        let mut faults = Vec::new();
        let lacking = event.plan.bowlers.iter().filter(|bowler| bowler.average.is_none());
        let lacking = self.names(lacking.map(|bowler| bowler.id));
        if self.settings.handicap == Handicap::FromAverages && !lacking.is_empty() {
            faults.push(Fault::NoAverage(lacking));
        }
        for stage in 1..self.stages.len() {
            let due = self.other_field(stage).map(|due| self.names(due.iter().copied()));
            faults.extend(due.map(|names| Fault::OtherField(stage, names)));
        }
        let uncounted = event.plan.scores.keys().filter(|slot| !self.counts(**slot));
        let uncounted = self.names(BTreeSet::from_iter(uncounted.map(|slot| slot.bowler)));
        if !uncounted.is_empty() {
            faults.push(Fault::Uncounted(uncounted));
        }
        faults.extend(self.stray_sheets(event));
        self.faults.extend(faults);
    }

    /// Who should be in a later stage that was started, where that is not who is.
    pub(super) fn other_field(&self, stage: usize) -> Option<&Vec<Id>> {
        let (due, field) = (self.stages[stage - 1].qualifiers.as_ref()?, &self.stages[stage].field);
        let is_same = match self.formats[stage].is_knock_out() {
            true => due == field,
            false => BTreeSet::from_iter(due) == BTreeSet::from_iter(field),
        };
        (!is_same).then_some(due)
    }

    /// The name of an entry or a bowler; empty for an unknown id.
    pub fn name(&self, id: Id) -> &str {
        let entry = self.entries.get(&id).map(|entry| &entry.name);
        entry.or(self.bowlers.get(&id).map(|bowler| &bowler.name)).map_or("", String::as_str)
    }

    /// The names of several.
    pub fn names(&self, ids: impl IntoIterator<Item = Id>) -> Vec<String> {
        ids.into_iter().map(|id| self.name(id).into()).collect()
    }

    /// An entry's bowlers, in order.
    pub fn bowlers_of(&self, entry: Id) -> &[Id] {
        self.entries.get(&entry).map_or(&[], |entry| &entry.bowlers)
    }

    /// What was typed for a game, or else what its sheet has.
    pub fn score(&self, slot: Slot) -> Option<Score> {
        self.scores.get(&slot).copied()
    }

    /// What a sheet has for a game, even where a score was typed over it.
    pub(crate) fn on_sheet(&self, slot: Slot) -> Option<Score> {
        self.bowled.get(&slot).map(|&(score, ..)| score)
    }

    /// Whether a game has a score that is part of some list.
    pub fn counts(&self, slot: Slot) -> bool {
        self.counted.contains(&slot)
    }

    /// The average that a game's handicap comes from.
    pub(super) fn average(&self, slot: Slot) -> Option<u32> {
        if self.settings.handicap != Handicap::FromFirstGame {
            return self.bowlers.get(&slot.bowler)?.average;
        }
        let first = Slot { stage: 0, game: 0, ..slot };
        let end = Slot { game: usize::MAX, ..first }.min(slot);
        self.scores.range(first..end).find_map(|(_, score)| score.counted())
    }

    /// The handicap that a game gets, if any.
    pub fn handicap(&self, slot: Slot) -> Option<u32> {
        let Settings { handicap, league, .. } = self.settings;
        let average = match (handicap, self.score(slot)) {
            (Handicap::Scratch, _) => None,
            (Handicap::FromFirstGame, _) if (slot.stage, slot.game) == (0, 0) => None,
            (_, Some(Score::Vacant(given))) => given.or(Some(league.vacancy_score)),
            _ => self.average(slot),
        };
        average.map(|average| league.handicap(average))
    }

    /// What a game counts, with its handicap.
    pub fn pins(&self, slot: Slot) -> Option<u32> {
        let league = self.settings.league;
        let scratch = match self.score(slot)? {
            Score::Absent(None) => {
                self.average(slot).unwrap_or(0).saturating_sub(league.absent_penalty)
            }
            Score::Vacant(None) => league.vacancy_score,
            score => score.number().unwrap_or(0),
        };
        Some(scratch + self.handicap(slot).unwrap_or(0))
    }
}
