//! The parts of a season as they are stored. Any new field raises the version.
//! Reading gives `None` for a part that is damaged.

use super::SeasonRecord;
use crate::engine::ids::{Aliases, Seed};
use crate::engine::season::{
    Adjustment, Bowler, ByGame, Entry, Forfeit, Lineup, MAX_STEPS, Match, Pinfall, Plan, Points,
    Roster, Score, Season, SeasonId, Setting, Settings, Splice, Step, Team, TeamId, Totals, Week,
};
use crate::format::FormatError;
use crate::format::stamps::Stamps;
use crate::format::stored::is_default;
use crate::format::upgrade;
use crate::format::version::{STAMPED, VERSION, fault};
use crate::{Date, League};
use serde::{Deserialize, Serialize};
use serde_json::Number;

/// The first version that has leagues.
const FIRST_VERSION: u32 = 2;

/// The stored form of an engine's value.
pub(super) trait Stored: Sized {
    type Value;
    fn of(value: &Self::Value) -> Self;
    fn read(self) -> Option<Self::Value>;
}

impl<S: Stored> Stored for Vec<S> {
    type Value = Vec<S::Value>;

    fn of(values: &Self::Value) -> Self {
        values.iter().map(S::of).collect()
    }

    fn read(self) -> Option<Self::Value> {
        self.into_iter().map(S::read).collect()
    }
}

impl<S: Stored> Stored for Option<S> {
    type Value = Option<S::Value>;

    fn of(value: &Self::Value) -> Self {
        value.as_ref().map(S::of)
    }

