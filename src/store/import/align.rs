//! Finds which of a player's games in a file each stored line is. Each line answers for one game at
//! most, so two equal games stay two.

use super::runs::{Held, Run};
use super::source;
use crate::format::Pace;
use crate::format::import::ReadGame;
use std::collections::{HashMap, VecDeque};

/// What a stored line and a game of the file can have in common, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Likeness {
    Fingerprint(u64),
    /// A score that the file gives as a total, and one that it gives with balls. On a known day a
    /// total and the balls that add up to it are one game.
    Total(u32),
    Balls(u32),
}

struct Night<'a> {
    games: Vec<&'a ReadGame>,
    is_taken: Vec<bool>,
    places: HashMap<Likeness, VecDeque<usize>>,
    /// Where the next run would start if the file were cut into series as it was before.
    next: usize,
}

fn likenesses(game: &ReadGame) -> impl Iterator<Item = Likeness> {
    let by_score = if game.line.total.is_some() { Likeness::Total } else { Likeness::Balls };
    let score = game.line.is_finished().then(|| by_score(game.line.score()));
    game.line.source.map(Likeness::Fingerprint).into_iter().chain(score)
}

/// The longest runs come first, so that a short one cannot take a game out of their middle.
pub(super) async fn night(rows: &[usize], games: &[ReadGame], runs: &mut [Run<'_>], pace: &Pace) {
    let games: Vec<&ReadGame> = rows.iter().map(|&row| &games[row]).collect();
    let mut night =
        Night { is_taken: vec![false; games.len()], games, places: HashMap::new(), next: 0 };
    for (place, game) in night.games.iter().enumerate() {
        likenesses(game).for_each(|it| night.places.entry(it).or_default().push_back(place));
    }
    let (mut wanted, mut broken, count) = (Vec::new(), Vec::new(), runs.len());
    for (index, run) in runs.iter_mut().enumerate() {
        pace.step(index + 1, count).await;
        wanted.push(run.lines.iter().map(|held| night.wanted_by(held)).collect::<Vec<_>>());
        match night.best_start(&wanted[index]) {
            (fitting, start) if fitting == run.lines.len() => {
                night.take_from(start, run, &wanted[index])
            }
            (fitting, _) => broken.push((!fitting, index)),
        }
    }
    broken.sort_unstable();
    for &(_, index) in &broken {
        let (_, start) = night.best_start(&wanted[index]);
        night.take_from(start, &mut runs[index], &wanted[index]);
    }
    for &(_, index) in &broken {
        // Beside another broken run, the game in a line's place may be that run's.
        if broken.len() > 1 || !night.has_one_corrected(&runs[index], &wanted[index]) {
            night.take_anywhere(&mut runs[index], &wanted[index]);
        }
    }
    for &(_, index) in &broken {
        night.take_by_place(&mut runs[index]);
    }
}

impl Night<'_> {
    fn wanted_by(&self, held: &Held) -> Vec<Likeness> {
        let (first, line) = (self.games[0], held.line);
        let now = source::of(first.owner(), first.date, line);
        let mut wanted: Vec<_> =
            held.said.into_iter().chain([now]).map(Likeness::Fingerprint).collect();
        if first.date.is_some() && line.is_finished() {
            let other = if line.total.is_some() { Likeness::Balls } else { Likeness::Total };
            wanted.push(other(line.score()));
        }
        wanted
    }

    fn first_free(&mut self, wanted: &[Likeness]) -> Option<usize> {
        wanted.iter().find_map(|likeness| {
            let places = self.places.get_mut(likeness)?;
            while places.front().is_some_and(|&place| self.is_taken[place]) {
                places.pop_front();
            }
            places.front().copied()
        })
    }

    fn free(&self, place: isize) -> Option<usize> {
        usize::try_from(place).ok().filter(|&place| self.is_taken.get(place) == Some(&false))
    }

    fn fitting(&self, place: isize, wanted: &[Likeness]) -> Option<usize> {
        self.free(place)
            .filter(|&place| likenesses(self.games[place]).any(|it| wanted.contains(&it)))
    }

    /// How many of a run's lines fit the file in step at best, and where the run then starts.
    fn best_start(&mut self, wanted: &[Vec<Likeness>]) -> (usize, isize) {
        let mut starts = vec![self.next as isize];
        for (index, wanted) in (0..).zip(wanted) {
            let start = self.first_free(wanted).map(|place| place as isize - index);
            starts.extend(start.filter(|start| !starts.contains(start)));
        }
        let fitting = |start: isize| {
            (start..)
                .zip(wanted)
                .filter(|(place, wanted)| self.fitting(*place, wanted).is_some())
                .count()
        };
        let best =
            starts.into_iter().rev().map(|start| (fitting(start), start)).max_by_key(|it| it.0);
        best.unwrap_or_default()
    }

    fn take(&mut self, held: &mut Held, place: Option<usize>) {
        held.twin = place;
        place.inspect(|&place| self.is_taken[place] = true);
    }

    fn take_from(&mut self, start: isize, run: &mut Run, wanted: &[Vec<Likeness>]) {
        for ((place, held), wanted) in (start..).zip(&mut run.lines).zip(wanted) {
            self.take(held, self.fitting(place, wanted));
        }
        run.in_step = run.lines.iter().filter(|held| held.twin.is_some()).count();
        run.is_in_place = start == self.next as isize;
        if let Some(last) = run.lines.iter().filter_map(|held| held.twin).max() {
            self.next = last + 1;
        }
    }

    /// Whether just one line is out of step, with another game in its place, and its like stands
    /// only beyond its neighbours: a wrong score that a later game happens to have.
    fn has_one_corrected(&mut self, run: &Run, wanted: &[Vec<Likeness>]) -> bool {
        let open: Vec<usize> =
            (0..wanted.len()).filter(|&it| run.lines[it].twin.is_none()).collect();
        let ([index], 3..) = (&open[..], wanted.len()) else { return false };
        let before = run.lines[..*index].last().and_then(|held| held.twin);
        let after = run.lines.get(index + 1).and_then(|held| held.twin);
        let in_step = before.map(|it| it as isize + 1).or(after.map(|it| it as isize - 1));
        let is_beyond =
            |like| before.is_some_and(|it| like < it) || after.is_some_and(|it| like > it);
        in_step.and_then(|place| self.free(place)).is_some()
            && self.first_free(&wanted[*index]).is_some_and(is_beyond)
    }

    /// The lines that a game put in or taken out has moved out of step.
    fn take_anywhere(&mut self, run: &mut Run, wanted: &[Vec<Likeness>]) {
        let mut before = None;
        for (held, wanted) in run.lines.iter_mut().zip(wanted) {
            if held.twin.is_none() {
                let following = before.and_then(|before| self.fitting(before as isize + 1, wanted));
                let place = following.or_else(|| self.first_free(wanted));
                run.in_step += usize::from(following.is_some());
                self.take(held, place);
            }
            before = held.twin;
        }
    }

    /// A line that the file no longer has, and a game that stands where it stood.
    fn take_by_place(&mut self, run: &mut Run) {
        let anchors: Vec<(usize, usize)> = run
            .lines
            .iter()
            .enumerate()
            .filter_map(|(index, held)| Some((index, held.twin?)))
            .collect();
        let games: Vec<usize> = run.lines.iter().map(|held| held.game).collect();
        for (index, held) in
            run.lines.iter_mut().enumerate().filter(|(_, held)| held.twin.is_none())
        {
            let anchor = anchors.iter().min_by_key(|(anchor, _)| anchor.abs_diff(index));
            let (from, place) = anchor.copied().unwrap_or_default();
            // A file's own numbers outrank the order of its rows: game 4 never corrects game 3.
            let number = match anchor {
                Some(_) => self.games[place]
                    .number
                    .map(|it| it as isize + held.game as isize - games[from] as isize),
                None => Some(held.game as isize + 1),
            };
            let has_number = |&place: &usize| {
                self.games[place]
                    .number
                    .zip(number)
                    .is_none_or(|(own, wanted)| own as isize == wanted)
                    || (anchor.is_none() && self.games.len() == games.len() && games.len() > 1)
            };
            let place =
                self.free(place as isize + index as isize - from as isize).filter(has_number);
            held.differs = place.is_some();
            self.take(held, place);
        }
    }
}
