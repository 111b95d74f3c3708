//! Game night's routes and pages.

mod answers;
mod big_screen;
mod card;
mod commands;
mod guest_places;
mod history;
mod host;
mod join_pages;
mod joining;
mod links;
mod lobby;
mod pages;
mod parts;
mod phone;
mod podium;
mod reactions;
mod remote;
mod role;
mod scoreboard;
mod scores_file;
mod screen_lobby;
mod screen_results;
mod screen_rules;
mod single_game;
mod single_game_setup;
mod single_game_start;

use axum::Router;
use axum::middleware::from_fn_with_state;

pub use host::open;
pub use joining::{corrected_link, has_joined, home_for_other_device};
pub use links::path;
pub use role::{Role, RoomRequest, check_open, role_of};

use super::parlor::Parlor;

pub fn routes(parlor: &Parlor) -> Router<Parlor> {
    host::routes()
        .merge(pages::host_routes())
        .merge(single_game_start::host_routes())
        .merge(history::routes())
        .merge(scores_file::routes())
        .route_layer(from_fn_with_state(parlor.clone(), role::hosts_only))
        // Each of these checks its own token.
        .merge(pages::routes())
        .merge(joining::routes())
        .merge(answers::routes())
        .merge(commands::routes())
        .merge(single_game_start::routes())
        .merge(card::routes())
        .merge(reactions::routes())
}
