//! The room's own address, which the QR code holds: looking, joining and playing.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use serde::Deserialize;

use super::entry::{self, Onlooker, RoomKeys, seating};
use super::{feed, page};
use crate::app::state::App;
use crate::games;
use crate::html::{MoveForm, NameForm, Page, PageError, PageResult};
use crate::platform::blocking;
use crate::table::{Table, TableError};
use crate::token::{GameId, GuestToken};
use crate::words::t;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/room/{token}", get(show))
        .route("/room/{token}/live", get(feed::watch))
        .route("/room/{token}/join", post(join))
        .route("/room/{token}/actions", post(act))
        .route("/room/{token}/sit", post(sit))
        .route("/room/{token}/rematch", post(rematch))
}

/// Where another device goes from the front page: back to the room, if it has joined.
pub fn way_back(app: &App, headers: &HeaderMap) -> PageResult<Redirect> {
    match (app.room.party(), entry::guest_token(headers)) {
        (Ok(party), Some(token)) if party.guest_with(&token).is_some() => {
            Ok(Redirect::to(&entry::path(&party.token)))
        }
        _ => Err(PageError::forbidden(t!(room_scan_first))),
    }
}

async fn show(State(app): State<App>, keys: RoomKeys) -> PageResult<Page> {
    blocking(|| {
        let party = app.room.party()?;
        Ok(page::draw(&app, &party, keys.onlooker(&party)?))
    })
}

async fn join(
    State(app): State<App>,
    keys: RoomKeys,
    Form(form): Form<NameForm>,
) -> PageResult<Response> {
    blocking(|| {
        let onlooker = keys.onlooker(&*app.room.party()?)?;
        let name = form.name.parse()?;
        match onlooker {
            Onlooker::Guest(_) => {}
            Onlooker::Host => app.room.change(|party| party.admit(name, None).map(drop))?,
            Onlooker::Newcomer => {
                let token = GuestToken::fresh();
                // They count as here while their page connects.
                drop(app.room.let_in(name, token.clone())?);
                return Ok((entry::guest_cookie(&token), keys.back()).into_response());
            }
        }
        Ok(keys.back().into_response())
    })
}

async fn act(
    State(app): State<App>,
    keys: RoomKeys,
    Form(form): Form<MoveForm>,
) -> PageResult<Redirect> {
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

async fn sit(State(app): State<App>, keys: RoomKeys) -> PageResult<Redirect> {
    blocking(|| {
        app.room.change(|party| match keys.onlooker(party)? {
            Onlooker::Guest(id) => Ok(seating(&app).deal_in(party, id).map(|()| keys.back())?),
            _ => Err(PageError::forbidden(t!(room_join_first))),
        })
    })
}

#[derive(Deserialize)]
struct RematchForm {
    /// The game that ended, so that two people asking at once get one rematch.
    table: GameId,
    winner_stays: Option<String>,
}

async fn rematch(
    State(app): State<App>,
    keys: RoomKeys,
    Form(form): Form<RematchForm>,
) -> PageResult<Redirect> {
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
