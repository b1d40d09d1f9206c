//! The score sheet.

mod card;
mod event_bar;
mod facts;
mod focus;
mod follow;
mod frame;
mod keyboard;
mod keypad;
mod layout;
mod legend;
mod lineup;
mod link;
mod points;
pub mod result;
mod send;
mod series_table;
mod share;
mod standings;
mod stored;
mod turn;

pub use card::{Card, ShownLine};
pub use facts::Facts;
pub use focus::FocusTargets;
pub use frame::{FrameFigures, FrameNumbers, ShownFrame};
pub use keyboard::Shortcuts;
pub use keypad::Pad;
pub use link::LinkScreen;
pub use standings::{Standings, Teams};
pub use stored::{SeriesScreen, StoredSeries, prepare_sheet};
pub use turn::TurnBar;
