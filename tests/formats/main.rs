//! Records, backups, links and score files.
#![cfg(not(target_arch = "wasm32"))]

mod backup;
mod export;
mod growth;
mod hostile;
mod import;
mod link;
mod notes;
mod readers;
mod reading;
mod released;
mod saved_as;
mod tables;

#[path = "../support/mod.rs"]
mod support;
