//! What only a listening process has: sockets, guards, limits and network addresses.

mod addresses;
mod announce;
mod connection;
mod guard;
mod layers;
mod limits;
mod listener;
mod live;
mod port;
mod run;
mod socket;

pub use limits::Limits;
pub use run::{Options, serve};
