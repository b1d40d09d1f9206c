//! Makes the difference between two versions of a file in the stored series. What was changed here
//! stays, and what was changed on both sides is asked about.

use super::group::{self, Version};
use super::stored::{OldGame, StoredLines};
use super::words;
use crate::format::import::{FileGame, Part, ReadGame};
use crate::format::{Pace, Record, fingerprint};
use crate::store::facts::Content;
use crate::store::{Choice, Choices, Conflict};
use crate::{Heading, name_key};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

#[derive(Clone, Copy)]
pub(super) struct Mending<'a> {
    pub lines: &'a StoredLines<'a>,
    pub old: &'a [OldGame],
    pub new: &'a Version,
    /// For each new game, the old one that it is. An old game that none is gets removed.
    pub before: &'a [Option<usize>],
    pub choices: &'a Choices,
    /// Whose the series are, for the words of a question.
    pub side: Choice,
}

#[derive(Default)]
pub(super) struct Mends {
    /// By the index of a stored series, its new state; `None` where no game is left in it.
    pub series: BTreeMap<usize, Option<Record>>,
    /// The new version's series that are new altogether.
    pub new_groups: BTreeSet<u32>,
    /// The other games that no stored series takes.
    pub homeless: Vec<ReadGame>,
    pub conflicts: Vec<Conflict>,
    pub corrected: usize,
    pub removed: usize,
}

/// The games that a stored series will have, each with its place in the file.
struct Remade {
    heading: Heading,
    games: Vec<(usize, ReadGame)>,
    /// A stored name, and the one that a game of that player has now.
    renames: Vec<(String, String)>,
    is_changed: bool,
    has_arrivals: bool,
}

