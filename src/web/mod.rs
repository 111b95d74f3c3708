//! The browser front end: pages rendered on the server, JSON routes, and live updates.

mod api;
mod app;
mod assets;
mod coach;
mod dares;
mod error;
mod history;
mod home;
mod lab;
mod layout;
mod live;
mod moves;
mod play;
mod plot;
mod pool;
mod room;
mod scene;
mod server;
mod setup;
mod stats;
mod tables;
mod widgets;

use axum::extract::DefaultBodyLimit;
use axum::{Router, middleware};
use tower_http::compression::CompressionLayer;
use tower_http::timeout::RequestBodyDeadlineLayer;

use app::App;
use error::WebError;
pub use room::Address;
pub use server::{Limits, Options, serve};
use server::{guard, limits};

fn router(app: App) -> Router {
    let for_the_host = Router::new()
        .merge(setup::routes())
        .merge(play::routes())
        .merge(history::routes())
        .merge(stats::routes())
        .merge(dares::routes())
        .merge(lab::routes())
        .merge(coach::routes())
        .merge(room::host_routes())
        .merge(api::host_routes())
        .route_layer(middleware::from_fn(guard::host_only));
    // Each of these checks its own token.
    let for_anyone = Router::new()
        .route(
            "/assets/{version}/{*path}",
            axum::routing::get(assets::serve),
        )
        .merge(home::routes())
        .merge(room::guest_routes())
        .merge(api::seat_routes());
    for_the_host
        .merge(for_anyone)
        .fallback(async || WebError::not_found("There is no page at this address."))
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .layer(RequestBodyDeadlineLayer::new(limits::BODY_TIME))
        .layer(middleware::from_fn_with_state(app.clone(), guard::admit))
        .layer(middleware::from_fn(error::explain))
        .layer(middleware::from_fn(guard::secure_headers))
        .layer(CompressionLayer::new())
        .with_state(app)
}
