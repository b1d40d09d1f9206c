//! What the page holds while it is open. Components read it through signals and change it through
//! these modules' methods.

mod job;
mod notices;
mod route;
mod saving;
mod session;
mod shelf;

pub use job::Job;
pub use route::Route;
pub use session::Key;

use crate::browser::page::listen;
use crate::browser::{tabs, wake_lock};
use leptos::prelude::{document, window};

#[derive(Default)]
pub struct App {
    pub notices: notices::Notices,
    pub router: route::Router,
    pub saving: saving::Saving,
    pub session: session::Session,
    pub shelf: shelf::Shelf,
}

/// There is one page, so there is one state, and it lives as long as the page does.
pub fn app() -> &'static App {
    thread_local! {
        static APP: &'static App = Box::leak(Box::default());
    }
    APP.with(|app| *app)
}

pub fn start() {
    app().saving.recover();
    app().router.start();
    tabs::on_change(catch_up);
    listen(&window(), "pagehide", |_| _ = app().saving.stash());
    listen(&window(), "beforeunload", |event| {
        if app().saving.is_at_risk() {
            event.prevent_default();
        }
    });
    listen(&document(), "visibilitychange", |_| {
        if document().hidden() {
            app().saving.stash();
        } else {
            wake_lock::renew();
            // A tab that was frozen has missed its messages.
            app().session.catch_up();
        }
    });
}

fn catch_up() {
    app().session.catch_up();
    app().shelf.reload();
}
