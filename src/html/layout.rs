//! The frame around every page.

use axum::response::{IntoResponse, Response};
use maud::{DOCTYPE, Markup, html};

use super::preview::{self, Preview};
use super::widgets::icon;
use super::{assets, language, menu};
use crate::words::{Language, Text, t};

/// The color of the browser's own bars.
pub const WALNUT: &str = "#38200f";

/// A whole page. The script replaces its `main` in place when it changes.
pub struct Page {
    title: Text,
    content: Markup,
    for_host: bool,
    for_children: bool,
    script: Option<&'static str>,
    live: Option<LiveAddress>,
    preview: Option<Preview>,
}

struct LiveAddress {
    url: String,
    revision: String,
}

impl Page {
    pub fn new(title: Text, content: Markup) -> Self {
        Self {
            title,
            content,
            for_host: true,
            for_children: false,
            script: None,
            live: None,
            preview: None,
        }
    }

    /// With `more` after its content.
    pub fn followed_by(self, more: Markup) -> Self {
        Self {
            content: html! { (self.content) (more) },
            ..self
        }
    }

    /// With what a chat app shows for its link.
    pub fn shared_as(self, preview: Preview) -> Self {
        Self {
            preview: Some(preview),
            ..self
        }
    }

    /// Without the links that only the host can follow.
    pub fn for_guest(self) -> Self {
        Self {
            for_host: false,
            ..self
        }
    }

    /// With no link at all in its frame.
    pub fn for_children(self) -> Self {
        Self {
            for_children: true,
            ..self.for_guest().script("app/assets/children.js")
        }
    }

    /// With a module of its own, such as `app/assets/replay.js`.
    pub fn script(self, path: &'static str) -> Self {
        Self {
            script: Some(path),
            ..self
        }
    }

    /// Kept up to date by the feed at `url`. The revision's numbers only grow, so that the
    /// script can drop an update that arrives after a later one.
    pub fn live(self, url: String, revision: [usize; 2]) -> Self {
        Self {
            live: Some(LiveAddress {
                url,
                revision: format!("{}.{}", revision[0], revision[1]),
            }),
            ..self
        }
    }

    /// Whether its feed has nothing to send after it.
    pub fn is_last(&self) -> bool {
        self.live.as_ref().is_some_and(|live| live.url.is_empty())
    }

    pub(super) fn revision(&self) -> Option<&str> {
        self.live.as_ref().map(|live| live.revision.as_str())
    }

    fn main(&self) -> Markup {
        self.main_at(self.revision())
    }

    /// For a feed, to which a new revision alone is no change.
    pub(super) fn main_without_revision(&self) -> Markup {
        self.main_at(None)
    }

    fn main_at(&self, revision: Option<&str>) -> Markup {
        let live = self.live.as_ref();
        html! {
            main.for-children[self.for_children] #main tabindex="-1" data-title=(t!(frame_title, title = self.title))
                data-live=[live.map(|live| &live.url)] data-revision=[revision] {
                (self.content)
            }
        }
    }

    fn head(&self, more: Markup) -> Markup {
        html! {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="theme-color" content=(WALNUT);
                meta name="darkreader-lock";
                title { (t!(frame_title, title = self.title)) }
                link rel="icon" href=(assets::url("html/art/logo.svg"));
                link rel="stylesheet" href=(assets::url(assets::STYLESHEET));
                script src=(assets::url("html/js/theme.js")) {}
                script src=(assets::url("html/js/second-tap.js")) {}
                @for path in ["app/assets/main.js"].into_iter().chain(self.script) {
                    script type="module" src=(assets::url(path)) {}
                }
                (more)
            }
        }
    }

    fn masthead(&self) -> Markup {
        html! {
            header.masthead {
                a.skip href="#main" { (t!(frame_skip)) }
                a.brand href=[(!self.for_children).then_some("/")] translate="no" { img src=(assets::url("html/art/logo.svg")) alt="" width="64" height="64"; "Parlor" }
                (menu::button())
                @if self.for_host { noscript { (menu::links()) } }
            }
        }
    }
}

/// What the scripts may have to say.
fn script_words() -> Markup {
    let words = [
        ("thinking", t!(script_thinking)),
        ("unreachable", t!(script_unreachable)),
        ("sending", t!(script_sending)),
        ("busy", t!(script_busy)),
        ("not_sent", t!(script_not_sent)),
        ("reconnecting", t!(script_reconnecting)),
        ("still_trying", t!(script_still_trying)),
        ("link_copied", t!(script_link_copied)),
        ("link_selected", t!(script_link_selected)),
    ];
    html! { template #words { @for (name, text) in words { span data-word=(name) { (text) } } } }
}

impl Page {
    /// The whole document, with more in its `head`, and `notices` that outlast any change of `main`.
    pub(super) fn document(&self, head: Markup, notices: Markup) -> Markup {
        html! {
            (DOCTYPE)
            html lang=(Language::current().tag()) dir=(language::direction()) {
                (self.head(head))
                body.live[self.live.is_some()] {
                    (self.masthead())
                    (notices)
                    (self.main())
                    (menu::contents(self.for_host))
                    dialog.paper.centered #notice role="alertdialog" aria-labelledby="notice-text" {
                        p #notice-text {}
                        form method="dialog" { button.button.primary { (t!(frame_ok)) } }
                    }
                    (script_words())
                    div #notices data-lodger {
                        div #connection role="status" {}
                        div #toast role="status" {}
                        button.button.primary #sound-prompt type="button" hidden { (icon("sound")) (t!(frame_sound_prompt)) }
                    }
                    div.unseen #announcer role="status" aria-live="polite" aria-atomic="false" {}
                }
            }
        }
    }
}

impl IntoResponse for Page {
    fn into_response(self) -> Response {
        self.document(preview::head(self.preview.as_ref()), Markup::default())
            .into_response()
    }
}
