//! The rules of the game, through the library's public names.
#![cfg(not(target_arch = "wasm32"))]

mod by_frame;
mod career;
mod counts;
mod edges;
mod evening;
#[cfg(feature = "formats")]
mod event;
mod game;
mod highlights;
mod league;
mod lineup;
mod needs;
mod next_game;
mod notation;
mod public_data;
mod refusals;
#[cfg(feature = "formats")]
mod season;
mod statistics;
mod substitutes;
mod tenth;
mod turns;
mod undo;

#[cfg(feature = "formats")]
#[path = "../support/organiser.rs"]
mod organiser;
#[cfg(feature = "formats")]
#[path = "../support/secretary.rs"]
mod secretary;
#[path = "../support/mod.rs"]
mod support;
