//! Requests that cost far more than a page. Each visitor's are answered one at a time, so that they
//! cannot take the threads and memory that other people's moves need.

use axum::body::HttpBody;
use axum::extract::Request;

const LARGE_BYTES: u64 = 256 * 1024;
/// A longer body is refused, or is read one file at a time.
const MAX_COUNTED_BYTES: u32 = 16 << 20;
/// The last path segment of each route whose cost grows with what a visitor has stored or sent.
const BULK_ROUTES: [&str; 10] = [
    "delete", "download", "export", "load", "pack", "record", "replay", "report", "stats", "upload",
];

/// The memory to reserve for a large body. A body of unknown length counts as the largest.
pub fn upload_bytes(request: &Request) -> Option<u32> {
    let bytes = request.body().size_hint().upper().unwrap_or(u64::MAX);
    (bytes > LARGE_BYTES).then(|| bytes.min(MAX_COUNTED_BYTES.into()) as u32)
}

pub fn is_bulk(request: &Request) -> bool {
    let last = request.uri().path().rsplit('/').next().unwrap_or_default();
    BULK_ROUTES.contains(&last) || upload_bytes(request).is_some()
}
