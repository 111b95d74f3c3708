//! The room's own address, which the QR code holds: looking, joining and playing.

use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Form, RequestPartsExt, Router};
use serde::Deserialize;

use super::page::{self, Screen};
use super::party::Party;
use super::{feed, seating};
use crate::record::Name;
use crate::table::TableError;
use crate::token;
use crate::web::App;
use crate::web::error::{WebError, WebResult};
use crate::web::layout::Page;
use crate::web::moves::{Arrival, MoveForm};
use crate::web::pool::blocking;
use crate::web::server::guard::Caller;

const COOKIE: &str = "parlor-guest";
const COOKIE_SECONDS: u32 = 30 * 24 * 60 * 60;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/room/{token}", get(show))
        .route("/room/{token}/live", get(feed::watch))
        .route("/room/{token}/join", post(join))
        .route("/room/{token}/actions", post(act))
        .route("/room/{token}/sit", post(sit))
        .route("/room/{token}/rematch", post(rematch))
}

fn guest_token(headers: &HeaderMap) -> Option<String> {
    let cookies = headers
        .get_all(header::COOKIE)
        .iter()
        .filter_map(|line| line.to_str().ok())
        .flat_map(|line| line.split(';'));
    cookies
        .filter_map(|cookie| cookie.trim().split_once('='))
        .find(|(name, _)| *name == COOKIE)
        .map(|(_, token)| token.into())
}

/// Where another device goes from the front page: back to the room, if it has joined.
pub fn way_back(app: &App, headers: &HeaderMap) -> WebResult<Redirect> {
    let party = app.hall.party().ok().filter(|party| {
        guest_token(headers).is_some_and(|token| party.guest_with(&token).is_some())
    });
    party
        .map(|party| Redirect::to(&party.path()))
        .ok_or(WebError::forbidden(
            "To join, scan the code on the host's screen.",
        ))
}

/// What a request offers to get into the room.
pub struct Pass {
    room: String,
    pub caller: Caller,
    guest: Option<String>,
}

impl FromRequestParts<App> for Pass {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, _app: &App) -> Result<Self, Response> {
        let (Path(room), Extension(caller)) = parts.extract().await?;
        Ok(Self {
            room,
            caller,
            guest: guest_token(&parts.headers),
        })
    }
}

impl Pass {
    pub fn screen(&self, party: &Party) -> WebResult<Screen> {
        if !token::matches(&party.token, &self.room) {
            return Err(WebError::not_found(
                "That link is not for this game night. Scan the code on the host's screen.",
            ));
        }
        Ok(
            match self
                .guest
                .as_ref()
                .and_then(|token| party.guest_with(token))
            {
                _ if self.caller == Caller::Host => Screen::Host,
                Some(member) => Screen::Guest(member.id),
                None => Screen::Newcomer,
            },
        )
    }

    fn back(&self) -> Redirect {
        Redirect::to(&format!("/room/{}", self.room))
    }
}

fn join_first() -> WebError {
    WebError::forbidden("Join the party first.")
}

async fn show(State(app): State<App>, pass: Pass) -> WebResult<Page> {
    blocking(|| {
        let party = app.hall.party()?;
        Ok(page::draw(&app, &party, pass.screen(&party)?))
    })
}

async fn join(
    State(app): State<App>,
    pass: Pass,
    Form(arrival): Form<Arrival>,
) -> WebResult<Response> {
    let token = token::fresh();
    let cookie =
        format!("{COOKIE}={token}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax");
    blocking(|| {
        app.hall.change(|party| {
            let screen = pass.screen(party)?;
            let name: Name = arrival.name.parse()?;
            match screen {
                Screen::Guest(_) => Ok(pass.back().into_response()),
                Screen::Host => party.admit(name, None).map(|_| pass.back().into_response()),
                Screen::Newcomer => {
                    // They count as here while their page opens its socket.
                    drop(app.hall.arrive(party.admit(name, Some(token))?));
                    Ok(([(header::SET_COOKIE, cookie)], pass.back()).into_response())
                }
            }
        })
    })
}

async fn act(
    State(app): State<App>,
    pass: Pass,
    Form(form): Form<MoveForm>,
) -> WebResult<Redirect> {
    let live = blocking(|| {
        let party = app.hall.party()?;
        let screen = Some(pass.screen(&party)?)
            .filter(|screen| *screen != Screen::Newcomer)
            .ok_or_else(join_first)?;
        let live = seating::required(&app, &party)?;
        form.play(&live, pass.caller, |table| screen.seats(&party, table))
            .map(|()| live)
    })?;
    live.quick_reply().await;
    Ok(pass.back())
}

async fn sit(State(app): State<App>, pass: Pass) -> WebResult<Redirect> {
    blocking(|| {
        app.hall.change(|party| match pass.screen(party)? {
            Screen::Guest(id) => seating::join(&app, party, id),
            _ => Err(join_first()),
        })
    })?;
    Ok(pass.back())
}

#[derive(Deserialize)]
struct Rematch {
    /// The game that ended, so that two people asking at once get one rematch.
    table: String,
    winner_stays: Option<String>,
}

async fn rematch(
    State(app): State<App>,
    pass: Pass,
    Form(form): Form<Rematch>,
) -> WebResult<Redirect> {
    blocking(|| {
        app.hall.change(|party| {
            if !pass.screen(party)?.may_call_rematch(party) {
                return Err(WebError::forbidden(
                    "Only the host and the players can call a rematch.",
                ));
            }
            if party
                .round
                .as_ref()
                .is_none_or(|round| round.table != form.table)
            {
                return Err(TableError::MovedOn.into());
            }
            seating::rematch(&app, party, form.winner_stays.is_some())
        })
    })?;
    Ok(pass.back())
}
