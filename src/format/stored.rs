//! The parts of a record as they are stored, in version 1. Any new field raises the version.
//! Reading gives `None` for a part that is damaged.

use crate::{
    FRAMES, Game, Heading, League, Line, NoTap, Player, PlayerId, Presence, Restore, Scoring, Seat,
    Sheet, UndoStep,
};
use serde::{Deserialize, Serialize};

const SCORINGS: [(Scoring, &str); 3] =
    [(Scoring::Standard, ""), (Scoring::CurrentFrame, "current frame"), (Scoring::Baker, "baker")];

pub(super) const PRESENCES: [(Presence, &str); 4] = [
    (Presence::Bowling, ""),
    (Presence::SittingOut, "sitting out"),
    (Presence::Absent, "absent"),
    (Presence::Vacant, "vacant"),
];

pub(super) fn word_for<T: PartialEq>(words: &[(T, &str)], value: T) -> String {
    words.iter().find(|(known, _)| *known == value).map_or("", |(_, word)| word).into()
}

fn value_of<T: Copy>(words: &[(T, &str)], word: &str) -> Option<T> {
    words.iter().find(|(_, known)| *known == word).map(|&(value, _)| value)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// `None` if any item is. Unlike `collect`, it adds little code for each type.
pub(super) fn read_all<S, T>(stored: Vec<S>, read: impl Fn(S) -> Option<T>) -> Option<Vec<T>> {
    let mut all = Vec::with_capacity(stored.len());
    for item in stored {
        all.push(read(item)?);
    }
    Some(all)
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
}

impl StoredHeading {
    pub fn of(heading: &Heading) -> Self {
        let League { basis, percent, absent_penalty, vacancy_score, side_by_side } = heading.league;
        let player = |p: &Player| StoredPlayer {
            id: p.id.0,
            name: p.name.clone(),
            average: p.average,
            handicap: p.handicap,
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
        } = self;
        let player = |StoredPlayer { id, name, average, handicap }| {
            Some(Player { id: PlayerId(id), name, average, handicap })
        };
        Some(Heading {
            date: if date.is_empty() { None } else { Some(date.parse().ok()?) },
            place,
            league: League { basis, percent, absent_penalty, vacancy_score, side_by_side },
            players: read_all(players, player)?,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredSheet {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    scoring: String,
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
    #[serde(default, skip_serializing_if = "String::is_empty")]
    presence: String,
}

impl StoredSheet {
    pub fn of(sheet: &Sheet) -> Self {
        let seat = |seat: &Seat| StoredSeat {
            player: seat.player.0,
            team: seat.team.clone(),
            no_tap: seat.no_tap.pins(),
            presence: word_for(&PRESENCES, seat.presence),
        };
        Self {
            scoring: word_for(&SCORINGS, sheet.scoring),
            lineup: sheet.lineup.iter().map(seat).collect(),
            lines: sheet.lines.iter().map(StoredLine::of).collect(),
            serving: sheet.serving.clone(),
            ended: sheet.ended,
        }
    }

    pub fn read(self) -> Option<Sheet> {
        let scoring = value_of(&SCORINGS, &self.scoring)?;
        let seat = |seat: StoredSeat| {
            Some(Seat {
                player: PlayerId(seat.player),
                team: seat.team,
                no_tap: seat.no_tap.map_or(Some(NoTap::Off), NoTap::from_pins)?,
                presence: value_of(&PRESENCES, &seat.presence)?,
            })
        };
        Some(Sheet {
            scoring,
            lineup: read_all(self.lineup, seat)?,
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
    #[serde(default, skip_serializing_if = "is_default")]
    picked: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    source: String,
}

impl StoredLine {
    fn of(line: &Line) -> Self {
        let known = line.bowlers.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        Self {
            frames: line.game.to_string(),
            total: line.total,
            bowlers: line.bowlers[..known].iter().map(|bowler| bowler.map(|id| id.0)).collect(),
            picked: line.picked,
            source: line.source.map(|source| format!("{source:016x}")).unwrap_or_default(),
        }
    }

    fn read(self, scoring: Scoring) -> Option<Line> {
        let mut bowlers = [None; FRAMES];
        for (frame, bowler) in self.bowlers.into_iter().enumerate() {
            *bowlers.get_mut(frame)? = bowler.map(PlayerId);
        }
        Some(Line {
            game: Game::parse(&self.frames, scoring).ok()?,
            total: self.total,
            bowlers,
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
}

impl StoredStep {
    pub fn of(step: &UndoStep) -> Self {
        let restore = |restore: &Restore| match restore {
            Restore::Line(index, line) => StoredRestore::Line(*index, StoredLine::of(line)),
            Restore::Serving(team) => StoredRestore::Serving(team.clone()),
            Restore::Sheet(sheet) => StoredRestore::Sheet(StoredSheet::of(sheet)),
            Restore::NoSheet => StoredRestore::NoSheet,
            Restore::Heading(heading) => StoredRestore::Heading(StoredHeading::of(heading)),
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
