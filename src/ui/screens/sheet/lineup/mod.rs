//! Changes to the lineup in mid-game. Each edit is a command, saved and undone like a ball.

mod form;
mod newcomer;
mod panel;
mod player;
mod state;
mod substitute;
mod waiting;

pub use panel::LineupPanel;
pub use state::Lineup;
pub use waiting::WaitingChanges;
