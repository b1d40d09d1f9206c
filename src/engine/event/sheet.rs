//! A lane's or a match's games as an ordinary [`Series`], and back.

use super::{Event, EventError, EventPlan, EventTally, Fault, Handicap, Id, Match, Slot};
use crate::engine::game::{Game, Scoring};
use crate::engine::ids::Seed;
use crate::engine::limits::MAX_GAMES;
use crate::engine::season::{Score, tidy};
use crate::engine::series::{
    Entrant, Fixture, Heading, Line, Player, PlayerId, Presence, Seat, Series, SeriesId, Sheet,
    name_key,
};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// What an event reads from a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SheetScores {
    id: SeriesId,
    pub stage: usize,
    /// `None` for a match's.
    pub lane: Option<u32>,
    /// Those who have a score.
    players: Vec<SheetPlayer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct SheetPlayer {
    id: PlayerId,
    name: String,
    scores: Vec<(usize, Score)>,
}

/// `None` for a line that is still being bowled, or was never begun.
fn score_of(series: &Series, game: usize, player: PlayerId) -> Option<Score> {
    let sheet = &series.games()[game];
    let index =
        sheet.line_of(player).filter(|_| sheet.is_played() && sheet.scoring != Scoring::Baker)?;
    let (seat, line) = (&sheet.lineup[index], &sheet.lines[index]);
    match seat.presence {
        Presence::Vacant => Some(Score::Vacant(seat.given)),
        Presence::Absent if !line.is_begun() => Some(Score::Absent(seat.given)),
        Presence::Absent => Some(Score::Incomplete(series.board(game)?.lines[index].scratch)),
        _ if line.is_finished() => Some(Score::Pins(line.score())),
        Presence::Bowling if !sheet.ended => None,
        _ => line.is_begun().then(|| Score::Incomplete(line.score())),
    }
}

/// Finds the bowler whom a sheet means: by name, since the lane may have added them, and else by
/// id, since they may have been renamed.
fn finder(plan: &EventPlan) -> impl Fn(PlayerId, &str) -> Option<Id> {
    move |player, name| {
        let by_id = plan.bowler(Id(plan.aliases.lowest(player.0)));
        let by_name = || {
            let key = name_key(&tidy(name));
            plan.bowlers.iter().find(|bowler| name_key(&bowler.name) == key)
        };
        by_id
            .filter(|bowler| bowler.name == name)
            .or_else(by_name)
            .or(by_id)
            .map(|bowler| bowler.id)
    }
}

impl Event {
    /// The same on every device, so however often a sheet is opened or sent, its copies are one.
    fn sheet_id(&self, what: &str) -> SeriesId {
        SeriesId(self.id.number() >> 16 << 40 | Seed(self.id.number()).hash(what) >> 24)
    }

    pub(super) fn match_sheet_id(
        &self,
        stage: usize,
        round: usize,
        [one, other]: [Id; 2],
    ) -> SeriesId {
        self.sheet_id(&format!("{stage} match {round} {} {}", one.min(other).0, one.max(other).0))
    }

    /// Reads a sheet's scores, in place of what it read before. Returns whether it is the event's.
    pub fn follow(&mut self, series: &Series) -> bool {
        let fixture = series.heading().fixture.as_ref().filter(|_| self.id.has_sheet(series));
        let Some((stage, lane)) =
            fixture.and_then(|fixture| Some((fixture.stage()?, fixture.lane)))
        else {
            return false;
        };
        let player = |&Player { id, ref name, .. }: &Player| {
            let score = |game| Some((game, score_of(series, game, id)?));
            let scores: Vec<_> = (0..series.games().len()).filter_map(score).collect();
            (!scores.is_empty()).then(|| SheetPlayer { id, name: name.clone(), scores })
        };
        let (id, players) =
            (series.id(), series.heading().players.iter().filter_map(player).collect());
        self.sheets.insert(id.0, SheetScores { id, stage, lane, players });
        true
    }

    /// A new sheet for a lane in a stage of total pins.
    pub fn lane_sheet(
        &self,
        tally: &EventTally,
        stage: usize,
        lane: u32,
    ) -> Result<Series, EventError> {
        let field = &tally.stages.get(stage).ok_or(EventError::NotInEvent)?.field;
        let is_there = |id: &Id| {
            self.plan.lanes.get(id) == Some(&lane) && !self.plan.has_withdrawn(*id, stage)
        };
        let entries: Vec<Id> = field.iter().copied().filter(is_there).collect();
        let id = self.sheet_id(&format!("{stage} lane {lane}"));
        self.new_sheet(tally, id, &entries, (stage, 0..tally.formats[stage].slots()), Some(lane))
    }

