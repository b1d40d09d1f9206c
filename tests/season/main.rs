//! A league's season, through the library's public names.
#![cfg(not(target_arch = "wasm32"))]

mod copies;
mod editing;
mod files;
mod office;
mod points;
mod real_seasons;
mod released;
mod schedule;
mod sheets;
mod statistics;

#[path = "../support/mod.rs"]
mod support;
