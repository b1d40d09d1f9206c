//! Two devices may have imported one file at different stages. Before their series are merged, both
//! are brought to one version of it, and the series with the same games are marked as copies.

use super::earlier::{Doubt, Earlier};
use super::group::{self, Version};
use super::mend::Mending;
use super::stored::{OldGame, StoredLines};
use super::words;
use crate::format::import::{FileGame, ImportRecord, Part};
use crate::format::{History, Library, Pace, Record};
use crate::store::merge::with_ids_of;
use crate::store::{Choice, Choices, Conflict, Document};
use crate::{Line, PlayerId};
use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap, HashSet};

/// Two libraries whose imports agree.
pub(crate) struct Joined<'a> {
    pub mine: Cow<'a, [Record]>,
    pub theirs: Cow<'a, [Record]>,
    /// All that is to be kept here.
    pub imports: Cow<'a, [ImportRecord]>,
    pub conflicts: Vec<Conflict>,
    /// Their imports that may be versions of those here.
    pub doubt: Option<Doubt>,
}

/// One version of a file for both sides, and the game that each of its own was on either.
struct Joint {
    version: Version,
    before: [Vec<Option<usize>>; 2],
    old: [Vec<OldGame>; 2],
}

impl<'a> Joined<'a> {
    /// `is_same` is the answer to the doubt.
    pub async fn of(
        library: &'a Library,
        incoming: &'a Library,
        choices: &Choices,
        is_same: Option<bool>,
        pace: &Pace,
    ) -> Self {
        let (mine, theirs) = (Cow::from(&library.records), Cow::from(&incoming.records));
        let mut joined = Self {
            mine,
            theirs,
            imports: Cow::from(&library.imports),
            conflicts: vec![],
            doubt: None,
        };
        let mut unrelated = Vec::new();
        for import in &incoming.imports {
            let is_known = library
                .imports
                .iter()
                .any(|stored| (stored.id, &stored.history) == (import.id, &import.history))
                || library.unreadable.iter().any(|kept| kept.key == import.key());
            if !is_known
                && (library.records.is_empty()
                    || !joined.join(import, choices, is_same, pace).await)
            {
                unrelated.push(import.clone());
            }
        }
        for mut import in unrelated {
            // One whose games were all deleted here gives way.
            for spent in joined.imports.to_mut().extract_if(.., |stored| stored.id == import.id) {
                import.history.add(&spent.history);
            }
            joined.imports.to_mut().push(import);
        }
        joined
    }

    /// Returns whether this library has a version of the same file.
    async fn join(
        &mut self,
        theirs: &ImportRecord,
        choices: &Choices,
        is_same: Option<bool>,
        pace: &Pace,
    ) -> bool {
        let (lines, games) = (StoredLines::of(&self.mine, |_| true), theirs.games());
        // Where one has taken the other's place, on either device, the doubt has been answered.
        let is_answered = self.imports.iter().any(|mine| {
            mine.history.includes(&theirs.history) || theirs.history.includes(&mine.history)
        });
        let is_same = is_answered.then_some(true).or(is_same);
        let mut earlier = Earlier::find(&self.imports, &lines, &games, is_same, pace).await;
        if let Some(doubt) = earlier.doubt.take().filter(|_| !is_answered) {
            let all = self.doubt.get_or_insert(Doubt { stored: vec![], in_file: vec![], is_same });
            all.stored.extend(doubt.stored);
            all.in_file.extend(doubt.in_file);
        }
        if earlier.games.is_empty() {
            return false;
        }
        let mut history = theirs.history.clone();
        earlier.imports.iter().for_each(|(_, stored)| history.add(&stored.history));
        let replaced: Vec<u64> = earlier.imports.iter().map(|(_, stored)| stored.id).collect();
        let is_known = matches!(earlier.imports[..], [(_, stored)] if stored.history == history);
        let joint = Joint::of(earlier, theirs, games, choices, &mut self.conflicts, pace).await;
        if !is_known {
            let games = &joint.version.games;
            if history != theirs.history {
                history.add(&History::of_event(&format!(
                    "{history:?} {}",
                    FileGame::fingerprint(games)
                )));
            }
            let id = replaced.first().copied().unwrap_or(theirs.id);
            let imports = self.imports.to_mut();
            for stored in
                imports.extract_if(.., |stored| stored.id == id || replaced.contains(&stored.id))
            {
                history.add(&stored.history);
            }
            imports.push(ImportRecord::new(id, theirs.created, history, games));
        }
        for side in [Choice::Mine, Choice::Theirs] {
            self.catch_up(side, &joint, theirs.created, choices, pace).await;
        }
        self.mark_copies(&joint.version.games);
        true
    }