impl Mending<'_> {
    pub async fn mends(self, pace: &Pace) -> Mends {
        let (games, stays, mut mends) = (&self.new.games, self.stays(), Mends::default());
        let mut homes = HashMap::new();
        for (index, game) in games.iter().enumerate().filter(|&(index, _)| stays[index]) {
            // A league's sheet takes nobody in.
            let is_open = |&at: &usize| self.lines.records[at].series.heading().fixture.is_none();
            if let Some(series) = self.series_of(index).filter(is_open) {
                homes.entry(game.group).or_insert(series);
            }
        }
        let mut fates: HashMap<u64, Option<usize>> =
            self.old.iter().map(|old| (old.game.id, None)).collect();
        let (mut touched, mut known_groups) = (BTreeSet::new(), HashSet::new());
        let renames = self.renames();
        let renamed = |game: &FileGame| renames.get(&name_key(&game[Part::Name])).copied();
        for (index, game) in games.iter().enumerate() {
            let old = self.old_of(index);
            fates.extend(old.map(|old| (old.id, Some(index))));
            if old.is_some() || renamed(game).is_some() {
                known_groups.insert(game.group);
            }
            if !stays[index] {
                touched.extend(
                    self.series_of(index).into_iter().chain(homes.get(&game.group).copied()),
                );
            } else if old.is_some_and(|old| {
                (old.id, &old.parts) != (game.id, &game.parts) || is_renumbered(old, game)
            }) {
                touched.extend(self.series_of(index));
            }
        }
        let removed = fates.iter().filter(|(_, fate)| fate.is_none());
        touched.extend(removed.filter_map(|(&id, _)| self.lines.series_of(id)));

        let (mut remade, mut arrivals) = (BTreeMap::new(), Vec::new());
        for (done, &series) in touched.iter().enumerate() {
            pace.step(done, touched.len()).await;
            remade.insert(series, self.remake(series, &fates, &stays, &mut arrivals, &mut mends));
        }
        let mut asked = HashSet::new();
        mends.conflicts.retain(|conflict| asked.insert(conflict.id));
        for (index, game) in games.iter().enumerate().filter(|&(at, _)| self.before[at].is_none()) {
            if !known_groups.contains(&game.group) {
                mends.new_groups.insert(game.group);
                continue;
            }
            let mut game = FileGame { number: Some(game.sheet), ..game.clone() };
            if let Some(name) = renamed(&game) {
                game[Part::Name] = name.into();
            }
            arrivals.extend(game.read().map(|game| (index, game)));
        }
        arrivals.sort_by_key(|arrival| arrival.0);
        for (index, game) in arrivals {
            match homes.get(&games[index].group).and_then(|series| remade.get_mut(series)) {
                Some(home) => {
                    home.games.push((index, game));
                    home.has_arrivals = true;
                }
                None => mends.homeless.push(game),
            }
        }
        for (done, (series, remade)) in remade.into_iter().enumerate() {
            pace.step(done, touched.len()).await;
            if remade.is_changed || remade.has_arrivals {
                let record = remade.finish(&self.lines.records[series], &mut mends.homeless);
                mends.series.insert(series, record);
            }
        }
        mends
    }

    fn old_of(&self, new: usize) -> Option<&FileGame> {
        Some(&self.old[self.before[new]?].game)
    }

    fn series_of(&self, new: usize) -> Option<usize> {
        self.lines.series_of(self.old_of(new)?.id)
    }

    /// Whether each new game stays in its stored series. Each series of the old version goes on as
    /// one of the new: that with its date and place, or else with most of its games.
    fn stays(&self) -> Vec<bool> {
        let groups = |index: usize| {
            let (old, game) = (&self.old[self.before[index]?], &self.new.games[index]);
            let differs = [Part::Date, Part::Place].map(|part| old.game[part] != game[part]);
            Some((differs, (old.file, old.game.group), game.group))
        };
        let mut counts = HashMap::<_, usize>::new();
        (0..self.before.len())
            .filter_map(groups)
            .for_each(|pair| *counts.entry(pair).or_default() += 1);
        let mut pairs = Vec::from_iter(counts);
        pairs.sort_by_key(|&((differs, old, new), count)| (differs, Reverse(count), old, new));
        let (mut successors, mut taken) = (HashMap::new(), HashSet::new());
        for ((_, old, new), _) in pairs {
            if !successors.contains_key(&old) && taken.insert(new) {
                successors.insert(old, new);
            }
        }
        let stays = |index| {
            groups(index).is_some_and(|([is_redated, _], old, new)| {
                let was_bowled_here = self.old_of(index).is_some_and(|old| old.sheet == 0);
                successors.get(&old) == Some(&new) || (was_bowled_here && !is_redated)
            })
        };
        (0..self.before.len()).map(stays).collect()
    }

    /// What the file's names have been changed to here. A name that was changed in only some series
    /// was not mended, but given to someone else.
    fn renames(&self) -> HashMap<String, &str> {
        let mut stored = HashMap::<String, Option<&str>>::new();
        for OldGame { game, .. } in self.old {
            let Some(owner) = self.lines.owner_of(game.id) else { continue };
            let name = stored.entry(name_key(&game[Part::Name])).or_insert(Some(owner));
            *name = name.filter(|&name| name == owner);
        }
        let names = stored.into_iter().filter_map(|(name, stored)| Some((name, stored?)));
        names.filter(|(name, stored)| *name != name_key(stored)).collect()
    }

    fn remake(
        &self,
        series: usize,
        fates: &HashMap<u64, Option<usize>>,
        stays: &[bool],
        leaving: &mut Vec<(usize, ReadGame)>,
        mends: &mut Mends,
    ) -> Remade {
        let record = &self.lines.records[series];
        let mut heading = record.series.heading().clone();
        let (mut games, mut renames, mut is_changed) = (Vec::new(), Vec::new(), false);
        for (id, stored) in self.lines.games(series) {
            let Some(&fate) = fates.get(&id) else {
                games.push((usize::MAX, stored));
                continue;
            };
            let Some((index, old)) = fate.and_then(|at| Some((at, &self.old[self.before[at]?])))
            else {
                (is_changed, mends.removed) = (true, mends.removed + 1);
                continue;
            };
            let (was, new) = (FileGame::of(&stored), &self.new.games[index]);
            let mut merged = self.merged(record, &was, old, new, &mut mends.conflicts);
            if !stays[index] || is_renumbered(&old.game, new) {
                merged.number = Some(new.sheet);
            }
            is_changed |= !stays[index] || id != new.id;
            is_changed |= (&merged.parts, merged.number) != (&was.parts, was.number);
            mends.corrected += usize::from(merged.parts != was.parts);
            // Parts that cannot stand together leave the game as it is stored.
            let mut game = merged.read().unwrap_or_else(|| stored.clone());
            game.line.source = Some(new.id);
            if !stays[index] {
                leaving.push((index, game));
                continue;
            }
            if game.date != stored.date {
                heading.date = game.date;
            }
            if game.place != stored.place {
                heading.place.clone_from(&game.place);
            }
            renames.push((stored.members[0].name.clone(), game.members[0].name.clone()));
            games.push((index, game));
        }
        Remade { heading, games, renames, is_changed, has_arrivals: false }
    }

    /// A stored game with each part that the file has changed.
    fn merged(
        &self,
        record: &Record,
        stored: &FileGame,
        old: &OldGame,
        new: &FileGame,
        conflicts: &mut Vec<Conflict>,
    ) -> FileGame {
        let mut merged = FileGame { id: new.id, series: new.series.clone(), ..stored.clone() };
        for part in Part::ALL {
            let is_respelled =
                part == Part::Name && name_key(&new[part]) == name_key(&old.game[part]);
            if new[part] == old.game[part] || new[part] == stored[part] || is_respelled {
                continue;
            }
            if stored[part] != old.game[part] || (old.is_unsure && !stored[part].is_empty()) {
                let [here, there] = [stored, new].map(|game| words::part(game, part));
                let sides = self.side.of([[here.clone(), there.clone()], [there, here]]);
                let (place, subject) =
                    (record.series.id().to_string(), words::subject(stored, part));
                let conflict =
                    Conflict::new(&place, record.series.title(), &subject, sides, self.choices);
                let is_kept = conflict.choice.is_none_or(|choice| choice == self.side);
                conflicts.push(conflict);
                if is_kept {
                    continue;
                }
            }
            merged[part].clone_from(&new[part]);
        }
        merged
    }
}

