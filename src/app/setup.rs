//! The page before a game: who plays, the settings, and the rules.

use axum::extract::{Path, Query, State};
use axum::response::Redirect;
use axum::routing::get;
use axum::{Form, Router};

use super::play;
use super::state::App;
use crate::games::{self, Game};
use crate::html::widgets::back_to_games;
use crate::html::{Page, PageError, PageResult, SettingsForm, Visit, fields, setup};
use crate::platform::blocking;
use crate::words::Text;

pub fn routes() -> Router<App> {
    Router::new().route("/new/{game}", get(show).post(start))
}

pub fn game_named(id: &str) -> PageResult<&'static dyn Game> {
    let kind = id
        .parse()
        .map_err(|error| PageError::not_found(Text::plain(error)));
    kind.map(games::of)
}

/// A link can fill in any field, such as `?opening=4453&vs=perfect`.
async fn show(
    Visit { store, .. }: Visit,
    Path(game): Path<String>,
    Query(given): Query<SettingsForm>,
) -> PageResult<Page> {
    let game = game_named(&game)?;
    blocking(|| {
        let form = given.over(SettingsForm::recall(&store, game));
        setup::page(
            game,
            &form,
            &store,
            back_to_games(),
            fields::players(game, &form),
        )
    })
}

async fn start(
    State(app): State<App>,
    Visit { store, .. }: Visit,
    Path(game): Path<String>,
    Form(form): Form<SettingsForm>,
) -> PageResult<Redirect> {
    let game = game_named(&game)?;
    blocking(|| {
        let id = app.tables.start(setup::request(game, &form)?)?;
        form.remember(&store, game);
        Ok(Redirect::to(&play::url(&id)))
    })
}
