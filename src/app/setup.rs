//! A game's start page: who plays, the settings, and the rules.

use axum::extract::{Path, Query};
use axum::response::Redirect;
use axum::routing::get;
use axum::{Form, Router};

use super::parlor::Parlor;
use super::state::App;
use super::{invite, table_page};
use crate::games::{self, Game};
use crate::html::widgets::back_to_games;
use crate::html::{Page, PageError, PageResult, PlayingWith, SettingsForm, fields, setup};
use crate::platform::blocking;
use crate::table::Seating;
use crate::words::english_remark;

pub fn routes() -> Router<Parlor> {
    Router::new().route("/new/{game}", get(show).post(start))
}

pub fn game_named(id: &str) -> PageResult<&'static dyn Game> {
    let kind = id
        .parse()
        .map_err(|error| PageError::not_found(english_remark(error)));
    kind.map(games::of)
}

/// A link can fill in any field, such as `?opening=4453&vs=perfect`.
async fn show(
    app: App,
    Path(game): Path<String>,
    Query(given): Query<SettingsForm>,
) -> PageResult<Page> {
    let game = game_named(&game)?;
    blocking(|| {
        let recalled = SettingsForm::recall(&app.store, game)?;
        let offered: Vec<_> = PlayingWith::offered(game)
            .filter(|with| *with != PlayingWith::SomeoneByLink || app.can_have_friends())
            .collect();
        let with = [&given, &recalled]
            .into_iter()
            .filter_map(|form| PlayingWith::implied(game, form))
            .find(|with| offered.contains(with))
            .unwrap_or(offered[0]);
        let form = with.applied_to(game, given.over(recalled).with("with", with.id()));
        let links_are_local = app.site().is_none() && app.outside_url().is_none();
        let players = fields::players(game, &form, with, &offered, links_are_local);
        setup::page(game, &form, &app.store, back_to_games(), players)
            .map(|page| page.shared_as(super::previews::of_game(&app, game)))
    })
}

async fn start(
    app: App,
    Path(game): Path<String>,
    Form(form): Form<SettingsForm>,
) -> PageResult<Redirect> {
    let game = game_named(&game)?;
    if PlayingWith::chosen(game, &form) == Some(PlayingWith::SomeoneByLink) {
        return invite::create(app, game, form).await;
    }
    blocking(|| {
        let id = app
            .tables
            .start(setup::request(game, &form, Seating::default())?)?;
        form.remember(&app.store, game);
        Ok(Redirect::to(&table_page::url(&id)))
    })
}
