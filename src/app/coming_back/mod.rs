//! Coming back on another device, to a seat or to one's data.
//!
//! The new device opens `LINK/back` and says who it is. Anyone who can approve the request sees it
//! on their live page, and allows or refuses it. The new device's page then updates. Rooms,
//! invitations and an owner's data each support this by implementing [`PlaceHolder`].

mod handlers;
mod holder;
mod pages;
mod requests;

pub use handlers::{routes, send_request};
pub use holder::{Place, PlaceHolder};
pub use pages::{offer, path, requests_for};
pub use requests::{Requests, Wanted};
