//! An event, through the library's public names.
#![cfg(not(target_arch = "wasm32"))]

mod files;
mod organiser;
mod playoffs;
mod properties;
mod real_events;
mod rules;
mod sheets;

#[path = "../support/secretary.rs"]
mod secretary;
#[path = "../support/mod.rs"]
mod support;
