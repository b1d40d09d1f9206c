//! A folder for each screen.

pub mod event;
pub mod games;
pub mod league;
pub mod result_link;
pub mod scoreboard;
pub mod sheet;
pub mod start;
pub mod statistics;
