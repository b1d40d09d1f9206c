//! The web's interfaces, one a file. Nothing here knows a rule of bowling.

pub mod clock;
pub mod database;
pub mod files;
pub mod page;
pub mod storage;
pub mod tabs;
pub mod wake_lock;
