//! Every address, and who may ask for it.

use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn;
use axum::routing::get;
use axum::{Extension, Router};

use super::caller::host_only;
use super::failures::explain_failures;
use super::state::App;
use super::{api, history, home, play, room, setup, stats};
use crate::games;
use crate::html::{PageError, Visit, assets};
use crate::words::t;

/// Routes that take files raise this for themselves.
const BODY_BYTES: usize = 16 * 1024;

/// Each request must come with a [`Caller`](super::Caller) among its extensions.
pub fn router(app: App) -> Router {
    let of_games = games::all().map(|game| game.routes().with_state(()));
    let for_the_host = of_games
        .fold(Router::new(), Router::merge)
        .merge(setup::routes())
        .merge(play::routes())
        .merge(history::routes())
        .merge(stats::routes())
        .merge(room::host_routes())
        .merge(api::host_routes())
        .route_layer(from_fn(host_only));
    // Each of these checks its own token.
    let for_anyone = Router::new()
        .route("/assets/{version}/{*path}", get(assets::serve))
        .merge(home::routes())
        .merge(room::guest_routes())
        .merge(api::seat_routes());
    let visit = Visit {
        store: app.store.clone(),
        searches: app.searches.clone(),
        seeds: app.seeds.clone(),
    };
    for_the_host
        .merge(for_anyone)
        .fallback(async |uri| {
            room::mended_link(&uri).ok_or_else(|| PageError::not_found(t!(app_no_such_page)))
        })
        .layer(Extension(visit))
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(from_fn(explain_failures))
        .with_state(app)
}