    async fn catch_up(
        &mut self,
        side: Choice,
        joint: &Joint,
        now: u64,
        choices: &Choices,
        pace: &Pace,
    ) {
        let [own, other] = side.of([[&self.mine, &self.theirs], [&self.theirs, &self.mine]]);
        let (old, before) = (side.of(joint.old.each_ref()), side.of(joint.before.each_ref()));
        let lines = current_lines(own, other, side);
        let mending = Mending { lines: &lines, old, new: &joint.version, before, choices, side };
        let mut mends = mending.mends(pace).await;

        // A game needs no new series on this side where the other has it just so.
        let elsewhere = StoredLines::of(other, |_| true);
        let games = &joint.version.games;
        let places: HashMap<u64, usize> = games.iter().map(|game| game.id).zip(0..).collect();
        mends.homeless.retain(|game| {
            let Some(&index) = game.line.source.and_then(|id| places.get(&id)) else { return true };
            let their_id = joint.before[1][index].map(|old| joint.old[1][old].game.id);
            let id = side.of([their_id, Some(games[index].id)]);
            let is_there = id.is_some_and(|id| elsewhere.series_of(id).is_some());
            before[index].is_some() && !(is_there && FileGame::of(game).parts == games[index].parts)
        });
        let mut taken = own.iter().chain(other.iter()).flat_map(Record::ids).collect();
        let added = group::records(mends.homeless, &mut taken, now, pace).await;
        self.conflicts.append(&mut mends.conflicts);
        if !added.is_empty() || !mends.series.is_empty() {
            let own = side.of([&mut self.mine, &mut self.theirs]).to_mut();
            let all = std::mem::take(own).into_iter().enumerate();
            own.extend(
                all.filter_map(|(index, old)| mends.series.remove(&index).unwrap_or(Some(old))),
            );
            own.extend(added);
        }
    }

    /// Makes each of their series a copy of those here that have the same games of the file.
    fn mark_copies(&mut self, games: &[FileGame]) {
        let mine = current_lines(&self.mine, &self.theirs, Choice::Mine);
        let theirs = current_lines(&self.theirs, &self.mine, Choice::Theirs);
        let pair = |game: &FileGame| mine.series_of(game.id).zip(theirs.series_of(game.id));
        let pairs: BTreeSet<(usize, usize)> = games.iter().filter_map(pair).collect();
        for (mine, theirs) in pairs {
            let (one, other) = (&self.mine[mine], &self.theirs[theirs]);
            let are_copies = one.ids().any(|id| other.ids().any(|same| same == id))
                && (one.history.includes(&other.stamps.first)
                    || other.history.includes(&one.stamps.first));
            if !are_copies {
                mark_as_copies(&mut self.mine.to_mut()[mine], &mut self.theirs.to_mut()[theirs]);
            }
        }
    }
}

/// The lines of one side's series, except those that the merge will bring up to date from a later
/// copy. Of two equal copies, mine stands.
fn current_lines<'a>(own: &'a [Record], other: &[Record], side: Choice) -> StoredLines<'a> {
    let histories: HashMap<_, _> =
        other.iter().flat_map(|record| record.ids().map(|id| (id, &record.history))).collect();
    StoredLines::of(own, |record| {
        let is_later = |&copy: &&History| {
            copy.includes(&record.history) && (side == Choice::Theirs || *copy != record.history)
        };
        !record.ids().filter_map(|id| histories.get(&id)).any(is_later)
    })
}

fn players_by_source(record: &Record) -> HashMap<u64, PlayerId> {
    let lines =
        record.series.games().iter().flat_map(|sheet| sheet.crews().into_iter().zip(&sheet.lines));
    lines.filter_map(|(crew, Line { source, .. })| Some(((*source)?, crew[0].player))).collect()
}

