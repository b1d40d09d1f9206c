//! What people enter into an event, and its checks.

use super::{EventError, Format, MAX_BOWLERS, MAX_STAGES, MAX_TEAM, Stage};
use crate::engine::date::Date;
use crate::engine::error::BowlingError;
use crate::engine::game::NoTap;
use crate::engine::ids::{Aliases, Seed};
use crate::engine::limits::Figure;
use crate::engine::season::{MAX_LANE, Roster, Score, SeasonError, tidy};
use crate::engine::series::{League, check_name, name_key};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// Tells an event's bowlers and teams apart. A bowler with no team is an entry under their own id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u32);

/// One game of one bowler. Stages and games count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot {
    /// The stage.
    pub stage: usize,
    /// The bowler.
    pub bowler: Id,
    /// The game within the stage; for a match, one of its [`games`](super::Match::games).
    pub game: usize,
}

/// Where handicaps come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Handicap {
    /// There are none.
    #[default]
    Scratch,
    /// From the average that was typed beside the name.
    FromAverages,
    /// From a bowler's first game, for the games after it.
    FromFirstGame,
}

impl Handicap {
    /// All of them.
    pub const ALL: [Self; 3] = [Self::Scratch, Self::FromAverages, Self::FromFirstGame];

    /// What a form calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Scratch => "Scratch",
            Self::FromAverages => "From averages",
            Self::FromFirstGame => "From game 1",
        }
    }
}

/// What holds for a whole event.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Its name.
    pub name: String,
    /// The day on which its games count in statistics.
    pub date: Option<Date>,
    /// Where handicaps come from.
    pub handicap: Handicap,
    /// The handicap's basis and percent, and what an absence or a vacancy scores.
    pub league: League,
    /// The no-tap of everyone who has none of their own.
    pub no_tap: NoTap,
    /// How many lanes it has.
    pub lanes: u32,
    /// The number of the first of them.
    pub first_lane: u32,
}

/// Someone who bowls in an event.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bowler {
    /// Their id.
    pub id: Id,
    /// Their name, unique in the event whatever its case.
    pub name: String,
    /// Their team.
    pub team: Option<Id>,
    /// The average that they bring.
    pub average: Option<u32>,
    /// Their own no-tap.
    pub no_tap: Option<NoTap>,
    /// Bowlers are in the order of this number, so that a newcomer changes nobody else.
    pub(crate) position: u32,
}

/// A bowler or a team, as it takes part.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EventEntry {
    /// The id of the team, or of the lone bowler.
    pub id: Id,
    /// Its name.
    pub name: String,
    /// Its bowlers, in order.
    pub bowlers: Vec<Id>,
}

/// Who won a roll-off, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RollOff {
    /// The stage.
    pub stage: usize,
    /// The round of the match; `None` for a tie in the stage's list.
    pub round: Option<usize>,
    /// The entry that won.
    pub winner: Id,
}

/// All that is stored of an event. An [`Event`](super::Event) checks it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EventPlan {
    /// The settings.
    pub settings: Settings,
    /// The stages. Where the first has matches, the order of the bowlers gives its seeds.
    pub stages: Vec<Stage>,
    /// The bowlers, in order.
    pub bowlers: Vec<Bowler>,
    /// The name of each team that has a bowler.
    pub teams: BTreeMap<Id, String>,
    /// Each entry's lane.
    pub lanes: BTreeMap<Id, u32>,
    /// The entries that withdrew, each with the last stage that it was in.
    pub withdrawn: BTreeMap<Id, usize>,
    /// The typed scores. Each stands over what a sheet has for that game.
    pub scores: BTreeMap<Slot, Score>,
    /// Who is in each later stage that was started, best seed first.
    pub fields: BTreeMap<usize, Vec<Id>>,
    /// The stages that were ended with games missing.
    pub ended: BTreeSet<usize>,
    /// By stage and round, the order of the round's sides where it is not the usual one.
    pub draws: BTreeMap<(usize, usize), Vec<u32>>,
    /// Each roll-off, with the entries that lost it.
    pub roll_offs: BTreeMap<RollOff, Vec<Id>>,
    pub(crate) aliases: Aliases,
    pub(crate) seed: Seed,
}

impl EventPlan {
    /// A scratch event on one lane, of one stage of so many games, with nobody in it.
    pub fn new(name: &str, games: u32) -> Self {
        let settings =
            Settings { name: name.into(), lanes: 1, first_lane: 1, ..Default::default() };
        let stages = vec![Stage::new(0, Format::TotalPins { games, carries: true })];
        Self { settings, stages, ..Self::default() }
    }

