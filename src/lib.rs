//! Ten-pin bowling scoring, and the score sheet built on it.
//!
//! With `default-features = false` the crate is the engine and sheet notation alone, and has no
//! dependencies.
//!
//! ```
//! use tenpin::Game;
//!
//! let mut game = Game::new();
//! game.roll(6)?;
//! game.roll(4)?;
//! game.roll(5)?;
//! assert_eq!(game.score(), 20);
//! assert_eq!(game.running_totals(), [15, 20]);
//! assert!(!game.is_over());
//!
//! let game: Game = "X 7/ 9- X -8 8/ -6 X X X81".parse()?;
//! assert_eq!(game.score(), 167);
//! # Ok::<(), tenpin::BowlingError>(())
//! ```

#[cfg(feature = "app")]
mod browser;
mod engine;
#[cfg(feature = "formats")]
pub mod format;
// The one format that needs no dependency, and so no feature.
#[path = "format/notation.rs"]
mod notation;
// Public for the page's `main` and its component tests alone. It is no part of the library's promise.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;

pub use engine::*;

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
