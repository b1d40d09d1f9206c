//! Which earlier imports a file is a newer version of.

use super::compare::Comparison;
use super::stored::{OldGame, StoredLines};
use super::words;
use crate::format::Pace;
use crate::format::import::{FileGame, ImportRecord, Part};
use crate::name_key;
use std::collections::{HashMap, HashSet};

const NIGHTS_IN_A_DOUBT: usize = 5;

/// Stored games that a file may be a mended version of, although it has no whole night in common.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// The first few in words, such as `2025-03-14, Ann 150`.
    pub stored: Vec<String>,
    /// The file's games that are like them.
    pub in_file: Vec<String>,
    /// The answer, once there is one.
    pub is_same: Option<bool>,
}

pub(super) struct Earlier<'a> {
    /// Each with the number that its games have as their file.
    pub imports: Vec<(usize, &'a ImportRecord)>,
    /// The imports whose games have all been deleted, and which now say nothing.
    pub spent: Vec<&'a ImportRecord>,
    pub games: Vec<OldGame>,
    /// For each of the file's games, its index in `games`.
    pub before: Vec<Option<usize>>,
    pub doubt: Option<Doubt>,
}

/// What an earlier file has in common with the new one, in games.
#[derive(Default)]
struct Overlap {
    games: usize,
    same_balls: usize,
    in_equal_rows: usize,
    in_place: usize,
    has_equal_undated: bool,
}

impl<'a> Earlier<'a> {
    /// `is_same` is the answer to the doubt.
    pub async fn find(
        imports: &'a [ImportRecord],
        lines: &StoredLines<'_>,
        new: &[FileGame],
        is_same: Option<bool>,
        pace: &Pace,
    ) -> Self {
        let (mut games, mut spent) = (Vec::new(), Vec::new());
        for (file, import) in imports.iter().enumerate() {
            let imported = import.games();
            match imported.iter().any(|game| lines.series_of(game.id).is_some()) {
                true => games.extend(imported.into_iter().map(|game| OldGame {
                    game,
                    file,
                    is_unsure: false,
                })),
                false => spent.push(import),
            }
        }
        let told: HashSet<u64> = games.iter().map(|old| old.game.id).collect();
        games.extend(lines.loose_games(|id| !told.contains(&id), new, imports.len()));

        let comparison = Comparison::of(&games, new, pace).await;
        let (mut versions, suspects) = judge(&comparison, &games, new);
        let mut before = paired_within(&versions, &comparison.before, &games, new, pace).await;
        let others = (0..new.len()).filter(|&game| before[game].is_none());
        let mut alike: Vec<_> = others
            .filter_map(|game| Some((&games[comparison.before[game]?], &new[game])))
            .collect();
        alike.retain(|(old, _)| suspects.contains(&old.file));
        if is_same == Some(true) && !alike.is_empty() {
            versions.extend(alike.iter().map(|(old, _)| old.file));
            before = paired_within(&versions, &comparison.before, &games, new, pace).await;
        }
        let doubt = doubt(alike, &games, new, is_same);
        // A loose line that the file lacks was never the file's.
        let paired: HashSet<usize> = before.iter().flatten().copied().collect();
        let (mut kept, mut places) = (Vec::new(), Vec::new());
        for (index, old) in games.into_iter().enumerate() {
            places.push(kept.len());
            if paired.contains(&index) || (old.file < imports.len() && versions.contains(&old.file))
            {
                kept.push(old);
            }
        }
        before.iter_mut().flatten().for_each(|old| *old = places[*old]);
        let imports = imports.iter().enumerate().filter(|(file, _)| versions.contains(file));
        Self { imports: imports.collect(), spent, games: kept, before, doubt }
    }

    /// The games of both versions, each by its index in the old and in the new. One that only the
    /// old has follows the game that it followed there.
    pub fn aligned(&self) -> Vec<(Option<usize>, Option<usize>)> {
        let mut after = vec![None; self.games.len()];
        let mut all: Vec<_> =
            (0..).zip(&self.before).map(|(new, &old)| (Some(new), old, Some(new))).collect();
        all.iter().for_each(|&(new, old, _)| old.into_iter().for_each(|old| after[old] = new));
        let mut last = None;
        for (old, new) in after.into_iter().enumerate() {
            last = new.or(last);
            all.extend(new.is_none().then_some((last, Some(old), None)));
        }
        all.sort_by_key(|game| game.0);
        all.into_iter().map(|(_, old, new)| (old, new)).collect()
    }
}

