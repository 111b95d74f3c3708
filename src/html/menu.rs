//! The one menu in the header: Parlor's other pages, and this device's preferences.

use maud::{Markup, html};

use super::language;
use super::widgets::{choice, dialog, folded, icon};
use crate::words::t;

pub fn button() -> Markup {
    html! { button.menu-button type="button" data-open="menu" { (icon("menu")) (t!(frame_menu)) } }
}

/// The pages of someone who has data of their own.
pub fn links() -> Markup {
    let pages = [
        ("/", "home", t!(frame_games)),
        ("/history", "history", t!(frame_history)),
        ("/you", "download", t!(frame_your_data)),
    ];
    html! {
        nav.menu-links aria-label=(t!(frame_menu)) {
            @for (href, picture, label) in pages { a href=(href) { (icon(picture)) (label) } }
        }
    }
}

pub fn contents(has_links: bool) -> Markup {
    let body = html! {
        div.stack { @if has_links { (links()) } (language::chooser()) (preferences()) }
    };
    dialog("menu", t!(frame_menu), body)
}

/// These belong to the device, so the script keeps them in the browser.
fn preferences() -> Markup {
    let on_or_off = || [("on", t!(preference_on)), ("off", t!(preference_off))];
    let themes = [
        ("auto", t!(preference_automatic)),
        ("light", t!(preference_light)),
        ("dark", t!(preference_dark)),
        ("contrast", t!(preference_contrast)),
    ];
    let motions = [
        ("auto", t!(preference_automatic)),
        ("reduced", t!(preference_reduced)),
    ];
    let pauses = [
        ("1", t!(preference_seconds, seconds = 1)),
        ("2", t!(preference_seconds, seconds = 2)),
        ("4", t!(preference_seconds, seconds = 4)),
        ("0", t!(preference_next_pick)),
    ];
    let more = html! {
        (choice(t!(preference_motion), "motion", "auto", motions))
        (choice(t!(preference_pause), "pause", "2", pauses))
        (choice(t!(preference_shortcuts), "shortcuts", "on", on_or_off()))
    };
    html! {
        form.stack #preference-form {
            (choice(t!(preference_sound), "sound", "on", on_or_off()))
            (choice(t!(preference_theme), "theme", "auto", themes))
            (folded(false, more))
        }
    }
}
