//! What can be done at a table: looking, following, moving, hints, joining and a rematch.

use std::time::Duration;

use axum::extract::{Path, Query};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use serde::Deserialize;

use super::finding::{AtTable, TableRequest, Venue};
use crate::app::invite::{self, Invitation};
use crate::app::night::Role;
use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::app::table_page::{one_screen, url};
use crate::games;
use crate::html::{Live, MoveForm, NameForm, PageError, PageResult};
use crate::night::Command;
use crate::platform::{blocking, spawn_blocking};
use crate::table::{GameRequest, Holder, RequestError, Table, TableError};
use crate::token::GameId;

pub fn routes() -> Router<Parlor> {
    Router::new()
        .route("/games/{id}", get(show))
        .route("/games/{id}/live", get(watch))
        .route("/games/{id}/actions", post(act))
        .route("/games/{id}/hint", post(hint))
        .route("/games/{id}/join", post(join))
        .route("/games/{id}/hide-dare", post(hide_dare))
        .route("/games/{id}/rematch", post(rematch))
}

/// A shared game redirects to its invitation or room, or to its replay once they have moved on.
async fn show(app: App, Path(id): Path<GameId>) -> PageResult<Response> {
    spawn_blocking(move || {
        let live = app.tables.get(&id)?;
        let notes = live.read(|table| table.notes().clone());
        if !notes.is_shared() {
            live.catch_up()?;
            return Ok(one_screen(&app, &live).into_response());
        }
        let page = match notes.invitation {
            Some(token)
                if app
                    .database
                    .invitation(&token)?
                    .and_then(|it| it.game)
                    .as_ref()
                    == Some(&id) =>
            {
                invite::path(&token)
            }
            None if app.is_at_game_night(&id) => "/room".into(),
            _ => format!("{}/replay", url(&id)),
        };
        Ok(Redirect::to(&page).into_response())
    })
    .await
}

async fn watch(app: App, Path(id): Path<GameId>) -> PageResult<Live> {
    spawn_blocking(move || {
        let live = app.tables.get(&id)?;
        if live.read(|table| table.notes().is_shared()) {
            return Err(TableError::NotYourSeat.into());
        }
        Ok(Live::page(move |sources| {
            sources.table(&live);
            (app.may_get_updates() && !live.is_abandoned()).then(|| one_screen(&app, &live))
        }))
    })
    .await
}

/// Changes the table and, if it belongs to a room, lets the room react.
fn change(
    request: &TableRequest,
    change: impl FnOnce(&mut Table, &AtTable) -> PageResult<()>,
) -> PageResult<AtTable> {
    let at = request.find()?;
    at.live.change(|table| change(table, &at))?;
    if let Venue::Room(..) = at.venue {
        at.app.room().start_timers();
        // The move is already saved. If saving its points fails, the room's next tick tries again.
        let _ = at.app.room().tick(Duration::ZERO);
    }
    Ok(at)
}

async fn act(request: TableRequest, Form(form): Form<MoveForm>) -> PageResult<Redirect> {
    let id = request.id.clone();
    let play = move |table: &mut Table, at: &AtTable| {
        at.live.set_pause(form.pause());
        form.play(table, games::of(table.kind()), &at.requester)
    };
    let at = spawn_blocking(move || change(&request, play)).await?;
    at.live.wait_for_instant_reply().await;
    Ok(at.venue.page_of(&id))
}

async fn hint(request: TableRequest, Form(form): Form<MoveForm>) -> PageResult<Redirect> {
    let at = blocking(|| change(&request, |table, _| Ok(table.refresh().map(drop)?)))?;
    at.live
        .give_hint(&at.requester, form.seat()?, form.saw())
        .await?;
    Ok(at.venue.page_of(&request.id))
}

async fn hide_dare(request: TableRequest, Form(form): Form<MoveForm>) -> PageResult<Redirect> {
    let at = blocking(|| change(&request, |table, at| form.hide_dare(table, &at.requester)))?;
    Ok(at.venue.page_of(&request.id))
}

async fn join(request: TableRequest, Form(form): Form<NameForm>) -> PageResult<Redirect> {
    blocking(|| {
        let at = request.find()?;
        match at.venue {
            Venue::OneScreen => {
                let name = form.name.parse()?;
                at.live.catch_up()?;
                at.live.change(|table| table.join(name, Holder::Owner))?;
            }
            Venue::Room(_, Role::Guest(id)) => at.app.room().run_command(Command::DealIn(id))?,
            _ => return Err(TableError::NotYourSeat.into()),
        }
        Ok(at.venue.page_of(&request.id))
    })
}

#[derive(Deserialize)]
struct RematchForm {
    /// At a game night, the winner plays whoever has waited longest.
    #[serde(default)]
    winner_stays: bool,
}

async fn rematch(request: TableRequest, Query(form): Query<RematchForm>) -> PageResult<Redirect> {
    blocking(|| {
        let at = request.find()?;
        at.live.catch_up()?;
        let AtTable {
            app,
            live,
            requester,
            venue,
        } = &at;
        let next = match venue {
            Venue::OneScreen => match live
                .ask_for_rematch(requester, &app.tables, |_, request| start(app, request))
            {
                Err(TableError::Request(RequestError::Dares(_))) => {
                    return Ok(Redirect::to(&format!(
                        "/new/{}?hidden=all",
                        live.read(Table::kind)
                    )));
                }
                asked => asked?,
            },
            Venue::Invitation(token) => {
                let invitation = Invitation::find(app, token)?;
                invitation.check_rematch(live)?;
                live.ask_for_rematch(requester, &app.tables, |_, request| {
                    invitation.start(request)
                })?
            }
            Venue::Room(..) => app.room().change(|room, context| {
                live.ask_for_rematch(requester, &app.tables, |table, mut request| {
                    if room.single_game() != Some(table.id()) {
                        return Err(PageError::from(TableError::MovedOn));
                    }
                    room.reseat(&mut request, table, form.winner_stays)?;
                    Ok(room.start_single_game(request, context)?)
                })
            })?,
        };
        Ok(venue.page_of(next.as_ref().unwrap_or(&request.id)))
    })
}

/// Starts a rematch. One with opponents is listed on the home page even before its first move.
fn start(app: &App, request: GameRequest) -> Result<GameId, TableError> {
    let has_opponents = request.seats.len() > 1;
    let id = app.tables.start(request)?;
    if has_opponents {
        app.store.list_on_home_page(&id)?;
    }
    Ok(id)
}
