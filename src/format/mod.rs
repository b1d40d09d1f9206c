//! Text and bytes, in and out. Whatever is read becomes an engine value through the engine's checks.

mod notation;
