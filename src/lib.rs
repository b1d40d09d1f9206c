//! Ten-pin bowling scoring, and the score sheet built on it.
//!
//! By default the crate is the engine and sheet notation alone, and has no dependencies. The
//! feature `formats` adds records, backups, links and score files.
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

// What only the page calls is private to the crate, and so unused in a build of the library alone.
#![cfg_attr(not(feature = "app"), allow(dead_code))]

#[cfg(feature = "app")]
mod browser;
pub mod engine;
#[cfg(feature = "formats")]
pub mod format;
#[cfg(feature = "formats")]
pub mod store;
// Public for the page's `main` and its component tests alone. It is no part of the library's promise.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;

// The root's names are released and stay. Newer items are found under their modules.
pub use engine::board::{Board, Finish, GameResult, LineScore, Needs, SeriesResult, Side};
pub use engine::date::Date;
pub use engine::error::BowlingError;
pub use engine::game::{
    Ball, FRAMES, Frame, Game, Mark, NoTap, Rack, ScoredFrame, Scoring, Throw, by_frame,
};
pub use engine::limits::{Figure, MAX_GAMES, MAX_NAME, MAX_PLACE, MAX_PLAYERS};
pub use engine::series::{
    Command, Correction, Entrant, Heading, League, Line, MAX_UNDO, Owner, Player, PlayerId,
    Presence, Restore, Seat, Series, SeriesId, Sheet, Turn, UndoStep, name_key, names_in,
};
pub use engine::statistics::{CountedGame, Rate, Statistics};

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
