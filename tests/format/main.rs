//! Records, backups, links and score files.
#![cfg(not(target_arch = "wasm32"))]

mod backup;
mod doubtful;
mod export;
mod growth;
mod hostile;
mod import;
mod kinds;
mod layouts;
mod league_link;
mod link;
mod mending;
mod notes;
mod readers;
mod reading;
mod released;
mod saved_as;
mod spreadsheet;
mod tables;
mod traps;
mod version_3;
mod workbooks;

#[path = "../support/organiser.rs"]
mod organiser;
#[path = "../support/secretary.rs"]
mod secretary;
#[path = "../support/mod.rs"]
mod support;
