//! The requests that cost many times what a page does. A visitor's are answered one at a time, so
//! that they cannot take the threads and the memory that other people's moves need.

use axum::body::HttpBody;
use axum::extract::Request;

const LARGE_BYTES: u64 = 256 * 1024;
/// The last parts of the addresses whose cost grows with what a visitor has stored or sent.
const IN_BULK: [&str; 9] = [
    "delete", "download", "export", "load", "pack", "record", "replay", "stats", "upload",
];

/// A body that does not say how long it is may be any length.
pub fn is_large_upload(request: &Request) -> bool {
    let most = request.body().size_hint().upper();
    most.is_none_or(|bytes| bytes > LARGE_BYTES)
}

pub fn is_bulk(request: &Request) -> bool {
    let last = request.uri().path().rsplit('/').next().unwrap_or_default();
    IN_BULK.contains(&last) || is_large_upload(request)
}
