//! A league's season, through the library's public names.
#![cfg(not(target_arch = "wasm32"))]

mod editing;
mod files;
mod points;
mod real_seasons;
mod released;
mod schedule;
mod sheets;
mod statistics;

#[path = "../support/secretary.rs"]
mod secretary;
#[path = "../support/mod.rs"]
mod support;
