//! Which language a device reads: the one that its person chose, or else the best that it asks for.

use axum::http::{HeaderMap, header};
use cookie::{Cookie, SameSite};
use maud::{Markup, html};

use crate::words::{Language, t};

const COOKIE: &str = "parlor-language";
/// The longest that browsers keep a cookie.
const KEPT: cookie::time::Duration = cookie::time::Duration::days(400);

pub fn of_device(headers: &HeaderMap) -> Language {
    let lines = |name| {
        let values = headers.get_all(name).into_iter();
        values.filter_map(|value| value.to_str().ok())
    };
    let mut cookies = lines(header::COOKIE)
        .flat_map(Cookie::split_parse)
        .flatten();
    let chosen = cookies.find(|cookie| cookie.name() == COOKIE);
    chosen
        .and_then(|cookie| Language::nearest(cookie.value()))
        .or_else(|| lines(header::ACCEPT_LANGUAGE).find_map(Language::accepted))
        .unwrap_or(Language::ENGLISH)
}

/// The cookie that keeps a choice, or with `None` forgets it.
pub fn remembered(choice: Option<Language>) -> Cookie<'static> {
    let mut cookie = Cookie::build((COOKIE, choice.map_or("", Language::tag)))
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .max_age(KEPT)
        .build();
    if choice.is_none() {
        cookie.make_removal();
    }
    cookie
}

/// `ltr` or `rtl`, for the reader at hand.
pub fn direction() -> &'static str {
    match t!(language_direction).to_string() == "rtl" {
        true => "rtl",
        false => "ltr",
    }
}

/// A button for each language, under its own name.
pub fn chooser() -> Markup {
    html! {
        form.languages method="post" action="/language" data-language aria-label=(t!(preference_language)) {
            @for language in Language::all() {
                button name="language" value=(language.tag()) lang=(language.tag()) translate="no"
                    aria-pressed=(language == Language::current()) { (language.name()) }
            }
            button name="language" value="" { (t!(preference_device_language)) }
        }
    }
}
