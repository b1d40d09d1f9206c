//! The merge, and the store against a database that fails, stalls and races.
#![cfg(not(target_arch = "wasm32"))]

mod device;
mod league;
mod library;
mod merge;
mod night;
mod queue;

#[path = "../support/secretary.rs"]
mod secretary;
#[path = "../support/mod.rs"]
mod support;
