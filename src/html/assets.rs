//! Styles, scripts and art, compiled in from anywhere under `src`.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header;
use axum::response::IntoResponse;
use rust_embed::Embed;

use super::{PageError, PageResult};
use crate::words::t;

/// Every page loads the one sheet, so moving between them fetches nothing.
pub const STYLESHEET: &str = "html/css/parlor.css";
/// A later sheet overrides an earlier one.
const CASCADE: [&str; 3] = ["html/", "games/", "app/"];

#[derive(Embed)]
#[folder = "src"]
#[include = "*.css"]
#[include = "*.js"]
#[include = "*.svg"]
// The site's file host serves them, so its module needs only their names.
#[cfg_attr(not(native), metadata_only = true)]
struct Files;

/// The paths of the sheets that make up [`STYLESHEET`], in order.
pub fn sheets() -> Vec<Cow<'static, str>> {
    let mut sheets: Vec<_> = Files::iter()
        .filter(|path| path.ends_with(".css"))
        .collect();
    sheets.sort_by_key(|path| {
        (
            CASCADE.iter().position(|folder| path.starts_with(folder)),
            path.clone(),
        )
    });
    sheets
}

static STYLES: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let sheets = sheets().into_iter().filter_map(|path| Files::get(&path));
    sheets.map(|sheet| sheet.data).collect::<Vec<_>>().concat()
});

/// Part of every asset's address, so that browsers may keep assets until they change.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    for file in Files::iter().filter_map(|path| Files::get(&path)) {
        file.metadata.sha256_hash().hash(&mut hasher);
    }
    format!("{:08x}", hasher.finish() as u32)
});

/// The address of a file, given its path under `src`.
pub fn url(path: &str) -> String {
    format!("/assets/{}/{path}", *VERSION)
}

/// The path of every file that a page may ask for.
pub fn paths() -> impl Iterator<Item = Cow<'static, str>> {
    Files::iter()
        .filter(|path| !path.ends_with(".css"))
        .chain([STYLESHEET.into()])
}

pub async fn serve(Path((version, path)): Path<(String, String)>) -> PageResult<impl IntoResponse> {
    let bytes = match path.as_str() {
        STYLESHEET => Some(Cow::Borrowed(STYLES.as_slice())),
        _ => Files::get(&path).map(|file| file.data),
    };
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
    let headers = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, keep)];
    Ok((
        headers,
        bytes.ok_or_else(|| PageError::not_found(t!(frame_no_such_file)))?,
    ))
}
