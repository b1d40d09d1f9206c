//! Compares two versions of a file as wholes, and says which game of the old each of the new is.
//!
//! The unit is a night: one bowler's games of one day, however many rows they take. Equal nights are
//! paired first, wherever sorting has put them, and then those with less and less in common.

use super::stored::OldGame;
use crate::format::import::{FileGame, Part};
use crate::format::{Pace, fingerprint};
use crate::name_key;
use similar::{Algorithm, DiffTag, capture_diff_slices};
use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// So many totals, or a game of so many frames, are not equal by chance.
const TELLING: usize = 3;
/// A diff takes the square of its length. Only a list with no dates has a longer night.
const LONGEST_DIFF: usize = 3000;
/// How many old games with one score are tried for a new one.
const CANDIDATES: usize = 16;

pub(super) struct Comparison<'a> {
    old: &'a [OldGame],
    new: &'a [FileGame],
    /// For each new game, the index of the old one that it is.
    pub before: Vec<Option<usize>>,
    is_paired: Vec<bool>,
    /// The old files that have a whole night in common with the new one.
    pub sharing: HashSet<usize>,
    /// The new games whose night is an old one's in its bowler and day, or in telling scores.
    pub alike: Vec<usize>,
}

/// Its texts are fingerprints.
struct Night {
    date: u64,
    /// The same in any year.
    day: u64,
    name: u64,
    place: u64,
    /// The same in any order of the games.
    scores: u64,
    is_dated: bool,
    is_telling: bool,
    games: Vec<usize>,
}

fn nights<'a>(games: impl Iterator<Item = (usize, usize, &'a FileGame)>) -> Vec<Night> {
    let (mut nights, mut places) = (Vec::new(), HashMap::new());
    // The fingerprints of 150 and 152 may add up to twice that of 151.
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    for (index, file, game) in games {
        let (date, name) =
            (fingerprint(&game[Part::Date]), fingerprint(&name_key(&game[Part::Name])));
        let place = *places.entry((file, date, name)).or_insert_with(|| {
            let is_dated = !game[Part::Date].is_empty();
            nights.push(Night {
                date,
                day: fingerprint(game[Part::Date].get(4..).unwrap_or_default()),
                name,
                place: fingerprint(&game[Part::Place]),
                scores: 0,
                is_dated,
                is_telling: false,
                games: vec![],
            });
            nights.len() - 1
        });
        let (night, balls) = (&mut nights[place], &game[Part::Balls]);
        night.games.push(index);
        night.scores = night.scores.wrapping_add(hasher.hash_one(balls));
        night.is_telling |= night.games.len().max(balls.split(' ').count()) >= TELLING;
    }
    nights
}

/// What two nights must have in common.
type Likeness = fn(&Night) -> Option<[u64; 3]>;

/// From the most to the least.
const LIKENESSES: [Likeness; 6] = [
    |night| Some([night.date, night.name, night.scores ^ night.place]),
    |night| Some([night.date, night.name, night.scores]),
    |night| night.is_telling.then_some([0, night.name, night.scores]),
    |night| night.is_telling.then_some([night.date, 0, night.scores]),
    |night| Some([night.date, night.name, 0]),
    |night| night.is_telling.then_some([0, 0, night.scores]),
];

impl<'a> Comparison<'a> {
    pub async fn of(old: &'a [OldGame], new: &'a [FileGame], pace: &Pace) -> Self {
        let (before, is_paired) = (vec![None; new.len()], vec![false; old.len()]);
        let (sharing, alike) = Default::default();
        let mut comparison = Self { old, new, before, is_paired, sharing, alike };
        if !old.is_empty() {
            comparison.pair_by_id();
            for likeness in LIKENESSES {
                comparison.pair_nights(likeness, pace).await;
            }
            comparison.pair_by_single_scores(pace).await;
        }
        comparison
    }

    fn pair(&mut self, old: usize, new: usize) {
        if !self.is_paired[old] && self.before[new].is_none() {
            (self.is_paired[old], self.before[new]) = (true, Some(old));
        }
    }

    /// The nights of the old and the new games that are not paired yet.
    fn unpaired(&self) -> [Vec<Night>; 2] {
        let old = self.old.iter().enumerate().filter(|&(index, _)| !self.is_paired[index]);
        let new = self.new.iter().enumerate().filter(|&(index, _)| self.before[index].is_none());
        [
            nights(old.map(|(index, old)| (index, old.file, &old.game))),
            nights(new.map(|(index, game)| (index, 0, game))),
        ]
    }

    /// The games of another device's import have ids already.
    fn pair_by_id(&mut self) {
        let with_ids = self.new.iter().zip(0..).filter(|(game, _)| game.id != 0);
        let places: HashMap<u64, usize> = with_ids.map(|(game, index)| (game.id, index)).collect();
        for (index, old) in self.old.iter().enumerate() {
            if let Some(&new) = places.get(&old.game.id) {
                self.pair(index, new);
                self.sharing.insert(old.file);
            }
        }
    }

    async fn pair_nights(&mut self, key: Likeness, pace: &Pace) {
        let [old_nights, new_nights] = self.unpaired();
        let mut waiting = HashMap::<_, VecDeque<&Night>>::new();
        for night in old_nights.iter().filter(|night| key(night).is_some()) {
            waiting.entry(key(night)).or_default().push_back(night);
        }
        for (done, night) in new_nights.iter().enumerate() {
            pace.step(done, new_nights.len()).await;
            let Some(old) = waiting.get_mut(&key(night)).and_then(VecDeque::pop_front) else {
                continue;
            };
            self.pair_games(&old.games, &night.games, night.is_dated);
            if night.is_dated || (night.is_telling && night.scores == old.scores) {
                self.alike.extend(&night.games);
                let (was, is) = (&self.old[old.games[0]], &self.new[night.games[0]]);
                let is_equal =
                    (old.date, old.name, old.scores) == (night.date, night.name, night.scores);
                self.sharing.extend((is_equal && was.game.may_share_place(is)).then_some(was.file));
            }
        }
    }

