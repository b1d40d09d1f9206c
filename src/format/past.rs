//! What a copy remembers beyond its sheets, so that a merge can tell a rename from a new player, and
//! a ball that was taken back from one not yet bowled.

use super::{History, Record};
use crate::{Heading, Line, Player, PlayerId, Series, SeriesId, Sheet, name_key};
use serde::{Deserialize, Serialize};

/// One ball with its place in a line, or a typed total, as a number. It is stored, so it must never
/// change.
pub(crate) type Entered = u32;

const A_FRAME: Entered = 1000;
const A_BALL: Entered = 100;
const A_TOTAL: Entered = 10_000;

/// What a line holds, in order. Skipped frames hold nothing.
pub(crate) fn entered(line: &Line) -> Vec<Entered> {
    let mut all: Vec<Entered> = line.total.iter().map(|total| A_TOTAL + total).collect();
    for (frame, balls) in (0..).zip(line.game.frames()) {
        all.extend((0..).zip(balls.throws()).map(|(place, throw)| {
            let note = match throw.ball() {
                ball if ball.is_foul() => 20,
                ball if ball.is_split() => 40,
                ball if ball.is_no_tap_strike() => 60,
                _ => 0,
            };
            frame * A_FRAME + place * A_BALL + note + throw.ball().pins()
        }));
    }
    all
}

