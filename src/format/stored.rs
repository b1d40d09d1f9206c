//! The parts of a record as they are stored. Any new field raises the version.
//! Reading gives `None` for a part that is damaged.

use super::fixture::{self, StoredFixture};
use crate::engine::ids::Aliases;
use crate::{
    FRAMES, Game, Heading, League, Line, NoTap, Player, PlayerId, Presence, Restore, Scoring, Seat,
    Sheet, UndoStep,
};
use serde::{Deserialize, Serialize};

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredScoring {
    #[default]
    Standard,
    #[serde(rename = "current frame")]
    CurrentFrame,
    Baker,
}

impl StoredScoring {
    fn of(scoring: Scoring) -> Self {
        match scoring {
            Scoring::Standard => Self::Standard,
            Scoring::CurrentFrame => Self::CurrentFrame,
            Scoring::Baker => Self::Baker,
        }
    }

    fn read(self) -> Scoring {
        match self {
            Self::Standard => Scoring::Standard,
            Self::CurrentFrame => Scoring::CurrentFrame,
            Self::Baker => Scoring::Baker,
        }
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredPresence {
    #[default]
    Bowling,
    #[serde(rename = "sitting out")]
    SittingOut,
    Absent,
    Vacant,
}

impl StoredPresence {
    fn of(presence: Presence) -> Self {
        match presence {
            Presence::Bowling => Self::Bowling,
            Presence::SittingOut => Self::SittingOut,
            Presence::Absent => Self::Absent,
            Presence::Vacant => Self::Vacant,
        }
    }

    fn read(self) -> Presence {
        match self {
            Self::Bowling => Presence::Bowling,
            Self::SittingOut => Presence::SittingOut,
            Self::Absent => Presence::Absent,
            Self::Vacant => Presence::Vacant,
        }
    }
}

/// A frame's no-tap is stored as the fewest pins that made a strike, which is ten with it off.
const NO_TAP_OFF: u32 = 10;

fn read_no_tap(pins: u32) -> Option<NoTap> {
    if pins == NO_TAP_OFF { Some(NoTap::Off) } else { NoTap::from_pins(pins) }
}

/// A number or a gap for each frame, up to the last that has a number.
fn by_frame(numbers: [Option<u32>; FRAMES]) -> Vec<Option<u32>> {
    numbers[..numbers.iter().rposition(Option::is_some).map_or(0, |last| last + 1)].to_vec()
}

fn read_by_frame<T: Copy>(
    stored: Vec<Option<u32>>,
    read: fn(u32) -> Option<T>,
) -> Option<[Option<T>; FRAMES]> {
    let mut values = [None; FRAMES];
    for (frame, number) in stored.into_iter().enumerate() {
        *values.get_mut(frame)? = number.map_or(Some(None), |number| read(number).map(Some))?;
    }
    Some(values)
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// `None` if any item is.
pub(super) fn read_all<S, T>(stored: Vec<S>, read: impl Fn(S) -> Option<T>) -> Option<Vec<T>> {
    stored.into_iter().map(read).collect()
}

impl Aliases {
    /// No document has more ids than this that are one with another, and joining them is not linear.
    const MOST: usize = 4000;

    pub(super) fn read(pairs: Vec<(u32, u32)>) -> Option<Self> {
        (pairs.len() <= Self::MOST).then(|| pairs.into_iter().collect())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredHeading {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    date: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    place: String,
    basis: u32,
    percent: u32,
    absent_penalty: u32,
    vacancy_score: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    side_by_side: bool,
    players: Vec<StoredPlayer>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    waiting: Vec<StoredSeat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixture: Option<StoredFixture>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    renamed_teams: Vec<(String, u32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    aliases: Vec<(u32, u32)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPlayer {
    id: u32,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    average: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    handicap: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regular: Option<u32>,
}

impl StoredHeading {
    pub fn of(heading: &Heading) -> Self {
        let League { basis, percent, absent_penalty, vacancy_score, side_by_side } = heading.league;
        let player = |p: &Player| StoredPlayer {
            id: p.id.0,
            name: p.name.clone(),
            average: p.average,
            handicap: p.handicap,
            regular: p.regular.map(|id| id.0),
        };
        Self {
            date: heading.date.map(|date| date.to_string()).unwrap_or_default(),
            place: heading.place.clone(),
            basis,
            percent,
            absent_penalty,
            vacancy_score,
            side_by_side,
            players: heading.players.iter().map(player).collect(),
            waiting: heading.waiting.iter().map(StoredSeat::of).collect(),
            fixture: heading.fixture.as_ref().map(fixture::write),
            renamed_teams: heading.renamed_teams.clone(),
            aliases: heading.aliases.pairs().collect(),
        }
    }

    pub fn read(self) -> Option<Heading> {
        let Self {
            date,
            place,
            basis,
            percent,
            absent_penalty,
            vacancy_score,
            side_by_side,
            players,
            waiting,
            fixture,
            renamed_teams,
            aliases,
        } = self;
        let player = |StoredPlayer { id, name, average, handicap, regular }| {
            Some(Player {
                id: PlayerId(id),
                name,
                average,
                handicap,
                regular: regular.map(PlayerId),
            })
        };
        Some(Heading {
            date: if date.is_empty() { None } else { Some(date.parse().ok()?) },
            place,
            league: League { basis, percent, absent_penalty, vacancy_score, side_by_side },
            players: read_all(players, player)?,
            waiting: read_all(waiting, StoredSeat::read)?,
            fixture: fixture.map_or(Some(None), |stored| fixture::read(stored).map(Some))?,
            renamed_teams,
            aliases: Aliases::read(aliases)?,
            ..Heading::default()
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredSheet {
    #[serde(default, skip_serializing_if = "is_default")]
    scoring: StoredScoring,
    lineup: Vec<StoredSeat>,
    lines: Vec<StoredLine>,
    #[serde(skip_serializing_if = "Option::is_none")]
    serving: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    ended: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSeat {
    player: u32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    team: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    no_tap: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    presence: StoredPresence,
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    substitute: Option<u32>,
}

impl StoredSeat {
    fn of(seat: &Seat) -> Self {
        Self {
            player: seat.player.0,
            team: seat.team.clone(),
            no_tap: seat.no_tap.pins(),
            presence: StoredPresence::of(seat.presence),
            given: seat.given,
            substitute: seat.substitute.map(|id| id.0),
        }
    }

    fn read(self) -> Option<Seat> {
        Some(Seat {
            player: PlayerId(self.player),
            team: self.team,
            no_tap: self.no_tap.map_or(Some(NoTap::Off), NoTap::from_pins)?,
            presence: self.presence.read(),
            given: self.given,
            substitute: self.substitute.map(PlayerId),
        })
    }
}

impl StoredSheet {
    pub fn of(sheet: &Sheet) -> Self {
        Self {
            scoring: StoredScoring::of(sheet.scoring),
            lineup: sheet.lineup.iter().map(StoredSeat::of).collect(),
            lines: sheet.lines.iter().map(StoredLine::of).collect(),
            serving: sheet.serving.clone(),
            ended: sheet.ended,
        }
    }

    pub fn read(self) -> Option<Sheet> {
        let scoring = self.scoring.read();
        Some(Sheet {
            scoring,
            lineup: read_all(self.lineup, StoredSeat::read)?,
            lines: read_all(self.lines, |line| line.read(scoring))?,
            serving: self.serving,
            ended: self.ended,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredLine {
    frames: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    bowlers: Vec<Option<u32>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    no_taps: Vec<Option<u32>>,
    #[serde(default, skip_serializing_if = "is_default")]
    picked: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    source: String,
}

impl StoredLine {
    fn of(line: &Line) -> Self {
        Self {
            frames: line.game.to_string(),
            total: line.total,
            bowlers: by_frame(line.bowlers.map(|bowler| Some(bowler?.0))),
            no_taps: by_frame(
                line.no_taps.map(|no_tap| Some(no_tap?.pins().unwrap_or(NO_TAP_OFF))),
            ),
            picked: line.picked,
            source: line.source.map(|source| format!("{source:016x}")).unwrap_or_default(),
        }
    }

    fn read(self, scoring: Scoring) -> Option<Line> {
        Some(Line {
            game: Game::parse(&self.frames, scoring).ok()?,
            total: self.total,
            bowlers: read_by_frame(self.bowlers, |id| Some(PlayerId(id)))?,
            no_taps: read_by_frame(self.no_taps, read_no_tap)?,
            picked: self.picked,
            source: if self.source.is_empty() {
                None
            } else {
                Some(u64::from_str_radix(&self.source, 16).ok()?)
            },
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredStep {
    what: String,
    game: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    ball: Option<(usize, usize)>,
    restores: Vec<StoredRestore>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredRestore {
    Line(usize, StoredLine),
    Serving(Option<String>),
    Sheet(StoredSheet),
    NoSheet,
    Heading(StoredHeading),
    Game(usize, StoredSheet),
}

impl StoredStep {
    pub fn of(step: &UndoStep) -> Self {
        let restore = |restore: &Restore| match restore {
            Restore::Line(index, line) => StoredRestore::Line(*index, StoredLine::of(line)),
            Restore::Serving(team) => StoredRestore::Serving(team.clone()),
            Restore::Sheet(sheet) => StoredRestore::Sheet(StoredSheet::of(sheet)),
            Restore::NoSheet => StoredRestore::NoSheet,
            Restore::Heading(heading) => StoredRestore::Heading(StoredHeading::of(heading)),
            Restore::Game(index, sheet) => StoredRestore::Game(*index, StoredSheet::of(sheet)),
        };
        Self {
            what: step.what.clone(),
            game: step.game,
            ball: step.ball,
            restores: step.restores.iter().map(restore).collect(),
        }
    }

    pub fn read(self, games: &[Sheet]) -> Option<UndoStep> {
        let scoring = games.get(self.game)?.scoring;
        let restore = |restore| {
            Some(match restore {
                StoredRestore::Line(index, line) => {
                    Restore::Line(index, Box::new(line.read(scoring)?))
                }
                StoredRestore::Serving(team) => Restore::Serving(team),
                StoredRestore::Sheet(sheet) => Restore::Sheet(sheet.read()?),
                StoredRestore::NoSheet => Restore::NoSheet,
                StoredRestore::Heading(heading) => Restore::Heading(heading.read()?),
                StoredRestore::Game(index, sheet) => Restore::Game(index, sheet.read()?),
            })
        };
        Some(UndoStep {
            what: self.what,
            game: self.game,
            ball: self.ball,
            restores: read_all(self.restores, restore)?,
        })
    }
}
