//! Every address, and who may ask for it.

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request};
use axum::http::{Method, StatusCode};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};

use super::caller::host_only;
use super::failures::explain_failures;
use super::identity::identify;
use super::language::{self, in_readers_language};
use super::parlor::Parlor;
use super::state::{any_device, owners_only};
use super::{
    api, children, history, home, invite, night, own_data, play, privacy, reports, setup, site,
    stats, unfinished,
};
use crate::games;
use crate::html::{PageError, assets, skip_redirect_if_following};
use crate::words::t;

/// Routes that take files raise this for themselves.
const BODY_BYTES: usize = 16 * 1024;

/// Each request must come with a [`Caller`](super::Caller) among its extensions.
pub fn router(parlor: Parlor) -> Router {
    let for_the_host = own_data::host_routes().route_layer(from_fn(host_only));
    let for_owners = games::all()
        .map(|game| game.routes().with_state(()))
        .fold(Router::new(), Router::merge)
        .merge(unfinished::owner_routes())
        .merge(own_data::owner_routes())
        .merge(setup::routes())
        .merge(children::routes())
        .merge(history::routes())
        .merge(stats::routes())
        .merge(api::owner_routes())
        .route_layer(from_fn_with_state(parlor.clone(), owners_only));
    let for_any_device = games::all()
        .map(|game| game.open_routes().with_state(()))
        .fold(Router::new(), Router::merge)
        .route_layer(from_fn_with_state(parlor.clone(), any_device));
    let by_address = games::all()
        .map(|game| game.link_routes(&parlor.database).with_state(()))
        .fold(Router::new(), Router::merge);
    // Each of these checks who is asking by itself.
    let for_anyone = Router::new()
        .merge(home::routes())
        .merge(play::routes())
        .merge(invite::routes())
        .merge(own_data::routes())
        .merge(site::routes(&parlor))
        .merge(privacy::routes())
        .merge(reports::routes())
        .merge(api::seat_routes());
    for_the_host
        .merge(night::routes(&parlor))
        .merge(for_owners)
        .merge(for_any_device)
        .merge(for_anyone)
        .route_layer(from_fn_with_state(parlor.is_public(), identify))
        // Anyone may keep a copy of these, so they must never come with a cookie.
        .route("/assets/{version}/{*path}", get(assets::serve))
        .merge(by_address)
        .route("/language", post(language::choose))
        .fallback(async |uri| {
            night::corrected_link(&uri).ok_or_else(|| PageError::not_found(t!(app_no_such_page)))
        })
        .layer((
            from_fn(in_readers_language),
            from_fn(explain_failures),
            from_fn(drop_final_punctuation),
            from_fn(skip_redirect_if_following),
            DefaultBodyLimit::max(BODY_BYTES),
        ))
        .with_state(parlor)
}

/// A link that is copied from a sentence often brings the punctuation after it.
async fn drop_final_punctuation(request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let bare = path.trim_end_matches(['.', ',', ')', '!']);
    // To a browser, two slashes would begin another site's name.
    let is_own = !bare.starts_with("//") && !bare.contains('\\');
    let mended =
        (request.method() == Method::GET && bare != path && is_own).then(|| Redirect::to(bare));
    let response = next.run(request).await;
    match mended {
        Some(mended) if response.status() == StatusCode::NOT_FOUND => mended.into_response(),
        _ => response,
    }
}
