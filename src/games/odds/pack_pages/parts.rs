//! What the pack pages share: URLs, small pieces of markup, and error responses.

use maud::{Markup, html};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::games::odds::dares::{self, DareFileError, MAX_NAME};
use crate::html::PageError;
use crate::html::widgets::{icon, title_bar};
use crate::words::{Text, t};

pub const HOME: &str = "/dares";
pub const SCRIPT: &str = "games/odds/assets/dares.js";

/// The name goes in the query, because a name such as `..` cannot be part of a path.
pub fn pack_url(name: &str) -> String {
    format!("/dares/pack?name={}", encoded(name))
}

pub fn encoded(name: &str) -> String {
    utf8_percent_encode(name, NON_ALPHANUMERIC).to_string()
}

/// A page heading with a link back to the list of packs.
pub fn heading(title: Text, tools: Markup) -> Markup {
    title_bar(title, Some((HOME, t!(dares_title))), tools)
}

pub fn name_field(name: &str) -> Markup {
    html! {
        label.field {
            span { (t!(dares_pack_name)) }
            input type="text" name="name" value=(name) required maxlength=(MAX_NAME) autocomplete="off";
        }
    }
}

/// The button that hides a dare, or restores a hidden one.
pub fn hide_or_restore_button(dare: &str, is_hidden: bool) -> Markup {
    let (action, picture, verb, label) = if is_hidden {
        (
            "/dares/restore",
            "undo",
            t!(dares_restore),
            t!(dares_restore_this, dare = dares::localized_dare(dare)),
        )
    } else {
        (
            "/dares/hide",
            "eye-off",
            t!(dares_hide),
            t!(dares_hide_this, dare = dares::localized_dare(dare)),
        )
    };
    html! {
        button.button.quiet.tool formaction=(action) name="dare" value=(dare) aria-label=(label) {
            (icon(picture)) span { (verb) }
        }
    }
}

impl From<DareFileError> for PageError {
    fn from(error: DareFileError) -> Self {
        Self::refused(t!(dares_unusable, cause = error.to_string()))
    }
}
