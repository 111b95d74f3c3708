//! Reading and setting cookies.

use axum::http::{HeaderMap, HeaderName, header};
use axum::response::{AppendHeaders, Response};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

/// The longest that browsers keep a cookie.
const LIFETIME: Duration = Duration::days(400);

pub type SetCookie = AppendHeaders<Option<(HeaderName, String)>>;

/// Every cookie of a request. Other sites on the same name or domain add theirs, in any encoding.
pub fn all(headers: &HeaderMap) -> impl Iterator<Item = Cookie<'_>> {
    let lines = headers.get_all(header::COOKIE).iter();
    lines.flat_map(|line| Cookie::split_parse(String::from_utf8_lossy(line.as_bytes())).flatten())
}

/// The first cookie called `name` that `read` accepts.
pub fn find<T>(headers: &HeaderMap, name: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    all(headers)
        .filter(|cookie| cookie.name() == name)
        .find_map(|cookie| read(cookie.value()))
}

/// Sets a cookie that scripts and other sites cannot use. An empty value removes it.
pub fn set(name: &str, value: &str) -> SetCookie {
    let mut cookie = Cookie::build((name, value))
        .path("/")
        .max_age(LIFETIME)
        .http_only(true)
        .same_site(SameSite::Lax)
        .build();
    if value.is_empty() {
        cookie.make_removal();
    }
    AppendHeaders(Some((header::SET_COOKIE, cookie.to_string())))
}

/// Whether this response is a page. Every page renews the cookies that identify the device.
pub fn renews(response: &Response) -> bool {
    let kind = response.headers().get(header::CONTENT_TYPE);
    kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"))
}
