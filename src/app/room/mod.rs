//! Game night's addresses and pages.

mod entry;
mod feed;
mod guest;
mod host;
mod invitation;
mod page;
mod panel;
mod settings;

pub use guest::{routes as guest_routes, way_back};
pub use host::{open, routes as host_routes};
