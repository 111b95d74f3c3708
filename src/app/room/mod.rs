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
mod whose;

use axum::Router;
use axum::middleware::from_fn_with_state;

pub(super) use entry::seating;
pub use host::open;
pub use joining::{mended_link, way_back};

use super::parlor::Parlor;

pub fn routes(parlor: &Parlor) -> Router<Parlor> {
    let for_the_host = host::routes()
        .merge(television::host_routes())
        .merge(evenings::routes())
        .route_layer(from_fn_with_state(parlor.clone(), whose::hosts_only));
    // Each of these checks its own token.
    let for_guests = guest::routes()
        .merge(joining::routes())
        .merge(programme::routes())
        .merge(television::routes())
        .route_layer(from_fn_with_state(parlor.clone(), whose::by_token))
        .merge(joining::code_routes())
        .route_layer(from_fn_with_state(parlor.clone(), whose::during_game_night));
    for_the_host.merge(for_guests)
}
