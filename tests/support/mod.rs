//! What the native tests share.
#![allow(dead_code)] // Each test program uses its own part.

pub mod any_series;
pub mod lane;
pub mod scorer;

use proptest::test_runner::{Config, RngSeed};
use std::io::Write;
use tenpin::Game;

pub fn game(notation: &str) -> Game {
    notation.parse().unwrap_or_else(|error| panic!("{notation}: {error}"))
}

/// The same cases on every run. `PROPTEST_RNG_SEED` and `PROPTEST_CASES` ask for others.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(300), failure_persistence: None, ..Config::default() }
}

/// A file of the public test data, or `None` where `TENPIN_DATA` is not set.
pub fn public_data(name: &str) -> Option<String> {
    let Some(folder) = std::env::var_os("TENPIN_DATA") else {
        // Not `eprintln!`, which the test runner hides for a passing test.
        let mut stderr = std::io::stderr();
        writeln!(stderr, "SKIPPED {name}: TENPIN_DATA is not set").unwrap();
        return None;
    };
    Some(std::fs::read_to_string(std::path::Path::new(&folder).join(name)).unwrap())
}

/// All 241 ways to bowl a tenth frame, written without the engine.
pub fn tenth_frames() -> Vec<Vec<u32>> {
    let mut frames = Vec::new();
    for first in 0..=10 {
        for second in 0..=if first == 10 { 10 } else { 10 - first } {
            if first + second < 10 {
                frames.push(vec![first, second]);
            } else {
                let standing = if first == 10 && second < 10 { 10 - second } else { 10 };
                frames.extend((0..=standing).map(|third| vec![first, second, third]));
            }
        }
    }
    assert_eq!(frames.len(), 241);
    frames
}

pub fn rolled(mut game: Game, balls: &[u32]) -> Game {
    for &pins in balls {
        game.roll(pins as i32).unwrap();
    }
    game
}
