//! The page. It holds no rule of bowling: it shows what the engine says, and passes on commands.
#![allow(missing_docs)] // Public for `main` and the component tests alone.

mod app;
pub mod components;
mod on_demand;
pub mod screens;
pub mod state;
mod words;

use crate::browser::shell::Shell;

/// Brings `index.html` to life.
pub fn mount() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to(Shell::Screen.element(), app::App).forget();
}
