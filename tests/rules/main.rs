//! The rules of the game, through the library's public names.
#![cfg(not(target_arch = "wasm32"))]

mod by_frame;
mod career;
mod counts;
mod edges;
mod evening;
mod game;
mod highlights;
mod league;
mod lineup;
mod needs;
mod next_game;
mod notation;
mod public_data;
mod refusals;
mod statistics;
mod substitutes;
mod tenth;
mod turns;
mod undo;

#[path = "../support/mod.rs"]
mod support;
