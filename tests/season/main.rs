//! A league's season, through the library's public names.
#![cfg(not(target_arch = "wasm32"))]

mod bowler_points;
mod editing;
mod files;
mod forfeits;
mod points;
mod real_seasons;
mod rearranging;
mod released;
mod schedule;
mod sheets;
mod standings;
mod statistics;

#[path = "../support/secretary.rs"]
mod secretary;
#[path = "../support/mod.rs"]
mod support;