    /// The bowler with this id.
    pub fn bowler(&self, id: Id) -> Option<&Bowler> {
        self.bowlers.iter().find(|bowler| bowler.id == id)
    }

    /// The same, to change.
    pub fn bowler_mut(&mut self, id: Id) -> Result<&mut Bowler, EventError> {
        self.bowlers.iter_mut().find(|bowler| bowler.id == id).ok_or(EventError::NotInEvent)
    }

    /// The entries, in the order of their first bowlers.
    pub fn entries(&self) -> Vec<EventEntry> {
        let (mut entries, mut places) = (Vec::<EventEntry>::new(), BTreeMap::new());
        for bowler in &self.bowlers {
            let id = bowler.team.unwrap_or(bowler.id);
            let place = *places.entry(id).or_insert(entries.len());
            if place == entries.len() {
                let name = self.teams.get(&id).unwrap_or(&bowler.name).clone();
                entries.push(EventEntry { id, name, bowlers: Vec::new() });
            }
            entries[place].bowlers.push(bowler.id);
        }
        entries
    }

    /// Whether an entry withdrew in this stage or before it.
    pub fn has_withdrawn(&self, entry: Id, stage: usize) -> bool {
        self.withdrawn.get(&entry).is_some_and(|&last| last <= stage)
    }

    /// Adds a bowler, and their team if it is new. An empty name is no team.
    pub fn enter(
        &mut self,
        name: &str,
        team: &str,
        average: Option<u32>,
    ) -> Result<Id, EventError> {
        if self.bowlers.len() >= MAX_BOWLERS {
            return Err(EventError::TooManyBowlers);
        }
        let (name, team) = (tidy(name), self.enter_team(team));
        let position = self.bowlers.last().map_or(0, |last| last.position.saturating_add(1));
        let id = self.free_id(&name, false);
        self.bowlers.push(Bowler { id, name, team, average, no_tap: None, position });
        Ok(id)
    }

    /// Adds everyone on a roster.
    pub fn enter_all(&mut self, roster: &Roster) -> Result<(), EventError> {
        roster.bowlers.iter().try_for_each(|bowler| {
            let team = bowler.team.map_or("", |team| roster.team_name(team));
            self.enter(&bowler.name, team, bowler.entering_average).map(drop)
        })
    }

    /// The id of the team with this name, which is added if it is new.
    pub fn enter_team(&mut self, name: &str) -> Option<Id> {
        let name = Some(tidy(name)).filter(|name| !name.is_empty())?;
        let key = name_key(&name);
        let known = self.teams.iter().find(|(_, known)| name_key(known) == key);
        let id = known.map_or_else(|| self.free_id(&name, true), |(&id, _)| id);
        self.teams.entry(id).or_insert(name);
        Some(id)
    }

    /// In a new plan it follows from the name alone, which an event file relies on.
    pub(crate) fn free_id(&self, name: &str, is_team: bool) -> Id {
        let is_taken = |id| {
            self.bowler(Id(id)).is_some()
                || self.teams.contains_key(&Id(id))
                || self.aliases.mentions(id)
        };
        Id(self.seed.id_for(&format!("{is_team} {}", name_key(name)), is_taken))
    }

    /// Spreads entries evenly over the lanes: by a draw from a random number, or else as given.
    pub fn spread(&mut self, mut entries: Vec<Id>, random: Option<u64>) {
        if let Some(random) = random {
            entries.sort_by_cached_key(|id| Seed(Seed(random).hash(&id.0.to_string())).hash(""));
        }
        let Settings { lanes, first_lane, .. } = self.settings;
        let (count, lanes) = (entries.len() as u32, lanes.min(entries.len() as u32));
        for (id, place) in entries.into_iter().zip(0..) {
            self.lanes.insert(id, first_lane.saturating_add(place * lanes / count));
        }
    }

    /// Puts each entry that has no lane on the one with the fewest bowlers.
    pub fn seat_newcomers(&mut self) {
        let Settings { lanes, first_lane, .. } = self.settings;
        let lanes = (first_lane..=MAX_LANE).take(lanes as usize);
        let mut crowds: BTreeMap<u32, usize> = lanes.map(|lane| (lane, 0)).collect();
        let mut entries = self.entries();
        entries.retain(|entry| !self.withdrawn.contains_key(&entry.id));
        entries.sort_by_key(|entry| !self.lanes.contains_key(&entry.id));
        for EventEntry { id, bowlers, .. } in entries {
            let emptiest = crowds.iter().min_by_key(|&(_, crowd)| crowd).map(|(&lane, _)| lane);
            let lane = *self.lanes.entry(id).or_insert(emptiest.unwrap_or(1));
            crowds.entry(lane).and_modify(|crowd| *crowd += bowlers.len());
        }
    }