    /// A new sheet for a match whose sides are known.
    pub fn match_sheet(
        &self,
        tally: &EventTally,
        stage: usize,
        played: &Match,
    ) -> Result<Series, EventError> {
        let entries: Vec<Id> = played.sides.iter().filter_map(|side| side.entry()).collect();
        let id = played.sheet.ok_or(EventError::NotInEvent)?;
        self.new_sheet(tally, id, &entries, (stage, played.games.clone()), None)
    }

    fn new_sheet(
        &self,
        tally: &EventTally,
        id: SeriesId,
        entries: &[Id],
        (stage, games): (usize, Range<usize>),
        lane: Option<u32>,
    ) -> Result<Series, EventError> {
        let settings = &self.plan.settings;
        let bowlers: Vec<Id> =
            entries.iter().flat_map(|&entry| tally.bowlers_of(entry)).copied().collect();
        let entrant = |id: &Id| {
            let (bowler, slot) =
                (&tally.bowlers[id], Slot { stage, bowler: *id, game: games.start });
            Entrant {
                team: bowler.team.map_or("", |team| tally.name(team)).into(),
                average: tally.average(slot).filter(|_| settings.handicap != Handicap::Scratch),
                no_tap: bowler.no_tap.unwrap_or(settings.no_tap),
                ..Entrant::named(&bowler.name)
            }
        };
        let entrants: Vec<Entrant> = bowlers.iter().map(entrant).collect();
        let mut series =
            Series::new(id, settings.date, Scoring::Standard, settings.league, &entrants)?;
        let players = series.heading.players.iter().map(|player| player.id.0);
        let ids: BTreeMap<u32, Id> = players.zip(bowlers).collect();
        series.change_ids(|id| ids.get(&id.0).map_or(id, |bowler| PlayerId(bowler.0)));
        series.heading.fixture = Some(Fixture::of_event(self.id, &settings.name, stage, lane));
        Ok(series)
    }

    /// The same event with its sheets' scores as typed ones, for a file or a link.
    pub fn with_totals(&self) -> Self {
        let plan = EventPlan { scores: self.tally().scores, ..self.plan.clone() };
        Self { id: self.id, plan, sheets: BTreeMap::new() }
    }

    /// The games that were typed, for statistics: a series for each bowler and stage.
    pub(crate) fn typed_series(&self, tally: &EventTally) -> Vec<Series> {
        let is_typed = |(slot, score): (&Slot, &Score)| {
            Some((*slot, score.counted().filter(|_| tally.on_sheet(*slot) != Some(*score))?))
        };
        let games: Vec<(Slot, u32)> = self.plan.scores.iter().filter_map(is_typed).collect();
        let settings = &self.plan.settings;
        let series = |games: &[(Slot, u32)]| {
            let (first, player) = (games[0].0, PlayerId(0));
            let bowler = &tally.bowlers[&first.bowler];
            let seat =
                Seat { no_tap: bowler.no_tap.unwrap_or(settings.no_tap), ..Seat::new(player) };
            let sheet = |&(_, pins): &(Slot, u32)| Sheet {
                lines: vec![Line { total: Some(pins), ..Line::new(Game::new()) }],
                ..Sheet::new(Scoring::Standard, vec![seat.clone()])
            };
            let heading = Heading {
                date: settings.date,
                players: vec![Player::new(player, &bowler.name)],
                fixture: Some(Fixture::of_event(self.id, &settings.name, first.stage, None)),
                ..Heading::default()
            };
            let id =
                self.sheet_id(&format!("{} typed {} {}", first.stage, first.bowler.0, first.game));
            Series::from_parts(id, heading, games.iter().map(sheet).collect(), Vec::new()).ok()
        };
        let stages = games.chunk_by(|(one, _), (other, _)| {
            (one.stage, one.bowler) == (other.stage, other.bowler)
        });
        stages.flat_map(|games| games.chunks(MAX_GAMES)).filter_map(series).collect()
    }

