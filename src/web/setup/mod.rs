//! The page before a game: who plays, the settings, and the rules.

mod choices;
pub mod fields;
mod plan;

use axum::extract::{Path, Query, State};
use axum::response::Redirect;
use axum::routing::get;
use axum::{Form, Router};
use maud::{Markup, html};
use parlor_rules::Kind;

pub use choices::Choices;
pub use plan::Plan;

use super::error::{WebError, WebResult};
use super::layout::Page;
use super::pool::blocking;
use super::widgets::{picture, title_bar};
use super::{App, play, scene};

pub fn routes() -> Router<App> {
    Router::new().route("/new/{game}", get(show).post(start))
}

pub fn kind_named(id: &str) -> WebResult<Kind> {
    id.parse().map_err(WebError::not_found)
}

/// The settings page, with `players` as the fields that say who plays. It posts to its own address.
pub fn page(
    app: &App,
    kind: Kind,
    choices: &Choices,
    back: (&str, &str),
    players: Markup,
) -> WebResult<Page> {
    let content = html! {
        (title_bar(kind.title(), Some(back), Markup::default()))
        div.setup {
            form.paper.stack method="post" {
                (players)
                (fields::settings(kind, choices, &app.store)?)
                div.start { button.button.primary.large { "Play" } }
            }
            section.box aria-labelledby="how" {
                div.felt { (picture(&format!("games/{}/assets/picture", kind.id().replace('-', "_")))) }
                div.box-label {
                    h2 #how { "How to play" }
                    (scene::rules(&choices.config(kind)?))
                }
            }
        }
    };
    Ok(Page::new(format!("New game of {}", kind.title()), content))
}

/// A link can fill in any field, such as `?opening=4453&vs=perfect`.
async fn show(
    State(app): State<App>,
    Path(game): Path<String>,
    Query(given): Query<Choices>,
) -> WebResult<Page> {
    let kind = kind_named(&game)?;
    blocking(|| {
        let choices = given.over(Choices::recall(&app.store, kind));
        page(
            &app,
            kind,
            &choices,
            ("/", "Games"),
            fields::players(kind, &choices),
        )
    })
}

async fn start(
    State(app): State<App>,
    Path(game): Path<String>,
    Form(choices): Form<Choices>,
) -> WebResult<Redirect> {
    let kind = kind_named(&game)?;
    blocking(|| {
        let id = choices
            .plan(&app.store, kind, choices.players(kind)?)?
            .start(&app)?;
        choices.remember(&app.store, kind);
        Ok(Redirect::to(&play::url(&id)))
    })
}
