//! The parts of a season as they are stored. Any new field raises the version.
//! Reading gives `None` for a part that is damaged.

use super::SeasonRecord;
use crate::engine::ids::Aliases;
use crate::engine::season::{
    Bowler, Entry, Lineup, MAX_STEPS, Match, MatchRules, Pinfall, Plan, Roster, Score, Season,
    SeasonId, Settings, Splice, Step, Team, TeamId, Totals, Week,
};
use crate::format::record::{STAMPED, VERSION};
use crate::format::stamps::Stamps;
use crate::format::upgrade;
use crate::{Date, League};
use serde::{Deserialize, Serialize};

/// The first version that has leagues.
const FIRST_VERSION: u32 = 2;

/// The stored form of an engine's value.
trait Stored: Sized {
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

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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

    pub fn read(self) -> Option<SeasonRecord> {
        if !(FIRST_VERSION..=VERSION).contains(&self.version) || self.undo.len() > MAX_STEPS {
            return None;
        }
        let plan = Plan {
            settings: self.settings.read()?,
            roster: Roster {
                teams: self.teams.read()?,
                bowlers: self.bowlers.read()?,
                aliases: Aliases::read(self.aliases)?,
            },
            weeks: self.weeks.read()?,
            matches: self.matches.read()?,
        };
        let season = Season::from_parts(SeasonId::read(&self.id)?, plan, self.undo.read()?).ok()?;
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
    game_points: u32,
    series_points: u32,
    awards_forfeits: bool,
    max_handicap: Option<u32>,
    weeks: u32,
    holds_for: u32,
    second_half: Option<u32>,
    first_lane: u32,
}

impl Stored for StoredSettings {
    type Value = Settings;

    fn of(settings: &Settings) -> Self {
        let Settings { ref name, league, rules, weeks, holds_for, second_half, first_lane } =
            *settings;
        Self {
            name: name.clone(),
            basis: league.basis,
            percent: league.percent,
            absent_penalty: league.absent_penalty,
            vacancy_score: league.vacancy_score,
            places: rules.places,
            games: rules.games,
            game_points: rules.game_points,
            series_points: rules.series_points,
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
        let Self {
            places, games, game_points, series_points, awards_forfeits, max_handicap, ..
        } = self;
        let Self { name, weeks, holds_for, second_half, first_lane, .. } = self;
        let league = League { basis, percent, absent_penalty, vacancy_score, side_by_side: false };
        let rules =
            MatchRules { places, games, game_points, series_points, awards_forfeits, max_handicap };
        Some(Settings { name, league, rules, weeks, holds_for, second_half, first_lane })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredTeam {
    id: u32,
    name: String,
    /// For each half: points won and lost, pins and scratch pins.
    so_far: [(String, String, u32, u32); 2],
}

impl Stored for StoredTeam {
    type Value = Team;

    fn of(Team { id, name, so_far }: &Team) -> Self {
        let half = |Totals { won, lost, pins, scratch }| {
            (won.to_string(), lost.to_string(), pins, scratch)
        };
        Self { id: id.0, name: name.clone(), so_far: so_far.map(half) }
    }

    fn read(self) -> Option<Team> {
        let [first, second] = self.so_far.map(|(won, lost, pins, scratch)| {
            Some(Totals { won: won.parse().ok()?, lost: lost.parse().ok()?, pins, scratch })
        });
        Some(Team { id: TeamId(self.id), name: self.name, so_far: [first?, second?] })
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
}

impl Stored for StoredMatch {
    type Value = Match;

    fn of(&Match { week, lane, date, ref lineups, is_fixed, is_lane_chosen }: &Match) -> Self {
        let lineups = lineups.iter().map(|Lineup { team, entries }| (team.0, Stored::of(entries)));
        let (date, lineups) = (Stored::of(&date), lineups.collect());
        Self { week, lane, date, lineups, fixed: is_fixed, lane_chosen: is_lane_chosen }
    }

    fn read(self) -> Option<Match> {
        let lineup = |(team, entries): (u32, Vec<StoredEntry>)| {
            Some(Lineup { team: TeamId(team), entries: entries.read()? })
        };
        let lineups = self.lineups.into_iter().map(lineup).collect::<Option<_>>()?;
        let Self { week, lane, fixed: is_fixed, lane_chosen: is_lane_chosen, .. } = self;
        Some(Match { week, lane, date: self.date.read()?, lineups, is_fixed, is_lane_chosen })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredEntry {
    bowler: String,
    /// As typed, between commas.
    scores: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    average: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    handicap: Option<u32>,
}

impl Stored for StoredEntry {
    type Value = Entry;

    fn of(entry: &Entry) -> Self {
        use std::fmt::Write;
        let Entry { ref bowler, ref scores, average, handicap } = *entry;
        let mut text = String::with_capacity(4 * scores.len());
        for score in scores {
            if let Some(score) = score {
                write!(text, "{score}").expect("a string takes any text");
            }
            text.push(',');
        }
        text.truncate(text.trim_end_matches(',').len());
        Self { bowler: bowler.clone(), scores: text, average, handicap }
    }

    fn read(self) -> Option<Entry> {
        let Self { bowler, scores, average, handicap } = self;
        let mut entry = Entry { bowler, average, handicap, ..Entry::default() };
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
