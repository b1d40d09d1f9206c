//! An event, through the library's public names.

mod files;
mod playoffs;
mod properties;
mod real_events;
mod rules;
mod sheets;
