//! The room's own address, which the QR code holds: looking, and playing a picked game.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use serde::Deserialize;

use super::entry::{self, Onlooker, RoomKeys, seating};
use super::{feed, page};
use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::games;
use crate::html::{MoveForm, PageError, PageResult};
use crate::platform::{aside, blocking};
use crate::room::PastEvening;
use crate::table::{Table, TableError};
use crate::token::GameId;
use crate::words::t;

pub fn routes() -> Router<Parlor> {
    Router::new()
        .route("/room/{token}", get(show))
        .route("/room/{token}/live", get(feed::watch))
        .route("/room/{token}/actions", post(act))
        .route("/room/{token}/sit", post(sit))
        .route("/room/{token}/rematch", post(rematch))
}

async fn show(app: App, keys: RoomKeys) -> PageResult<Response> {
    aside(move || {
        let found = app
            .room
            .state()
            .map_err(PageError::from)
            .and_then(|state| Ok((keys.onlooker(&state.party)?, state)));
        match found {
            Ok((Onlooker::Newcomer, state)) => {
                let door = page::draw(&app, state, &keys, Onlooker::Newcomer)?;
                Ok((entry::guest_cookie(&keys.token_or_fresh()), door).into_response())
            }
            Ok((onlooker, state)) => Ok(page::draw(&app, state, &keys, onlooker)?.into_response()),
            // A phone that slept through the end still gets the result.
            Err(_) if PastEvening::find(&app.store, &keys.room).is_some() => Ok((
                StatusCode::NOT_FOUND,
                page::last_page(&app, &keys.room, &[]),
            )
                .into_response()),
            Err(error) => Err(error),
        }
    })
    .await
}

async fn act(app: App, keys: RoomKeys, Form(form): Form<MoveForm>) -> PageResult<Redirect> {
    let live = blocking(|| {
        let party = app.room.party()?;
        let onlooker = keys.onlooker(&party)?;
        if onlooker == Onlooker::Newcomer {
            return Err(PageError::forbidden(t!(room_join_first)));
        }
        let live = seating(&app).required(&party)?;
        let game = games::of(live.read(Table::kind));
        form.play(&live, game, |table| onlooker.access(&party, table))
            .map(|()| live)
    })?;
    live.quick_reply().await;
    Ok(keys.back())
}

async fn sit(app: App, keys: RoomKeys) -> PageResult<Redirect> {
    blocking(|| {
        app.room.change(|party| {
            seating(&app).deal_in(party, keys.guest(party)?)?;
            Ok(keys.back())
        })
    })
}

#[derive(Deserialize)]
struct RematchForm {
    /// The game that ended, so that two people asking at once get one rematch.
    table: GameId,
    winner_stays: Option<String>,
}

async fn rematch(app: App, keys: RoomKeys, Form(form): Form<RematchForm>) -> PageResult<Redirect> {
    blocking(|| {
        app.room.change(|party| {
            if !keys.onlooker(party)?.may_call_rematch(party) {
                return Err(PageError::forbidden(t!(room_rematch_refused)));
            }
            if !party.is_playing(&form.table) {
                return Err(TableError::MovedOn.into());
            }
            seating(&app).rematch(party, form.winner_stays.is_some())?;
            Ok(keys.back())
        })
    })
}