    /// Makes a copy of one of the event's sheets fit for statistics: it gets the event's names, and
    /// loses the games that were typed over.
    pub(crate) fn correct_sheet(&self, tally: &EventTally, series: &mut Series) {
        let find = finder(&self.plan);
        for player in series.heading.players.clone() {
            let Some(bowler) = find(player.id, &player.name) else { continue };
            let stage = self.sheets.get(&series.id().0).map_or(0, |sheet| sheet.stage);
            let slots = Slot { stage, bowler, game: 0 }..Slot { stage, bowler, game: usize::MAX };
            for (&slot, &(score, sheet, game)) in tally.bowled.range(slots) {
                if sheet == series.id() && tally.score(slot) != Some(score) {
                    let sheet = &mut series.games[game];
                    if let Some(line) = sheet.line_of(player.id) {
                        sheet.lines[line] = Line::new(Game::with_scoring(sheet.scoring));
                    }
                }
            }
            _ = series.respell(&player.name, tally.name(bowler));
        }
    }
}

impl EventTally {
    /// Takes a sheet's scores as these games of these entries, in the stage that is being worked out.
    pub(super) fn take_sheet(
        &mut self,
        event: &Event,
        sheet: &SheetScores,
        entries: &[Id],
        games: Range<usize>,
    ) {
        let (stage, find) = (self.stages.len(), finder(&event.plan));
        let place = sheet.lane.map_or("a match".into(), |lane| format!("lane {lane}"));
        let mut causes = Vec::new();
        for SheetPlayer { id, name, scores } in &sheet.players {
            let is_in = |id: &Id| entries.contains(&self.bowlers[id].team.unwrap_or(*id));
            let Some(bowler) = find(*id, name).filter(is_in) else {
                causes.push(format!(
                    "{name} is on the sheet of {place} but not entered there, and is not counted."
                ));
                continue;
            };
            for &(index, score) in scores.iter().filter(|(index, _)| *index < games.len()) {
                let slot = Slot { stage, bowler, game: games.start + index };
                let kept = self.bowled.entry(slot).or_insert((score, sheet.id, index));
                // Someone who has changed lanes may be marked absent on the old one.
                if score.is_bowled() && !kept.0.is_bowled() {
                    *kept = (score, sheet.id, index);
                }
                if !event.plan.scores.contains_key(&slot) {
                    self.scores.insert(slot, kept.0);
                    if score.is_bowled() && score != kept.0 {
                        let (game, counted) = (index + 1, kept.0);
                        causes.push(format!(
                            "{name}’s game {game} is {score} on {place} and {counted} on another sheet. Type the right one."
                        ));
                    }
                }
            }
        }
        self.faults.extend(causes.into_iter().map(|cause| Fault::Sheet(sheet.id, cause)));
    }

    /// The sheets with scores that no lane and no match has now.
    pub(super) fn stray_sheets(&self, event: &Event) -> Vec<Fault> {
        let matches = self.stages.iter().flat_map(|stage| &stage.matches);
        let drawn: BTreeSet<u64> = matches.filter_map(|played| Some(played.sheet?.0)).collect();
        let is_stray = |sheet: &&SheetScores| match sheet.lane {
            _ if sheet.players.is_empty() => false,
            Some(_) => sheet.stage >= self.stages.len() || self.formats[sheet.stage].has_matches(),
            None => !drawn.contains(&sheet.id.0),
        };
        let fault = |sheet: &SheetScores| {
            Fault::OldDraw(
                sheet.id,
                sheet.players.iter().map(|player| player.name.clone()).collect(),
            )
        };
        event.sheets.values().filter(is_stray).map(fault).collect()
    }
}

/// A typed score that a sheet contradicts. The typed one counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overlap {
    /// The game.
    pub slot: Slot,
    /// What was typed.
    pub typed: Score,
    /// What the sheet has.
    pub bowled: Score,
    /// The sheet.
    pub sheet: SeriesId,
}

impl EventTally {
    /// The scores that were taken from a sheet, for each of its bowlers in the order of their names.
    pub(crate) fn games_on(&self, sheet: SeriesId) -> Vec<(&str, Vec<Score>)> {
        let mut games = BTreeMap::<&str, Vec<Score>>::new();
        for (slot, &(score, ..)) in self.bowled.iter().filter(|(_, bowled)| bowled.1 == sheet) {
            games.entry(self.name(slot.bowler)).or_default().push(score);
        }
        games.into_iter().collect()
    }

    /// The typed scores that sheets contradict.
    pub fn overlaps(&self) -> Vec<Overlap> {
        let overlap = |(&slot, &(bowled, sheet, _)): (&Slot, &(Score, SeriesId, usize))| {
            let typed = self.score(slot).filter(|&typed| typed != bowled)?;
            Some(Overlap { slot, typed, bowled, sheet })
        };
        self.bowled.iter().filter_map(overlap).collect()
    }
}