fn mark_as_copies(mine: &mut Record, theirs: &mut Record) {
    let (my_id, their_id) = (mine.series.id(), theirs.series.id());
    let [my_players, their_players] =
        [&*with_ids_of(their_id, mine), theirs].map(players_by_source);
    for (source, player) in &their_players {
        if let Some(same) = my_players.get(source) {
            theirs.series.heading.aliases.join(player.0, same.0);
        }
    }
    if !theirs.ids().any(|id| id == my_id) {
        theirs.other_ids.push(my_id);
    }
    // Each has all that the other began with, so what only one has changed since needs no question.
    let has_same_games = my_players.len() == their_players.len()
        && my_players.keys().all(|source| their_players.contains_key(source));
    if has_same_games && mine.stamps.first.is_start() && theirs.stamps.first.is_start() {
        mine.history.add(&theirs.stamps.first);
        theirs.history.add(&mine.stamps.first);
    }
}

impl Joint {
    /// The later of the two. Where neither is known to be, it has the games of both, and those that
    /// differ are asked about.
    async fn of(
        earlier: Earlier<'_>,
        theirs: &ImportRecord,
        their_games: Vec<FileGame>,
        choices: &Choices,
        conflicts: &mut Vec<Conflict>,
        pace: &Pace,
    ) -> Self {
        let files = |is_wanted: &dyn Fn(&History) -> bool| -> HashSet<usize> {
            earlier
                .imports
                .iter()
                .filter(|(_, stored)| is_wanted(&stored.history))
                .map(|(index, _)| *index)
                .collect()
        };
        let is_mine_later = !files(&|history| history.includes(&theirs.history)).is_empty();
        let outdated = files(&|history| !is_mine_later && theirs.history.includes(history));
        let mut aligned = earlier.aligned();
        if is_mine_later {
            aligned.sort();
        }
        let (mut read, mut games, mut before) = (Vec::new(), Vec::new(), [Vec::new(), Vec::new()]);
        for (old, new) in aligned {
            let (mine, theirs) = (old.map(|at| &earlier.games[at]), new.map(|at| &their_games[at]));
            let game = match (mine.map(|mine| &mine.game), theirs) {
                (mine, _) if is_mine_later => mine.cloned(),
                _ if mine.is_none_or(|mine| outdated.contains(&mine.file)) => theirs.cloned(),
                (Some(mine), Some(theirs)) => Some(chosen(mine, theirs, choices, conflicts)),
                (mine, _) => mine.cloned(),
            };
            let Some((one, game)) = game.and_then(|game| Some((game.read()?, game))) else {
                continue;
            };
            read.push(one);
            games.push(game);
            before[0].push(old);
            before[1].push(new);
        }
        let mut asked = HashSet::new();
        conflicts.retain(|conflict| asked.insert(conflict.id));
        let their_old =
            their_games.into_iter().map(|game| OldGame { game, file: 0, is_unsure: false });
        let old = [earlier.games, their_old.collect()];
        Self { version: Version::of(read, games, pace).await, before, old }
    }
}

/// A game with the chosen side of each part that differs. A name or a date that differs in many
/// games is one question.
fn chosen(
    mine: &FileGame,
    theirs: &FileGame,
    choices: &Choices,
    conflicts: &mut Vec<Conflict>,
) -> FileGame {
    if mine.parts == theirs.parts {
        return mine.clone();
    }
    let mut game = mine.clone();
    for part in Part::ALL.into_iter().filter(|&part| mine[part] != theirs[part]) {
        let (place, document) = match part {
            Part::Balls | Part::Options => {
                (mine.id.to_string(), words::listed(mine, &[Part::Name, Part::Date]))
            }
            _ => (String::new(), "An imported file".into()),
        };
        let sides = [mine, theirs].map(|game| words::part(game, part));
        let conflict = Conflict::new(&place, document, &words::subject(mine, part), sides, choices);
        game[part].clone_from(&conflict.choice.unwrap_or(Choice::Mine).of([mine, theirs])[part]);
        conflicts.push(conflict);
    }
    // Parts that cannot stand together leave the game as it is here.
    if game.read().is_some() { game } else { mine.clone() }
}
