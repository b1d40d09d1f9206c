//! Two copies of one document become one.
#![cfg(not(target_arch = "wasm32"))]

mod combining;
mod copies;
mod devices;
mod events;
mod files;
mod kinds;
mod leagues;
mod links;
mod model;
mod phone;
mod released;

#[path = "../support/secretary.rs"]
mod secretary;
#[path = "../support/mod.rs"]
mod support;
