//! A league's season, through the library's public names.

mod bowler_points;
mod editing;
mod files;
mod forfeits;
mod points;
mod real_seasons;
mod rearranging;
mod released;
mod schedule;
mod sheets;
mod standings;
mod statistics;
