//! Game night: one party, each on their own device, playing game after game.

mod feed;
mod guest;
mod hall;
mod host;
mod network;
mod page;
mod panel;
mod party;
mod seating;
mod settings;

pub use guest::{routes as guest_routes, way_back};
pub use hall::Hall;
pub use host::{open, routes as host_routes};
pub use network::Address;
