//! The Dares page: every pack, a place to bring a list, and the dares that the host has hidden.

mod form;
mod import;
mod pack;

use axum::extract::{DefaultBodyLimit, State};
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Form, Router};
use maud::{Markup, html};
use serde::Deserialize;

use super::App;
use super::error::{WebError, WebResult};
use super::layout::Page;
use super::pool::blocking;
use super::widgets::{icon, title_bar};
use crate::dares::{self, PackError, PackInfo, ReadError, counted};

const HOME: &str = "/dares";
const BACK: Option<(&str, &str)> = Some((HOME, "Dares"));

pub fn routes() -> Router<App> {
    Router::new()
        .route("/dares/preview", post(import::preview))
        .route("/dares/add", post(import::add))
        .route("/dares/edit", post(pack::edit))
        .layer(DefaultBodyLimit::max(form::BODY_BYTES))
        .route(HOME, get(show))
        .route("/dares/pack", get(pack::show))
        .route("/dares/export", get(pack::export))
        .route("/dares/copy", post(pack::copy))
        .route("/dares/remove", post(pack::remove))
        .route("/dares/hide", post(hide))
        .route("/dares/restore", post(restore))
}

impl From<PackError> for WebError {
    fn from(error: PackError) -> Self {
        match error {
            PackError::Store(error) => error.into(),
            PackError::Unknown { .. } => Self::not_found(error),
            _ => Self::refused(error),
        }
    }
}

impl From<ReadError> for WebError {
    fn from(error: ReadError) -> Self {
        Self::refused(format!("That list cannot be used: {error}."))
    }
}

async fn show(State(app): State<App>) -> WebResult<Page> {
    let (packs, hidden) = blocking(|| (dares::shelf(&app.store), app.store.hidden_dares()));
    let (packs, hidden) = (packs?, hidden?);
    let play = html! { a.button.quiet.tool href="/new/odds" { (icon("next")) span { "Play" } } };
    let content = html! {
        (title_bar("Dares", Some(("/", "Games")), play))
        @if let Some(warning) = app.store.warning() { p.warning { (warning) } }
        div.dare-desk {
            section aria-labelledby="packs" {
                h2.unseen #packs { "Packs" }
                ul.packs { @for pack in &packs { (pack_card(pack)) } }
            }
            (import::form())
            @if !hidden.is_empty() { (hidden_dares(&hidden)) }
        }
    };
    Ok(Page::new("Dares", content).script("games/odds/assets/dares.js"))
}

fn pack_card(pack: &PackInfo) -> Markup {
    html! {
        li { a.pack.own[!pack.built_in] href=(pack::url(&pack.name)) {
            (icon("dare"))
            strong { (pack::title(&pack.name, pack.built_in)) }
            span { (counted(pack.size)) }
            small { (if pack.built_in { "Built in" } else { "Yours" }) }
        } }
    }
}

fn hidden_dares(hidden: &[String]) -> Markup {
    html! {
        section.paper.stack.hidden-dares aria-labelledby="hidden" {
            h2 #hidden { "Hidden dares" }
            p { "No game draws these, whichever pack they are in." }
            form method="post" action="/dares/restore" {
                ul.dare-list { @for dare in hidden { li { span dir="auto" { (dare) } (switch(dare, true)) } } }
            }
        }
    }
}

/// The button that hides a dare, or restores a hidden one.
fn switch(dare: &str, is_hidden: bool) -> Markup {
    let (action, picture, verb) = if is_hidden {
        ("/dares/restore", "undo", "Restore")
    } else {
        ("/dares/hide", "eye-off", "Hide")
    };
    html! {
        button.button.quiet.tool formaction=(action) name="dare" value=(dare) aria-label={ (verb) ": " (dare) } {
            (icon(picture)) span { (verb) }
        }
    }
}

#[derive(Deserialize)]
struct Switch {
    dare: String,
    /// The pack whose page to go back to.
    pack: Option<String>,
}

impl Switch {
    fn back(&self) -> Redirect {
        Redirect::to(&self.pack.as_deref().map_or(HOME.to_owned(), pack::url))
    }
}

async fn hide(State(app): State<App>, Form(switch): Form<Switch>) -> WebResult<Redirect> {
    blocking(|| app.store.hide_dare(&dares::tidy(&switch.dare)))?;
    Ok(switch.back())
}

async fn restore(State(app): State<App>, Form(switch): Form<Switch>) -> WebResult<Redirect> {
    blocking(|| app.store.unhide_dare(&switch.dare))?;
    Ok(switch.back())
}
