//! Sets each player's games of one day in a file beside their stored ones.

use super::{Planner, align, source};
use crate::format::Record;
use crate::format::import::ReadGame;
use crate::{Line, Owner, name_key};
use std::collections::{HashMap, HashSet};

/// A stored line, and the game of the file that it is.
pub(super) struct Held<'a> {
    pub game: usize,
    /// Its index on its sheet.
    pub index: usize,
    pub line: &'a Line,
    /// The fingerprint of the file's game that it was imported as, if the file still has that.
    pub said: Option<u64>,
    /// A place in its run's night.
    pub twin: Option<usize>,
    /// Whether the twin has other balls, and is only in its place.
    pub differs: bool,
}

/// One player's lines in one stored series.
pub(super) struct Run<'a> {
    pub record: usize,
    pub owner: &'a str,
    /// An index of [`Matching::nights`].
    pub night: usize,
    pub lines: Vec<Held<'a>>,
    /// How many of the lines stand in the file as they do here: in step with one another.
    pub in_step: usize,
    /// Whether they also stand at the same places.
    pub is_in_place: bool,
}

#[derive(Default)]
pub(super) struct Matching<'a> {
    /// Each player's games of one day, as indexes of the file's games in the order bowled.
    pub nights: Vec<Vec<usize>>,
    pub runs: Vec<Run<'a>>,
    /// The stored series that the file is taken to be about, and may change.
    pub trusted: HashSet<usize>,
    /// What a name in the file, by its key, has been changed to here.
    pub renamed: HashMap<String, &'a str>,
}

impl<'a> Matching<'a> {
    /// Leaves out the series at the indexes in `merged`, and those said to hold other games.
    pub async fn find(games: &[ReadGame], merged: &HashSet<usize>, planner: Planner<'a>) -> Self {
        let (mut matching, records) = (Self::default(), &planner.library.records);
        if records.is_empty() {
            return matching;
        }
        let (mut by_name, mut by_source) = (HashMap::new(), HashMap::new());
        for (row, game) in games.iter().enumerate() {
            planner.pace.step(row, games.len()).await;
            let key = (name_key(game.owner()), game.date, game.scoring().name());
            let night = *by_name.entry(key).or_insert_with(|| {
                matching.nights.push(Vec::new());
                matching.nights.len() - 1
            });
            matching.nights[night].push(row);
            for alike in [game.line.source, source::decomposed_of(game, &game.line)] {
                by_source.insert(alike, (night, game.line.source));
            }
        }
        by_source.remove(&None);
        matching.nights.iter_mut().for_each(|night| in_bowling_order(night, games));

        let settled = planner.decisions.settled.iter();
        let others: HashSet<_> =
            settled.filter(|it| it.is_same == Some(false)).map(|it| it.series).collect();
        let mut unplaced = Vec::new();
        for (index, record) in records.iter().enumerate() {
            planner.pace.step(index, records.len()).await;
            if !merged.contains(&index) && !others.contains(&record.series.id()) {
                for (owner, lines) in lines_by_owner(record) {
                    unplaced.extend(matching.place_by_source(index, owner, lines, &by_source));
                }
            }
        }
        matching.learn_renames(games);
        let former: HashMap<String, &String> =
            matching.renamed.iter().map(|(old, new)| (name_key(new), old)).collect();
        let mut by_names = Vec::new();
        for (done, run) in unplaced.into_iter().enumerate() {
            planner.pace.step(done, games.len().max(done)).await;
            let (key, date) = (name_key(run.owner), records[run.record].series.heading().date);
            let scoring = run.lines[0].line.game.scoring().name();
            let mut names = [&key].into_iter().chain(former.get(&key).copied());
            let night = names.find_map(|name| by_name.get(&(name.clone(), date, scoring)));
            by_names.extend(night.map(|&night| Run { night, ..run }));
        }
        matching.runs.append(&mut by_names);
        matching.runs.sort_by_key(|run| (run.night, !run.lines.len(), records[run.record].created));
        let count = matching.nights.len();
        for runs in matching.runs.chunk_by_mut(|one, other| one.night == other.night) {
            planner.pace.step(runs[0].night, count).await;
            align::night(&matching.nights[runs[0].night], games, runs, planner.pace).await;
        }
        matching
    }

    /// Fingerprints find a player's games whatever the name or date has become. Gives the run back
    /// where none does.
    fn place_by_source(
        &mut self,
        record: usize,
        owner: &'a str,
        mut lines: Vec<Held<'a>>,
        by_source: &HashMap<Option<u64>, (usize, Option<u64>)>,
    ) -> Option<Run<'a>> {
        let run =
            |night, lines| Run { record, owner, night, lines, in_step: 0, is_in_place: false };
        let found = |held: &Held| by_source.get(&held.line.source).copied();
        lines.iter_mut().for_each(|held| held.said = found(held).and_then(|(_, said)| said));
        let Some((first, _)) = lines.iter().find_map(found) else { return Some(run(0, lines)) };
        // Two spellings in the file may have been made one player here.
        let night_of = |held: &Held| found(held).map_or(first, |(night, _)| night);
        while let Some(night) = lines.first().map(night_of) {
            self.runs
                .push(run(night, lines.extract_if(.., |held| night_of(held) == night).collect()));
        }
        None
    }

    /// A name that was changed in only some series was not mended, but given to someone else.
    fn learn_renames(&mut self, games: &[ReadGame]) {
        let mut stored = HashMap::<String, Option<&str>>::new();
        for run in &self.runs {
            let name = stored
                .entry(name_key(games[self.nights[run.night][0]].owner()))
                .or_insert(Some(run.owner));
            *name = name.filter(|&name| name == run.owner || name_key(name) == name_key(run.owner));
        }
        let names = stored.into_iter().filter_map(|(key, name)| Some((key, name?)));
        self.renamed = names.filter(|(key, name)| *key != name_key(name)).collect();
    }
}

/// By their numbers, where those tell them all apart.
fn in_bowling_order(night: &mut [usize], games: &[ReadGame]) {
    let numbers: HashSet<usize> = night.iter().filter_map(|&row| games[row].number).collect();
    if numbers.len() == night.len() {
        night.sort_by_key(|&row| games[row].number);
    }
}

pub(super) fn lines_by_owner(record: &Record) -> Vec<(&str, Vec<Held<'_>>)> {
    let mut owners: Vec<(&str, Vec<Held>)> = Vec::new();
    for (game, sheet) in record.series.games().iter().enumerate() {
        for (index, (crew, line)) in sheet.crews().into_iter().zip(&sheet.lines).enumerate() {
            let owner = match sheet.owner(crew[0]) {
                Owner::Player(id) => record.series.heading().name(id),
                Owner::Team(_) => &crew[0].team,
            };
            let held = Held { game, index, line, said: None, twin: None, differs: false };
            match owners.iter_mut().find(|(known, _)| *known == owner) {
                Some((_, lines)) => lines.push(held),
                None => owners.push((owner, vec![held])),
            }
        }
    }
    owners
}