/// The files that the new one is a version of, and those that it may be one of.
fn judge(
    comparison: &Comparison,
    old: &[OldGame],
    new: &[FileGame],
) -> (HashSet<usize>, HashSet<usize>) {
    let (mut overlaps, mut places) = (HashMap::<usize, Overlap>::new(), Vec::new());
    let mut row_lengths = HashMap::<_, usize>::new();
    for OldGame { file, game, .. } in old {
        *row_lengths.entry((*file, game.row)).or_default() += 1;
        let overlap = overlaps.entry(*file).or_default();
        places.push(overlap.games);
        overlap.games += 1;
    }
    for (index, (game, before)) in new.iter().zip(&comparison.before).enumerate() {
        let Some(before) = *before else { continue };
        let (was, overlap) = (&old[before].game, overlaps.entry(old[before].file).or_default());
        if !goes_on(was, game) {
            continue;
        }
        overlap.same_balls += 1;
        if is_equal(was, game) {
            overlap.in_place += usize::from(places[before] == index);
            overlap.has_equal_undated |= game[Part::Date].is_empty();
        }
    }
    let pairs = Vec::from_iter(new.iter().zip(comparison.before.iter().map(|&at| Some(&old[at?]))));
    for row in pairs.chunk_by(|(one, _), (next, _)| one.row == next.row) {
        let Some(first) = row[0].1 else { continue };
        let old_row = (first.file, first.game.row);
        let is_whole = first.game.row == 0 || row_lengths[&old_row] == row.len();
        let is_in_row =
            |game, was: &OldGame| (was.file, was.game.row) == old_row && is_equal(&was.game, game);
        if is_whole && row.iter().all(|&(game, was)| was.is_some_and(|was| is_in_row(game, was))) {
            overlaps.entry(first.file).or_default().in_equal_rows += row.len();
        }
    }
    let alike =
        comparison.alike.iter().filter_map(|&game| Some(old[comparison.before[game]?].file));
    let (mut versions, mut suspects) = (comparison.sharing.clone(), HashSet::from_iter(alike));
    for (file, overlap) in overlaps {
        // A row may be a single score, so one equal row among many is no proof.
        let Overlap { games, same_balls, in_equal_rows, in_place, has_equal_undated } = overlap;
        let is_mostly_alike = same_balls * 2 > games && (same_balls > 1 || new.len() == 1);
        if in_equal_rows * 2 > games.min(new.len()) || in_place == games {
            versions.insert(file);
        } else if is_mostly_alike || has_equal_undated {
            suspects.insert(file);
        }
    }
    suspects.retain(|file| !versions.contains(file));
    (versions, suspects)
}

/// The pairs that some of the files give by themselves. A game that was paired with another file's
/// may be a mend of one in its own.
async fn paired_within(
    files: &HashSet<usize>,
    before: &[Option<usize>],
    old: &[OldGame],
    new: &[FileGame],
    pace: &Pace,
) -> Vec<Option<usize>> {
    if before.iter().flatten().all(|&game| files.contains(&old[game].file)) {
        return before.to_vec();
    }
    let places: Vec<usize> =
        (0..old.len()).filter(|&game| files.contains(&old[game].file)).collect();
    let old: Vec<OldGame> = places.iter().map(|&game| old[game].clone()).collect();
    let before = Comparison::of(&old, new, pace).await.before;
    before.into_iter().map(|game| Some(places[game?])).collect()
}

/// Whether a game is as it was, apart from balls or a place that it has gained.
fn is_equal(was: &FileGame, is: &FileGame) -> bool {
    let (old_name, name) = (&was[Part::Name], &is[Part::Name]);
    was[Part::Date] == is[Part::Date]
        && (old_name == name || name_key(old_name) == name_key(name))
        && was.may_share_place(is)
        && goes_on(was, is)
}

/// Whether a game has the same balls as before, more of them, or those that give its total.
fn goes_on(was: &FileGame, is: &FileGame) -> bool {
    let (old, new) = (&was[Part::Balls], &is[Part::Balls]);
    old == new
        || match old.strip_prefix('=') {
            Some(total) => is.read().is_some_and(|game| game.line.score().to_string() == total),
            None => old.contains(' ') && new.starts_with(old.as_str()),
        }
}

fn doubt(
    mut pairs: Vec<(&OldGame, &FileGame)>,
    old: &[OldGame],
    new: &[FileGame],
    is_same: Option<bool>,
) -> Option<Doubt> {
    pairs.dedup_by_key(|(_, game)| words::night_of(game));
    pairs.truncate(NIGHTS_IN_A_DOUBT);
    let stored = old.iter().filter(|old| {
        let is_shown = |shown: &OldGame| words::night_of(&shown.game) == words::night_of(&old.game);
        pairs.iter().any(|(shown, _)| shown.file == old.file && is_shown(shown))
    });
    let is_shown = |game: &&FileGame| {
        pairs.iter().any(|pair| words::night_of(pair.1) == words::night_of(game))
    };
    (!pairs.is_empty()).then(|| Doubt {
        stored: words::nights(stored.map(|old| &old.game)),
        in_file: words::nights(new.iter().filter(is_shown)),
        is_same,
    })
}
