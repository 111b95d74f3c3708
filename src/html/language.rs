//! Which language a device reads: the one that its person chose, or else the best that it asks for.

use axum::http::{HeaderMap, header};
use maud::{Markup, html};

use super::cookies::{self, SetCookie};
use super::widgets::icon;
use crate::words::{Language, t};

const COOKIE: &str = "parlor-language";

pub fn of_device(headers: &HeaderMap) -> Language {
    let accepted = || {
        let mut lines = headers.get_all(header::ACCEPT_LANGUAGE).iter();
        lines.find_map(|line| Language::accepted(line.to_str().ok()?))
    };
    cookies::find(headers, COOKIE, Language::nearest)
        .or_else(accepted)
        .unwrap_or(Language::ENGLISH)
}

/// The cookie that keeps a choice, or with `None` forgets it.
pub fn remembered(choice: Option<Language>) -> SetCookie {
    cookies::set(COOKIE, choice.map_or("", Language::tag))
}

/// `ltr` or `rtl`, for the reader at hand.
pub fn direction() -> &'static str {
    if t!(language_direction).to_string() == "rtl" {
        "rtl"
    } else {
        "ltr"
    }
}

/// A button for each language, under its own name.
pub fn chooser() -> Markup {
    html! {
        form.languages method="post" action="/language" data-language aria-labelledby="languages-label" {
            span #languages-label { (icon("globe")) (t!(preference_language, language = t!(language_name))) }
            @for language in Language::all() {
                button name="language" value=(language.tag()) lang=(language.tag()) translate="no"
                    aria-pressed=(language == Language::current()) { (language.name()) }
            }
            button name="language" value="" { (t!(preference_device_language)) }
        }
    }
}