/// What one player had in one game, and has no longer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TakenBack {
    pub game: usize,
    /// The key of the player's name then.
    pub name: String,
    pub balls: Vec<Entered>,
    /// Whether the player was removed from the game.
    pub seat: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Past {
    /// Whether some changes went unnoted, as all did in version 1.
    pub has_gaps: bool,
    /// Counts the changes to names, figures, date, place and settings that this copy shows.
    pub labels: History,
    /// A player's name and another that they have had, here or in a merged copy. Names are kept as
    /// their keys, and not by id: a removed player's id goes to the next who joins.
    pub other_names: Vec<(String, String)>,
    pub taken_back: Vec<TakenBack>,
    /// The series that were combined into this one.
    pub other_ids: Vec<SeriesId>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StoredPast {
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    has_gaps: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    labels: Vec<(u32, u32)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_names: Vec<(String, String)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    taken_back: Vec<(usize, String, Vec<Entered>, bool)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_ids: Vec<String>,
}

impl StoredPast {
    pub fn of(past: &Past) -> Self {
        let Past { has_gaps, labels, other_names, taken_back, other_ids } = past.clone();
        let gone = |TakenBack { game, name, balls, seat }| (game, name, balls, seat);
        Self {
            has_gaps,
            labels: labels.0,
            other_names,
            taken_back: taken_back.into_iter().map(gone).collect(),
            other_ids: other_ids.iter().map(SeriesId::to_string).collect(),
        }
    }

    pub fn read(self) -> Option<Past> {
        let Self { has_gaps, labels, other_names, taken_back, other_ids } = self;
        let gone = |(game, name, balls, seat)| TakenBack { game, name, balls, seat };
        Some(Past {
            has_gaps,
            labels: History(labels),
            other_names,
            taken_back: taken_back.into_iter().map(gone).collect(),
            other_ids: other_ids.iter().map(|id| SeriesId::read(id)).collect::<Option<_>>()?,
        })
    }
}

impl Record {
    /// Changes the series, counts that in its history, and notes what a later merge must know of it.
    /// An edit that is refused or changes nothing counts for nothing.
    ///
    /// ```
    /// use tenpin::{Ball, Command, Series, format::Record};
    ///
    /// let shared = Record::new(Series::of(&["Ada"])?, 0);
    /// let mut record = shared.clone();
    /// record.edit(7, |series| series.apply(0, Command::Bowl(Ball::new(9)?)))?;
    /// assert!(!shared.history.includes(&record.history));
    /// # Ok::<(), tenpin::BowlingError>(())
    /// ```
    pub fn edit<T>(&mut self, writer: u32, edit: impl FnOnce(&mut Series) -> T) -> T {
        let (heading, games) = (self.series.heading().clone(), self.series.games().to_vec());
        let result = edit(&mut self.series);
        if heading != *self.series.heading() || games != self.series.games() {
            self.history.count(writer);
            self.past.note(&heading, &games, &self.series, writer);
        }
        result
    }
}

impl Past {
    /// The keys of a player's names, the present one first.
    pub fn names(&self, heading: &Heading, player: PlayerId) -> Vec<String> {
        let key = name_key(heading.name(player));
        let others = self.other_names.iter().filter(|(name, _)| *name == key);
        std::iter::once(key.clone()).chain(others.map(|(_, other)| other.clone())).collect()
    }

    /// Notes the keys of other names for whoever now has this one.
    pub fn add_names(&mut self, name: &str, others: impl IntoIterator<Item = String>) {
        for entry in others.into_iter().map(|other| (name_key(name), other)) {
            if entry.0 != entry.1 && !self.other_names.contains(&entry) {
                self.other_names.push(entry);
            }
        }
    }

    /// Hands each player's names on to what they are called in a later heading.
    pub fn follow_renames(&mut self, old: &Heading, new: &Heading) {
        let renamed: Vec<(&str, Vec<String>)> = (old.players.iter())
            .filter_map(|player| new.player(player.id).filter(|now| now.name != player.name))
            .map(|now| (now.name.as_str(), self.names(old, now.id)))
            .collect();
        self.other_names.retain(|(name, _)| !renamed.iter().any(|(_, names)| names[0] == *name));
        renamed.into_iter().for_each(|(name, others)| self.add_names(name, others));
    }

    pub fn take_back(&mut self, gone: TakenBack) {
        let is_same = |known: &&mut TakenBack| (known.game, &known.name) == (gone.game, &gone.name);
        match self.taken_back.iter_mut().find(is_same) {
            Some(known) => {
                known.seat |= gone.seat;
                known.balls.extend(gone.balls);
                known.balls.sort();
                known.balls.dedup();
            }
            None => self.taken_back.push(gone),
        }
    }

    /// Forgets what is on the sheets again.
    pub fn prune(&mut self, series: &Series) {
        let heading = series.heading();
        self.taken_back.retain_mut(|gone| {
            let line = heading.player_named(&gone.name).and_then(|player| {
                let sheet = series.games().get(gone.game)?;
                Some(&sheet.lines[sheet.line_of(player.id)?])
            });
            if let Some(held) = line.map(entered) {
                gone.seat = false;
                gone.balls.retain(|ball| !held.contains(ball));
            }
            gone.seat || !gone.balls.is_empty()
        });
    }

    fn note(&mut self, heading: &Heading, games: &[Sheet], now: &Series, writer: u32) {
        for (game, old) in games.iter().enumerate() {
            if now.games().get(game) != Some(old) {
                self.note_game(heading, game, old, now);
            }
        }
        let new = now.heading();
        self.follow_renames(heading, new);
        let is_changed = |old: &Player| new.player(old.id).is_some_and(|now| now != old);
        let is_relabelled = heading.players.iter().any(is_changed)
            || (heading.date, &heading.place, heading.league) != (new.date, &new.place, new.league);
        if is_relabelled {
            self.labels.count(writer);
        }
        self.prune(now);
    }

    fn note_game(&mut self, heading: &Heading, game: usize, old: &Sheet, now: &Series) {
        let new = now.games().get(game);
        let crews = old.crews();
        let kept_crews = new.map(Sheet::crews).unwrap_or_default();
        for (crew, line) in crews.iter().zip(&old.lines) {
            // A Baker line stays with its team, or goes with the last member to leave it.
            let kept = new.and_then(|new| {
                let owner = old.owner(crew[0]);
                let index = kept_crews.iter().position(|crew| new.owner(crew[0]) == owner);
                Some(&new.lines[index.or_else(|| new.line_of(crew[0].player))?])
            });
            let held = kept.map(entered).unwrap_or_default();
            let mut balls = entered(line);
            balls.retain(|ball| !held.contains(ball));
            for seat in crew {
                // A game that was taken back whole is nobody's removal.
                let is_removed = new.is_some_and(|new| new.seat(seat.player).is_none());
                if !is_removed && balls.is_empty() {
                    continue;
                }
                let mut names = self.names(heading, seat.player);
                match new.and_then(|new| namesake(old, new, seat.player, now.heading())) {
                    Some(same) => self.add_names(now.heading().name(same), names),
                    None => {
                        names.truncate(if is_removed { names.len() } else { 1 });
                        for name in names {
                            let balls = balls.clone();
                            self.take_back(TakenBack { game, name, balls, seat: is_removed });
                        }
                    }
                }
            }
        }
    }
}

/// Who a player became when two spellings were made one: the seat is theirs, and no ball has moved.
fn namesake(old: &Sheet, new: &Sheet, player: PlayerId, heading: &Heading) -> Option<PlayerId> {
    let place = old.lineup.iter().position(|seat| seat.player == player)?;
    let is_same_game = old.lineup.len() == new.lineup.len()
        && old.lines.iter().map(entered).eq(new.lines.iter().map(entered));
    (is_same_game && heading.player(player).is_none()).then(|| new.lineup[place].player)
}
