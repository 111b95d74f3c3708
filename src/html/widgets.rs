//! Small pieces of markup that many pages use.

use jiff::Timestamp;
use maud::{Markup, Render, html};

use super::assets;
use crate::platform::time_zone;
use crate::words::{Text, t};

pub const PIECES: &str = "html/art/pieces";

/// A reference to a drawing in a sprite file (its path under `src`, without `.svg`), for use inside an `svg`.
pub fn sprite_url(file: &str, id: &str) -> String {
    format!("{}#{id}", assets::url(&format!("{file}.svg")))
}

/// A drawing from a sprite file. It is decoration: say what it shows in text beside it.
pub fn sprite(class: &str, file: &str, id: &str) -> Markup {
    html! { svg class=(class) aria-hidden="true" { use href=(sprite_url(file, id)) {} } }
}

pub fn icon(id: &str) -> Markup {
    let class = match id {
        "back" | "previous" | "next" => "icon pointing",
        _ => "icon",
    };
    sprite(class, "html/art/icons", id)
}

/// One of the chips, dice and ornaments that the games share.
pub fn piece(class: &str, id: &str) -> Markup {
    sprite(class, PIECES, id)
}

pub fn flourish() -> Markup {
    piece("flourish", "flourish")
}

/// One of the large pictures, which need felt behind them.
pub fn picture(name: &str) -> Markup {
    html! { img.picture src=(assets::url(&format!("{name}.svg"))) alt="" width="400" height="300"; }
}

/// A page's heading, with the way back before it and its tools after.
pub fn title_bar(title: Text, back: Option<(&str, Text)>, tools: Markup) -> Markup {
    html! {
        div.title-bar {
            @if let Some((href, label)) = back {
                a.button.quiet.tool href=(href) { (icon("back")) span { (label) } }
            }
            h1 tabindex="-1" { (title) }
            div.title-tools { (tools) }
        }
    }
}

/// The usual way back, for a title bar.
pub fn back_to_games() -> Option<(&'static str, Text)> {
    Some(("/", t!(frame_games)))
}

/// Links to the pages of one section, of which `current` is the one being shown.
pub fn tabs<A: AsRef<str>>(
    label: Text,
    current: &str,
    pages: impl IntoIterator<Item = (A, Text)>,
) -> Markup {
    html! {
        nav.tabs aria-label=(label) { @for (href, title) in pages {
            a href=(href.as_ref()) aria-current=[(href.as_ref() == current).then_some("page")] { (title) }
        } }
    }
}

/// A link among a title bar's tools.
pub fn tool(href: &str, picture: &str, label: Text) -> Markup {
    html! { a.button.quiet.tool href=(href) { (icon(picture)) span { (label) } } }
}

/// A notice at the top of a page, if there is one to give.
pub fn warning(words: Option<Text>) -> Markup {
    html! { @if let Some(words) = words { p.warning { (words.markup()) } } }
}

/// A message box, which a button opens with `data-open="ID"`.
pub fn dialog(id: &str, title: Text, body: Markup) -> Markup {
    html! {
        dialog.paper id=(id) aria-labelledby={ (id) "-title" } {
            h2 id={ (id) "-title" } { (title.markup()) }
            (body)
            (close_button())
        }
    }
}

/// The cross in a message box's corner.
pub fn close_button() -> Markup {
    html! { form.dialog-close method="dialog" { button.button.quiet aria-label=(t!(frame_close)) { (icon("close")) } } }
}

/// A row of choices of which one is taken. Each option is a value and its label.
pub fn choice<V: AsRef<str>, L: Render>(
    legend: Text,
    name: &str,
    chosen: &str,
    options: impl IntoIterator<Item = (V, L)>,
) -> Markup {
    html! {
        fieldset.choice {
            legend { (legend) }
            @for (value, label) in options {
                label {
                    input type="radio" name=(name) value=(value.as_ref()) checked[value.as_ref() == chosen];
                    span { (label) }
                }
            }
        }
    }
}

/// Settings that few people change. They start `is_open` if one of them has been changed.
pub fn folded(is_open: bool, fields: Markup) -> Markup {
    html! { details.folded open[is_open] { summary { (t!(frame_more_settings)) } div.stack { (fields) } } }
}

/// A row of buttons that each send their form at once. Each is a value, its label, and whether it is
/// the one that holds now.
pub fn button_row(
    name: &str,
    label: Text,
    buttons: impl IntoIterator<Item = (String, Text, bool)>,
) -> Markup {
    html! {
        span.button-row-label aria-hidden="true" { (label) }
        div.button-row role="group" aria-label=(label) { @for (value, title, is_chosen) in buttons {
            button name=(name) value=(value) aria-pressed=(is_chosen) { (title) }
        } }
    }
}

/// A labeled drop-down list. Each option is a value and its label.
pub fn select<V: AsRef<str>, L: Render>(
    label: Text,
    name: &str,
    chosen: &str,
    options: impl IntoIterator<Item = (V, L)>,
) -> Markup {
    html! {
        label.field {
            span { (label) }
            select name=(name) {
                @for (value, text) in options {
                    option value=(value.as_ref()) selected[value.as_ref() == chosen] { (text) }
                }
            }
        }
    }
}

/// A moment in the server's time zone, until `language.js` writes it in the reader's zone and language.
pub fn when(moment: Timestamp) -> Markup {
    let local = time_zone(moment).to_datetime(moment);
    html! { time datetime=(format!("{moment:.0}")) { (local.strftime("%Y-%m-%d %H:%M")) } }
}
