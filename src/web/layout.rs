//! The frame around every page.

use axum::response::{IntoResponse, Response};
use maud::{DOCTYPE, Markup, html};

use super::assets;
use super::widgets::{choice, dialog, icon};

const SECTIONS: [(&str, &str, &str); 4] = [
    ("/history", "history", "History"),
    ("/stats", "chart", "Statistics"),
    ("/dares", "dare", "Dares"),
    ("/lab", "flask", "Odds lab"),
];

/// A whole page. The script replaces its `main` in place when it changes.
pub struct Page {
    title: String,
    content: Markup,
    for_host: bool,
    script: Option<&'static str>,
    live: Option<Live>,
}

struct Live {
    url: String,
    revision: String,
}

impl Page {
    pub fn new(title: impl Into<String>, content: Markup) -> Self {
        Self {
            title: title.into(),
            content,
            for_host: true,
            script: None,
            live: None,
        }
    }

    /// Without the links that only the host can follow.
    pub fn for_guest(self) -> Self {
        Self {
            for_host: false,
            ..self
        }
    }

    /// With a module of its own, such as `app/assets/replay.js`.
    pub fn script(self, path: &'static str) -> Self {
        Self {
            script: Some(path),
            ..self
        }
    }

    /// Kept up to date by the WebSocket at `url`. The revision's numbers only grow, so that the
    /// script can drop an update that arrives after a later one.
    pub fn live(self, url: String, revision: [usize; 2]) -> Self {
        Self {
            live: Some(Live {
                url,
                revision: format!("{}.{}", revision[0], revision[1]),
            }),
            ..self
        }
    }

    pub fn main(&self) -> Markup {
        let live = self.live.as_ref();
        html! {
            main #main tabindex="-1" data-title={ (self.title) " · Parlor" }
                data-live=[live.map(|live| &live.url)] data-revision=[live.map(|live| &live.revision)] {
                (self.content)
            }
        }
    }

    fn head(&self) -> Markup {
        html! {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="theme-color" content="#38200f";
                title { (self.title) " · Parlor" }
                link rel="icon" href=(assets::url("html/art/logo.svg"));
                link rel="stylesheet" href=(assets::url(assets::STYLESHEET));
                script src=(assets::url("html/js/theme.js")) {}
                @for path in ["app/assets/main.js"].into_iter().chain(self.script) {
                    script type="module" src=(assets::url(path)) {}
                }
            }
        }
    }

    fn masthead(&self) -> Markup {
        html! {
            header.masthead {
                a.skip href="#main" { "Skip to the page" }
                a.brand href="/" { img src=(assets::url("html/art/logo.svg")) alt="" width="64" height="64"; "Parlor" }
                @if self.for_host {
                    nav aria-label="Parlor" {
                        @for (href, picture, label) in SECTIONS {
                            a.tool href=(href) { (icon(picture)) span { (label) } }
                        }
                    }
                }
                button.tool #mute type="button" aria-pressed="false" aria-label="Mute" { (icon("sound")) (icon("mute")) }
                button.tool type="button" data-open="preferences" aria-label="Preferences" { (icon("theme")) }
            }
        }
    }
}

/// These belong to the device, so the script keeps them in the browser.
fn preferences() -> Markup {
    let themes = [
        ("auto", "Automatic"),
        ("light", "Light"),
        ("dark", "Dark"),
        ("contrast", "High contrast"),
    ];
    let pauses = [
        ("1", "1 second"),
        ("2", "2 seconds"),
        ("4", "4 seconds"),
        ("0", "The next pick"),
    ];
    html! {
        form.stack #preference-form {
            (choice("Theme", "theme", "auto", themes))
            (choice("Motion", "motion", "auto", [("auto", "Automatic"), ("reduced", "Reduced")]))
            (choice("In Memory, a miss turns back after", "pause", "2", pauses))
            (choice("Single-key shortcuts", "shortcuts", "on", [("on", "On"), ("off", "Off")]))
        }
    }
}

impl IntoResponse for Page {
    fn into_response(self) -> Response {
        html! {
            (DOCTYPE)
            html lang="en" {
                (self.head())
                body {
                    (self.masthead())
                    (self.main())
                    (dialog("preferences", "Preferences", preferences()))
                    dialog.paper.centred #notice role="alertdialog" aria-labelledby="notice-text" {
                        p #notice-text {}
                        form method="dialog" { button.button.primary { "OK" } }
                    }
                    div #toast role="status" {}
                    div.unseen #announcer role="status" aria-live="polite" aria-atomic="false" {}
                }
            }
        }
        .into_response()
    }
}
