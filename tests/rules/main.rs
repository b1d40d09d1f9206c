//! The rules of the game, through the library's public names.
#![cfg(not(target_arch = "wasm32"))]

mod by_frame;
mod counts;
mod game;
mod notation;
mod public_data;
mod tenth;

#[path = "../support/mod.rs"]
mod support;