    /// Drops what is said of entries and stages that have gone. Scores are never dropped.
    pub(crate) fn tidy(&mut self) {
        self.settings.name = tidy(&self.settings.name);
        self.bowlers.sort_by_key(|bowler| (bowler.position, bowler.id));
        self.bowlers.iter_mut().for_each(|bowler| bowler.name = tidy(&bowler.name));
        self.teams.values_mut().for_each(|name| *name = tidy(name));
        let entries: BTreeSet<Id> =
            self.bowlers.iter().map(|bowler| bowler.team.unwrap_or(bowler.id)).collect();
        let stages = self.stages.len();
        self.teams.retain(|id, _| entries.contains(id));
        self.lanes.retain(|id, _| entries.contains(id));
        self.withdrawn.retain(|id, _| entries.contains(id));
        self.withdrawn.values_mut().for_each(|stage| *stage = stages.saturating_sub(1).min(*stage));
        self.ended.retain(|&stage| stage < stages);
        self.draws.retain(|&(stage, _), _| stage < stages);
        self.roll_offs.retain(|won, _| won.stage < stages && entries.contains(&won.winner));
        self.fields.retain(|stage, _| (1..stages).contains(stage));
        for field in self.fields.values_mut() {
            let mut seen = BTreeSet::new();
            field.retain(|id| entries.contains(id) && seen.insert(*id));
        }
    }

    /// Whether the stages have such a game.
    pub(crate) fn has_room_for(&self, slot: Slot) -> bool {
        self.stages.get(slot.stage).is_some_and(|stage| slot.game < stage.format.slots())
    }

    pub(super) fn check(&self) -> Result<(), EventError> {
        let Settings { name, league, lanes, first_lane, .. } = &self.settings;
        if name.is_empty() {
            return Err(EventError::Unnamed);
        }
        check_name(name)?;
        league.check()?;
        EventError::check("Lanes", 1..=MAX_LANE, *lanes)?;
        EventError::check("First lane", 1..=MAX_LANE + 1 - lanes, *first_lane)?;
        self.lanes.values().try_for_each(|&lane| EventError::check("Lane", 1..=MAX_LANE, lane))?;
        self.check_entries()?;
        self.check_stages()?;
        let bowlers: BTreeSet<Id> = self.bowlers.iter().map(|bowler| bowler.id).collect();
        for (&slot, score) in &self.scores {
            Figure::Score.check(score.number())?;
            if !bowlers.contains(&slot.bowler) {
                return Err(EventError::NotInEvent);
            } else if !self.has_room_for(slot) {
                return Err(EventError::HasScores(format!("Stage {}", slot.stage + 1)));
            }
        }
        Ok(())
    }

    fn check_entries(&self) -> Result<(), EventError> {
        if self.bowlers.len() > MAX_BOWLERS {
            return Err(EventError::TooManyBowlers);
        }
        let (mut ids, mut names) = (BTreeSet::from_iter(self.teams.keys()), HashSet::new());
        for Bowler { id, name, team, average, .. } in &self.bowlers {
            check_name(name)?;
            Figure::Average.check(*average)?;
            if name.is_empty() {
                return Err(SeasonError::Unnamed("bowler").into());
            } else if !names.insert(name_key(name)) {
                return Err(BowlingError::DuplicateName(name.clone()).into());
            } else if !ids.insert(id) || team.is_some_and(|team| !self.teams.contains_key(&team)) {
                return Err(EventError::NotInEvent);
            }
        }
        names.clear();
        for (&id, name) in &self.teams {
            check_name(name)?;
            let size = self.bowlers.iter().filter(|bowler| bowler.team == Some(id)).count();
            if name.is_empty() {
                return Err(BowlingError::EmptyTeamName.into());
            } else if !names.insert(name_key(name)) {
                return Err(BowlingError::DuplicateTeam(name.clone()).into());
            } else if size > MAX_TEAM {
                return Err(EventError::TeamTooLarge(name.clone()));
            }
        }
        Ok(())
    }

    fn check_stages(&self) -> Result<(), EventError> {
        if !(1..=MAX_STAGES).contains(&self.stages.len()) {
            return Err(EventError::StageCount);
        }
        for (index, stage) in self.stages.iter().enumerate() {
            stage.check()?;
            let field = match index {
                0 if stage.format.has_matches() => self.entries().len(),
                0 => continue,
                _ => {
                    stage.format.check_field(stage.cut as usize)?;
                    self.fields.get(&index).map_or(0, Vec::len)
                }
            };
            stage.format.check_field(field.max(2))?;
        }
        Ok(())
    }
}
