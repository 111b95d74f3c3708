//! One Router of thin handlers, and the pages that belong to no game.

mod api;
mod caller;
mod failures;
mod history;
mod home;
mod network;
mod no_server;
mod play;
pub mod qr;
pub mod room;
mod router;
mod setup;
mod state;
mod stats;

pub use caller::{Caller, CallerAddress};
pub use failures::explain_failures;
pub use network::{Network, Rebinding};
pub use router::router;
pub use state::App;
