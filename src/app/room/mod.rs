//! Game night's addresses and pages.

mod entry;
mod evenings;
mod feed;
mod guest;
mod host;
mod invitation;
mod joining;
mod page;
mod panel;
mod programme;
mod screens;
mod settings;
mod television;

use axum::Router;

pub(super) use entry::seating;
pub use host::open;
pub use joining::{mended_link, way_back};

use super::state::App;

pub fn host_routes() -> Router<App> {
    host::routes()
        .merge(television::host_routes())
        .merge(evenings::routes())
}

/// Each of these checks its own token.
pub fn guest_routes() -> Router<App> {
    guest::routes()
        .merge(joining::routes())
        .merge(programme::routes())
        .merge(television::routes())
}
