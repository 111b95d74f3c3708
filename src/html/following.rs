//! Skips the redirect after a background form, when the page's feed will deliver the result anyway.

use axum::extract::Request;
use axum::http::{HeaderName, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

/// The address of the page that sent the form. It is set only while that page's feed is connected.
pub const FOLLOWING: HeaderName = HeaderName::from_static("x-parlor-following");

/// Turns a redirect to the page that is being followed into an answer with no body.
pub async fn skip_redirect_if_following(request: Request, next: Next) -> Response {
    let followed = request.headers().get(FOLLOWING).cloned();
    let mut response = next.run(request).await;
    let headers = response.headers();
    let leads_back = response.status() == StatusCode::SEE_OTHER
        && headers.get(header::LOCATION) == followed.as_ref();
    // A new cookie can change the device's identity, and the feed would still use the old one.
    if leads_back && !headers.contains_key(header::SET_COOKIE) {
        *response.status_mut() = StatusCode::NO_CONTENT;
        response.headers_mut().remove(header::LOCATION);
    }
    response
}
