//! How a player bowls, over the games that count.

mod figures;

pub use figures::{CountedGame, Rate, Statistics};