fn is_renumbered(old: &FileGame, new: &FileGame) -> bool {
    old.sheet != 0 && old.sheet != new.sheet
}

impl Remade {
    fn finish(mut self, old: &Record, homeless: &mut Vec<ReadGame>) -> Option<Record> {
        // A player whose games all have another name now is renamed, and keeps their id.
        for (from, to) in self.renames.iter().filter(|(from, to)| from != to) {
            let is_gone = !self.games.iter().any(|(_, game)| game.names().any(|name| name == from));
            let players = &mut self.heading.players;
            if is_gone && !players.iter().any(|player| name_key(&player.name) == name_key(to)) {
                let renamed = players.iter_mut().filter(|player| player.name == *from);
                renamed.for_each(|player| player.name.clone_from(to));
            }
        }
        if !self.has_arrivals {
            self.games.iter_mut().for_each(|game| game.0 = 0);
        }
        let games: Vec<FileGame> = self.games.iter().map(|(_, game)| FileGame::of(game)).collect();
        let places: Vec<_> = games.iter().map(|game| (game.id, game.number)).collect();
        // Two devices that make the same change of the same copy record one change.
        let change = format!("{:?} {} {places:?}", old.history, FileGame::fingerprint(&games));
        let series = group::rebuilt(old.series.id(), self.heading, self.games, homeless)?;
        let mut record = old.clone();
        record.edit((fingerprint(&change) as u32).max(1), |stored| *stored = series);
        Some(record)
    }
}
