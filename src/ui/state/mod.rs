//! What the page holds while it is open. Each part is a `Copy` bundle of signals, found by context.
//! State flows from the route to the session to the store, and none of them uses the one before it.

pub mod drafts;
mod dropped;
mod library;
mod notices;
mod route;
mod saving;
mod session;
mod setup;

pub use dropped::{DroppedFile, LastImport};
pub use library::{LibrarySession, typed_games, with_typed_games};
pub use notices::{Notices, OnTap, Remark};
pub use route::{Route, Router};
pub use saving::Saving;
pub use session::{Key, Session};
pub use setup::{Respelling, Setup};

use leptos::prelude::provide_context;

/// Provides what every screen shares. A screen makes its own [`Session`] or [`LibrarySession`].
pub fn provide() {
    let notices = Notices::default();
    let router = Router::new(notices);
    provide_context(notices);
    provide_context(router);
    provide_context(Saving::new(notices));
    provide_context(Setup::kept());
    provide_context(DroppedFile::new(router));
    provide_context(LastImport::default());
}