    /// Pairs the games of one night: equal ones, and then each with the one whose place it has taken.
    fn pair_games(&mut self, old: &[usize], new: &[usize], is_dated: bool) {
        let (old_games, new_games) = (self.old, self.new);
        let was: Vec<_> = old.iter().map(|&index| &old_games[index].game[Part::Balls]).collect();
        let is: Vec<_> = new.iter().map(|&index| &new_games[index][Part::Balls]).collect();
        if was == is || old.len().min(new.len()) > LONGEST_DIFF {
            return old.iter().zip(new).for_each(|(&old, &new)| self.pair(old, new));
        }
        let mut replaced = Vec::new();
        for step in capture_diff_slices(Algorithm::Myers, &was, &is) {
            let pairs = old[step.old_range()].iter().zip(&new[step.new_range()]);
            match step.tag() {
                DiffTag::Equal => pairs.for_each(|(&old, &new)| self.pair(old, new)),
                _ => replaced.extend(pairs),
            }
        }
        // With no dates, games that go at one end and come at the other are no mends.
        if !is_dated {
            replaced.into_iter().for_each(|(&old, &new)| self.pair(old, new));
        }
        self.pair_in_order(old, new, |game| game[Part::Balls].clone());
        if is_dated {
            self.pair_in_order(old, new, |game| (game.number, game[Part::Place].clone()));
            self.pair_in_order(old, new, |game| game.number);
        }
    }

    fn pair_in_order<K: Ord>(&mut self, old: &[usize], new: &[usize], key: fn(&FileGame) -> K) {
        let mut waiting = BTreeMap::<K, VecDeque<usize>>::new();
        for &index in old.iter().filter(|&&index| !self.is_paired[index]) {
            waiting.entry(key(&self.old[index].game)).or_default().push_back(index);
        }
        for &index in new {
            let same = waiting.get_mut(&key(&self.new[index]));
            if let Some(old) =
                same.filter(|_| self.before[index].is_none()).and_then(|same| same.pop_front())
            {
                self.pair(old, index);
            }
        }
    }

    /// What is left: a night with two cells mended, or one row that has gone to another night. Most
    /// of its scores must be those of one old night, with the same bowler or day of the year.
    async fn pair_by_single_scores(&mut self, pace: &Pace) {
        let ([old_nights, new_nights], may_be_mend) = (self.unpaired(), self.weak_test());
        let (old_games, new_games) = (self.old, self.new);
        let mut waiting = HashMap::<_, VecDeque<(usize, usize)>>::new();
        for (place, night) in old_nights.iter().enumerate() {
            for (&index, key) in
                night.games.iter().flat_map(|at| [(at, night.name), (at, night.day)])
            {
                let balls = &old_games[index].game[Part::Balls];
                waiting.entry((key, balls)).or_default().push_back((place, index));
            }
        }
        for (done, night) in new_nights.iter().enumerate() {
            pace.step(done, new_nights.len()).await;
            let mut votes = BTreeMap::<usize, BTreeMap<usize, usize>>::new();
            for (&new, key) in night.games.iter().flat_map(|at| [(at, night.name), (at, night.day)])
            {
                let game = &new_games[new];
                let Some(same) = waiting.get_mut(&(key, &game[Part::Balls])) else { continue };
                while same.front().is_some_and(|&(_, old)| self.is_paired[old]) {
                    same.pop_front();
                }
                for &(place, old) in same.iter().take(CANDIDATES) {
                    let pairs = votes.entry(place).or_default();
                    let is_free =
                        !self.is_paired[old] && !pairs.values().any(|&taken| taken == old);
                    if is_free && may_be_mend(&old_games[old].game, game) {
                        pairs.entry(new).or_insert(old);
                    }
                }
            }
            let mut votes = Vec::from_iter(votes);
            votes.sort_by_key(|(_, pairs)| std::cmp::Reverse(pairs.len()));
            for (place, pairs) in votes {
                let old = &old_nights[place].games;
                if pairs.len() * 2 > old.len().min(night.games.len()) {
                    pairs.into_iter().for_each(|(new, old)| self.pair(old, new));
                    if old.len() == night.games.len() {
                        self.pair_in_order(old, &night.games, |_| ());
                    }
                }
            }
        }
    }

    /// Whether an equal score may show a mend. It does not where a file of the last weeks has lost
    /// an early game and gained a late one, nor for a game that had left already.
    fn weak_test(&self) -> impl Fn(&FileGame, &FileGame) -> bool + use<'a> {
        let is_window = !self.sharing.is_empty();
        let first = self.new.iter().map(|game| &game[Part::Date]).min();
        let last = self.old.iter().filter(|old| self.sharing.contains(&old.file));
        let last = last.map(|old| &old.game[Part::Date]).max();
        move |old, new| {
            let (was, is) = (&old[Part::Date], &new[Part::Date]);
            let is_same_day_of_year = was.get(4..) == is.get(4..);
            let has_slid = is_window && Some(was) < first && Some(is) > last;
            is_same_day_of_year || !(old.has_left || has_slid)
        }
    }
}
