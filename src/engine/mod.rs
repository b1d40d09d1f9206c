//! The rules. Only `std` is used here: no clock, no I/O and no user interface.

mod ball;
pub mod by_frame;
mod error;
mod frame;
mod game;
mod scoring;

pub use ball::{Ball, Mark, NoTap, Rack, Throw};
pub use error::BowlingError;
pub use frame::Frame;
pub use game::{FRAMES, Game};
pub use scoring::{ScoredFrame, Scoring};
