//! The web's interfaces, one a file. Nothing here knows a rule of bowling.

pub mod address;
pub mod canvas;
pub mod clock;
pub mod collation;
pub mod database;
pub mod device;
pub mod files;
pub mod focus;
pub mod host;
pub mod page;
pub mod shell;
pub mod storage;
pub mod tabs;
pub mod wake_lock;
