//! The rules. Only `std` is used here: no clock, no I/O and no user interface.
//!
//! [`series`] builds on [`game`], [`board`] on both, and [`statistics`] and [`season`] on those.
//! [`event`] takes its scores and its roster from a season.

pub mod board;
pub mod date;
pub mod error;
pub mod event;
pub mod game;
pub(crate) mod ids;
pub mod limits;
pub(crate) mod points;
pub mod season;
pub mod series;
pub mod statistics;
