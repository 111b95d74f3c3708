//! The one page that a file host serves for the site, and the manifest that lets a phone install it.

use maud::{Markup, html};

use super::Page;
use super::layout::WALNUT;
use crate::words::{Language, Text, t};

/// A file host sends no policy, so the page carries its own. It does not bind the worker.
const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

/// The usual frame, around word that Parlor is on its way. `shell` is the folder of its scripts.
pub fn page(shell: &str) -> String {
    let head = html! {
        meta http-equiv="Content-Security-Policy" content=(CONTENT_POLICY);
        meta name="description" content=(t!(site_description));
        link rel="manifest" href="manifest.webmanifest";
        link rel="apple-touch-icon" href={ (shell) "/icon-180.png" };
        script type="module" src={ (shell) "/main.js" } data-worker={ (shell) "/worker.js" } {}
    };
    let notices = html! { p.warning.site-notice #site-unsaved role="alert" hidden { (in_every_language(|| t!(site_unsaved))) } };
    let content = html! {
        div.welcome {
            h1 { (in_every_language(|| t!(site_loading))) }
            p.warning #site-failed role="alert" hidden { (in_every_language(|| t!(site_failed))) }
            noscript { @for language in Language::all() { p.warning lang=(language.tag()) dir="auto" { (language.speak(|| t!(site_needs_scripts))) } } }
        }
    };
    Page::new(t!(site_loading), content)
        .document(head, notices)
        .into_string()
}

/// A file host cannot choose a language, so the site's script does.
fn in_every_language(words: fn() -> Text) -> Markup {
    html! { @for language in Language::all() {
        bdi data-version lang=(language.tag()) hidden[language != Language::ENGLISH] { (language.speak(words)) }
    } }
}

pub fn manifest(shell: &str) -> String {
    let icon = |size: u32, purpose| serde_json::json!({ "src": format!("{shell}/icon-{size}.png"), "sizes": format!("{size}x{size}"), "type": "image/png", "purpose": purpose });
    let manifest = serde_json::json!({
        "name": "Parlor",
        "description": t!(site_description),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": WALNUT,
        "theme_color": WALNUT,
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    manifest.to_string()
}
