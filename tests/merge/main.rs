//! Two copies of one series become one.
#![cfg(not(target_arch = "wasm32"))]

mod combining;
mod copies;
mod devices;
mod files;
mod links;
mod phone;

#[path = "../support/mod.rs"]
mod support;
