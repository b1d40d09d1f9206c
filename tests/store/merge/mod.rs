//! Two copies of one document become one.

mod combining;
mod copies;
mod devices;
mod events;
mod files;
mod kinds;
mod leagues;
mod links;
mod model;
mod phone;
mod released;
