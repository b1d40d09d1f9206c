//! What the page holds while it is open. Each part is a `Copy` bundle of signals, found by context.
//! State flows from the route to the session to the store, and none of them uses the one before it.

mod dropped;
mod notices;
mod route;
mod saving;
mod session;
mod shelf;
mod typed;

pub use dropped::{DroppedFile, LastImport};
pub use notices::{Action, Notices, Remark};
pub use route::{Route, Router};
pub use saving::{News, Saving};
pub use session::{Key, Session};
pub use shelf::Shelf;
pub use typed::Typed;

use leptos::prelude::provide_context;

/// Provides what every screen shares. A screen makes its own [`Session`] or [`Shelf`].
pub fn provide() {
    let notices = Notices::default();
    let router = Router::new(notices);
    provide_context(notices);
    provide_context(router);
    provide_context(Saving::new(notices));
    provide_context(Typed::kept());
    provide_context(DroppedFile::new(router));
    provide_context(LastImport::default());
}
