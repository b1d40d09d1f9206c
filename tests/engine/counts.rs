//! Counts the games that give each score by asking the engine which balls are possible and what
//! each one adds. Games whose futures must be alike are counted together.

use crate::support::public_data;
use std::collections::BTreeMap;
use tenpin::{Game, Scoring};

/// All that a later ball can depend on: the frame's balls, and the kinds of the two frames before.
fn future(game: &Game) -> (usize, String, Vec<(bool, bool)>) {
    let index = game.finished_frames();
    let kinds = game.frames()[index.saturating_sub(2)..index].iter();
    let kinds = kinds.map(|frame| (frame.is_strike(), frame.is_spare())).collect();
    (index, game.frames()[index].to_string(), kinds)
}

fn games_per_score(scoring: Scoring) -> Vec<u64> {
    let mut finished = vec![0; 301];
    let mut none_yet = vec![0; 301];
    none_yet[0] = 1;
    let mut open = vec![(Game::with_scoring(scoring), none_yet)];
    while !open.is_empty() {
        let mut next = BTreeMap::new();
        for (game, counts) in open {
            for pins in 0..=10 {
                let mut after = game.clone();
                if after.roll(pins).is_err() {
                    continue;
                }
                let added = (after.score() - game.score()) as usize;
                let into = match after.is_over() {
                    true => &mut finished,
                    false => &mut next.entry(future(&after)).or_insert((after, vec![0; 301])).1,
                };
                for (score, count) in counts.iter().enumerate().filter(|(_, count)| **count > 0) {
                    into[score + added] += count;
                }
            }
        }
        open = next.into_values().collect();
    }
    finished
}

fn check(scoring: Scoring, file: &str, all_games: u64) {
    let counts = games_per_score(scoring);
    assert_eq!(counts.iter().sum::<u64>(), all_games);
    assert_eq!((counts[0], counts[1], counts[300]), (1, 20, 1));
    let Some(published) = public_data(file) else { return };
    let mut expected = vec![0; 301];
    for line in published.lines() {
        let (score, count) = line.split_once(' ').unwrap();
        expected[score.parse::<usize>().unwrap()] = count.parse::<u64>().unwrap();
    }
    assert_eq!(counts, expected);
}

#[test]
fn standard_games_per_score() {
    check(Scoring::Standard, "games-per-score.txt", 5_726_805_883_325_784_576);
}

#[test]
fn current_frame_games_per_score() {
    check(Scoring::CurrentFrame, "games-per-score-current-frame.txt", 66u64.pow(10));
}
