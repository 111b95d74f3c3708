//! Styles, scripts and art, compiled in.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::Router;
use axum::extract::Path;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;

use super::App;
use super::error::{WebError, WebResult};

macro_rules! joined {
    ($($path:literal),* $(,)?) => { concat!($(include_str!(concat!("assets/", $path))),*) };
}

macro_rules! by_path {
    ($($path:literal),* $(,)?) => { &[$(($path, joined!($path))),*] };
}

/// Every page loads the one sheet, so moving between them fetches nothing.
const STYLESHEET: &str = joined![
    "css/tokens.css",
    "css/base.css",
    "css/frame.css",
    "css/controls.css",
    "css/dialogs.css",
    "css/plot.css",
    "css/home.css",
    "css/setup.css",
    "css/table.css",
    "css/connect4.css",
    "css/coach.css",
    "css/review.css",
    "css/puzzles.css",
    "css/memory.css",
    "css/over-under.css",
    "css/rps.css",
    "css/odds.css",
    "css/room.css",
    "css/history.css",
    "css/stats.css",
    "css/dares.css",
    "css/lab.css",
];

const FILES: &[(&str, &str)] = by_path![
    "art/cards.svg",
    "art/connect4.svg",
    "art/felt.svg",
    "art/hands.svg",
    "art/icons.svg",
    "art/logo.svg",
    "art/memory.svg",
    "art/odds.svg",
    "art/over-under.svg",
    "art/party.svg",
    "art/pieces.svg",
    "art/rps.svg",
    "art/wood.svg",
    "js/announce.js",
    "js/bets.js",
    "js/coach.js",
    "js/copy.js",
    "js/dares.js",
    "js/dialogs.js",
    "js/dom.js",
    "js/keys.js",
    "js/live.js",
    "js/main.js",
    "js/memory.js",
    "js/morph.js",
    "js/party.js",
    "js/preferences.js",
    "js/replay.js",
    "js/requests.js",
    "js/setup.js",
    "js/sound.js",
    "js/theme.js",
    "js/updates.js",
];

/// Part of every asset's address, so that browsers may keep assets until they change.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    (STYLESHEET, FILES).hash(&mut hasher);
    format!("{:08x}", hasher.finish() as u32)
});

pub fn url(path: &str) -> String {
    format!("/assets/{}/{path}", *VERSION)
}

pub fn routes() -> Router<App> {
    Router::new().route("/assets/{version}/{*path}", get(asset))
}

async fn asset(Path((version, path)): Path<(String, String)>) -> WebResult<impl IntoResponse> {
    let mut all = FILES.iter().chain(&[("css/parlor.css", STYLESHEET)]);
    let (_, text) = all
        .find(|(name, _)| *name == path)
        .ok_or(WebError::not_found("There is no such file."))?;
    let kind = match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    let keep = if version == *VERSION {
        "max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    Ok((
        [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, keep)],
        *text,
    ))
}