    fn read(self) -> Option<Self::Value> {
        self.map_or(Some(None), |stored| stored.read().map(Some))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredSeason {
    version: u32,
    id: String,
    created: u64,
    history: Vec<(u32, u32)>,
    settings: StoredSettings,
    teams: Vec<StoredTeam>,
    bowlers: Vec<StoredBowler>,
    weeks: Vec<StoredWeek>,
    matches: Vec<StoredMatch>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    aliases: Vec<(u32, u32)>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    stamps: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undo: Vec<StoredStep>,
}

impl SeasonRecord {
    /// The record as JSON, with its undo steps and without the games of its sheets.
    pub fn write(&self) -> String {
        serde_json::to_string(&StoredSeason::of(self))
            .expect("strings and whole numbers always serialize")
    }

    /// Reads a record of any released version.
    pub fn read(json: &str) -> Result<Self, FormatError> {
        let stored = serde_json::from_str(json).ok();
        stored.and_then(StoredSeason::read).ok_or_else(|| fault(json, FormatError::DamagedLeague))
    }
}

impl StoredSeason {
    pub fn of(record: &SeasonRecord) -> Self {
        let Plan { settings, roster: Roster { teams, bowlers, aliases }, weeks, matches } =
            record.season.plan();
        Self {
            version: VERSION,
            id: record.season.id().to_string(),
            created: record.created,
            history: record.history.pairs().to_vec(),
            settings: Stored::of(settings),
            teams: Stored::of(teams),
            bowlers: Stored::of(bowlers),
            weeks: Stored::of(weeks),
            matches: Stored::of(matches),
            aliases: aliases.pairs().collect(),
            stamps: record.stamps.to_text(&record.history),
            undo: record.season.undo_steps().iter().map(Stored::of).collect(),
        }
    }

    /// The same without the bowlers' ids that reading makes of their names again.
    pub fn without_derived_ids(mut self) -> Self {
        let is_alias = |id| self.aliases.iter().any(|&(gone, kept)| id == gone || id == kept);
        for bowler in &mut self.bowlers {
            if bowler.id == Seed::default().id_for(&crate::name_key(&bowler.name), is_alias) {
                bowler.id = 0;
            }
        }
        self
    }

    pub fn read(self) -> Option<SeasonRecord> {
        if !(FIRST_VERSION..=VERSION).contains(&self.version) || self.undo.len() > MAX_STEPS {
            return None;
        }
        let mut plan = Plan {
            settings: self.settings.read()?,
            roster: Roster {
                teams: self.teams.read()?,
                bowlers: self.bowlers.read()?,
                aliases: Aliases::read(self.aliases)?,
            },
            weeks: self.weeks.read()?,
            matches: self.matches.read()?,
        };
        let mut undo = self.undo.read()?;
        if self.version == FIRST_VERSION {
            let earlier = undo
                .iter_mut()
                .flat_map(|step| &mut step.matches)
                .flat_map(|splice| &mut splice.old);
            plan.matches.iter_mut().chain(earlier).for_each(Match::assume_forfeit);
        }
        let season = Season::from_parts(SeasonId::read(&self.id)?, plan, undo).ok()?;
        let history = upgrade::history(self.version, self.created, self.history);
        let stamps = match self.version {
            STAMPED.. => Stamps::from_text(&self.stamps, &history)?,
            _ => upgrade::league_stamps(&history, season.plan().weeks.len()),
        };
        Some(SeasonRecord { season, created: self.created, history, stamps })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSettings {
    name: String,
    basis: u32,
    percent: u32,
    absent_penalty: u32,
    vacancy_score: u32,
    places: u32,
    games: u32,
    game_points: Number,
    series_points: Number,
    awards_forfeits: bool,
    max_handicap: Option<u32>,
    weeks: u32,
    holds_for: u32,
    second_half: Option<u32>,
    first_lane: u32,
    /// Those of [`LATER_RULES`] that are not at their defaults: each one's name, and its text.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<(String, String)>,
}

/// The settings that came with version 3, by their stored names.
const LATER_RULES: [(&str, Setting); 5] = [
    ("bowler_game_points", Setting::BowlerGamePoints),
    ("bowler_series_points", Setting::BowlerSeriesPoints),
    ("legal_lineup", Setting::LegalLineup),
    ("earning_margin", Setting::EarningMargin),
    ("absent_score", Setting::AbsentScore),
];

impl Stored for StoredSettings {
    type Value = Settings;

    fn of(settings: &Settings) -> Self {
        let Settings { ref name, league, rules, weeks, holds_for, second_half, first_lane } =
            *settings;
        let number = |points: Points| points.to_string().parse().expect("points print as a number");
        let later = LATER_RULES
            .into_iter()
            .filter(|&(_, rule)| settings.text(rule) != Settings::default().text(rule));
        Self {
            rules: later.map(|(name, rule)| (name.into(), settings.text(rule))).collect(),
            name: name.clone(),
            basis: league.basis,
            percent: league.percent,
            absent_penalty: league.absent_penalty,
            vacancy_score: league.vacancy_score,
            places: rules.places,
            games: rules.games,
            game_points: number(rules.game_points),
            series_points: number(rules.series_points),
            awards_forfeits: rules.awards_forfeits,
            max_handicap: rules.max_handicap,
            weeks,
            holds_for,
            second_half,
            first_lane,
        }
    }

    fn read(self) -> Option<Settings> {
        let Self { basis, percent, absent_penalty, vacancy_score, .. } = self;
        let Self { name, weeks, holds_for, second_half, first_lane, .. } = self;
        let league = League { basis, percent, absent_penalty, vacancy_score, side_by_side: false };
        let mut settings = Settings {
            name,
            league,
            weeks,
            holds_for,
            second_half,
            first_lane,
            ..Settings::default()
        };
        let rules = &mut settings.rules;
        (rules.places, rules.games) = (self.places, self.games);
        (rules.awards_forfeits, rules.max_handicap) = (self.awards_forfeits, self.max_handicap);
        rules.game_points = Points::read(&self.game_points.to_string())?;
        rules.series_points = Points::read(&self.series_points.to_string())?;
        for (name, text) in self.rules {
            let (_, rule) = LATER_RULES.into_iter().find(|rule| rule.0 == name)?;
            settings.set(rule, &text).ok()?;
        }
        Some(settings)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredTeam {
    id: u32,
    name: String,
    /// For each half: points won and lost, pins and scratch pins.
    so_far: [(String, String, u32, u32); 2],
    #[serde(default, skip_serializing_if = "is_default")]
    division: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaves: Option<u32>,
    /// Each one's week, points and reason.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    adjustments: Vec<(u32, String, String)>,
}

impl Stored for StoredTeam {
    type Value = Team;

    fn of(Team { id, name, so_far, division, leaves, adjustments }: &Team) -> Self {
        let half = |Totals { won, lost, pins, scratch }| {
            (won.to_string(), lost.to_string(), pins, scratch)
        };
        let adjustment = |Adjustment { week, points, reason }: &Adjustment| {
            (*week, points.to_string(), reason.clone())
        };
        Self {
            id: id.0,
            name: name.clone(),
            so_far: so_far.map(half),
            division: division.clone(),
            leaves: *leaves,
            adjustments: adjustments.iter().map(adjustment).collect(),
        }
    }

    fn read(self) -> Option<Team> {
        let [first, second] = self.so_far.map(|(won, lost, pins, scratch)| {
            Some(Totals { won: won.parse().ok()?, lost: lost.parse().ok()?, pins, scratch })
        });
        let adjustment = |(week, points, reason): (u32, String, String)| {
            Some(Adjustment::new(week, Points::read(&points)?, &reason))
        };
        let adjustments = self.adjustments.into_iter().map(adjustment).collect::<Option<_>>()?;
        let Self { id, name, division, leaves, .. } = self;
        Some(Team {
            id: TeamId(id),
            name,
            so_far: [first?, second?],
            division,
            leaves,
            adjustments,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredBowler {
    #[serde(default, skip_serializing_if = "is_default")]
    id: u32,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entering_average: Option<u32>,
    /// Pins and games.
    #[serde(default, skip_serializing_if = "is_default")]
    so_far: (u32, u32),
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    former_names: Vec<String>,
}

impl Stored for StoredBowler {
    type Value = Bowler;

    fn of(bowler: &Bowler) -> Self {
        let Bowler { ref name, team, entering_average, so_far: Pinfall { pins, games }, .. } =
            *bowler;
        Self {
            id: bowler.id,
            former_names: bowler.former_names.clone(),
            name: name.clone(),
            team: team.map(|id| id.0),
            entering_average,
            so_far: (pins, games),
        }
    }

    fn read(self) -> Option<Bowler> {
        let Self { id, name, team, entering_average, so_far: (pins, games), former_names } = self;
        Some(Bowler {
            id,
            former_names,
            name,
            team: team.map(TeamId),
            entering_average,
            so_far: Pinfall { pins, games },
        })
    }
}

#[derive(Serialize, Deserialize)]
struct StoredDate(String);

impl Stored for StoredDate {
    type Value = Date;

    fn of(date: &Date) -> Self {
        Self(date.to_string())
    }

    fn read(self) -> Option<Date> {
        self.0.parse().ok()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredWeek {
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<StoredDate>,
    #[serde(default, skip_serializing_if = "is_default")]
    position: bool,
}

impl Stored for StoredWeek {
    type Value = Week;

    fn of(Week { date, is_position }: &Week) -> Self {
        Self { date: Stored::of(date), position: *is_position }
    }

    fn read(self) -> Option<Week> {
        Some(Week { date: self.date.read()?, is_position: self.position })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredMatch {
    week: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    lane: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<StoredDate>,
    /// Each team's id and entries.
    lineups: Vec<(u32, Vec<StoredEntry>)>,
    #[serde(default, skip_serializing_if = "is_default")]
    fixed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    lane_chosen: bool,
    /// The ids of the teams with an entered forfeit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    forfeits: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    assumed_forfeits: Vec<u32>,
}

impl Stored for StoredMatch {
    type Value = Match;

    fn of(&Match { week, lane, date, ref lineups, is_fixed, is_lane_chosen }: &Match) -> Self {
        let [forfeits, assumed_forfeits] = [Forfeit::Entered, Forfeit::Assumed].map(|kind| {
            lineups
                .iter()
                .filter(|side| side.forfeit == Some(kind))
                .map(|side| side.team.0)
                .collect()
        });
        let lineups =
            lineups.iter().map(|Lineup { team, entries, .. }| (team.0, Stored::of(entries)));
        let (date, lineups) = (Stored::of(&date), lineups.collect());
        Self {
            week,
            lane,
            date,
            lineups,
            fixed: is_fixed,
            lane_chosen: is_lane_chosen,
            forfeits,
            assumed_forfeits,
        }
    }

    fn read(self) -> Option<Match> {
        let lineup = |(team, entries): (u32, Vec<StoredEntry>)| {
            let assumed = self.assumed_forfeits.contains(&team).then_some(Forfeit::Assumed);
            let forfeit = self.forfeits.contains(&team).then_some(Forfeit::Entered).or(assumed);
            Some(Lineup { team: TeamId(team), entries: entries.read()?, forfeit })
        };
        let lineups = self.lineups.into_iter().map(lineup).collect::<Option<_>>()?;
        let Self { week, lane, fixed: is_fixed, lane_chosen: is_lane_chosen, .. } = self;
        Some(Match { week, lane, date: self.date.read()?, lineups, is_fixed, is_lane_chosen })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredEntry {
    bowler: String,
    /// As typed, between commas.
    scores: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    average: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    handicap: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    missed_frames: ByGame<u8>,
}

impl Stored for StoredEntry {
    type Value = Entry;

    fn of(entry: &Entry) -> Self {
        use std::fmt::Write;
        let Entry { ref bowler, ref scores, average, handicap, missed_frames } = *entry;
        let mut text = String::with_capacity(4 * scores.len());
        for score in scores {
            if let Some(score) = score {
                write!(text, "{score}").expect("a string takes any text");
            }
            text.push(',');
        }
        text.truncate(text.trim_end_matches(',').len());
        Self { bowler: bowler.clone(), scores: text, average, handicap, missed_frames }
    }

    fn read(self) -> Option<Entry> {
        let Self { bowler, scores, average, handicap, missed_frames } = self;
        let mut entry = Entry { bowler, average, handicap, missed_frames, ..Entry::default() };
        for (game, text) in scores.split(',').enumerate() {
            *entry.scores.get_mut(game)? = Score::read(text).ok()?;
        }
        Some(entry)
    }
}

/// Where a stretch starts, how many items stand there now, and what stood there.
#[derive(Serialize, Deserialize)]
struct StoredSplice<S>(usize, usize, Vec<S>);

impl<S: Stored> Stored for StoredSplice<S> {
    type Value = Splice<S::Value>;

    fn of(Splice { at, count, old }: &Self::Value) -> Self {
        Self(*at, *count, Stored::of(old))
    }

    fn read(self) -> Option<Self::Value> {
        Some(Splice { at: self.0, count: self.1, old: self.2.read()? })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredStep {
    what: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    settings: Option<StoredSettings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    teams: Option<StoredSplice<StoredTeam>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bowlers: Option<StoredSplice<StoredBowler>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weeks: Option<StoredSplice<StoredWeek>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    matches: Option<StoredSplice<StoredMatch>>,
}

impl Stored for StoredStep {
    type Value = Step;

    fn of(Step { what, settings, teams, bowlers, weeks, matches }: &Step) -> Self {
        Self {
            what: what.clone(),
            settings: Stored::of(settings),
            teams: Stored::of(teams),
            bowlers: Stored::of(bowlers),
            weeks: Stored::of(weeks),
            matches: Stored::of(matches),
        }
    }

    fn read(self) -> Option<Step> {
        Some(Step {
            what: self.what,
            settings: self.settings.read()?,
            teams: self.teams.read()?,
            bowlers: self.bowlers.read()?,
            weeks: self.weeks.read()?,
            matches: self.matches.read()?,
        })
    }
}
