//! The score sheet.

mod card;
mod focus;
mod follow;
mod frame;
mod keyboard;
mod keypad;
mod legend;
mod lineup;
mod link;
mod points;
mod share;
mod standings;
mod stored;
mod turn;
mod whole;

pub use card::Card;
pub use focus::Places;
pub use keypad::Pad;
pub use link::LinkScreen;
pub use share::LinkCode;
pub use standings::Standings;
pub use stored::SeriesScreen;
pub use turn::TurnBar;
