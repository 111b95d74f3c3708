//! Getting into the room, by its link or its short code, and out of it.

use axum::extract::State;
use axum::http::{HeaderMap, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Form, Router};
use serde::Deserialize;

use super::entry::{self, Onlooker, RoomKeys, seating};
use super::{screens, whose};
use crate::app::caller::CallerAddress;
use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::html::{PageError, PageResult};
use crate::platform::{Instant, blocking};
use crate::room::{MemberId, Order, Piece, PieceColour, PieceShape, ShortCode};
use crate::words::t;

pub fn code_routes() -> Router<Parlor> {
    Router::new().route(
        "/join",
        get(async || screens::code_page().for_guest()).post(by_code),
    )
}

pub fn routes() -> Router<Parlor> {
    Router::new()
        .route("/room/{token}/join", post(join))
        .route("/room/{token}/claim", post(claim))
        .route("/room/{token}/rename", post(rename))
        .route("/room/{token}/leave", post(leave))
}

/// What another device gets from the front page: the room if it has joined, or a place to type
/// the short code.
pub fn way_back(app: &App, headers: &HeaderMap) -> PageResult<Response> {
    let refusal = || PageError::forbidden(t!(room_scan_first));
    let party = app.room.party().map_err(|_| refusal())?;
    let wants_page = headers
        .get(header::ACCEPT)
        .is_some_and(|it| it.as_bytes().starts_with(b"text/html"));
    match entry::guest_token(headers).and_then(|token| party.roster.guest_with(&token)) {
        Some(_) => Ok(Redirect::to(&entry::path(&party.token)).into_response()),
        None if wants_page => Ok(screens::code_page().for_guest().into_response()),
        None => Err(refusal()),
    }
}

/// Where a room's link was meant to go, if it was retyped in capitals or with a slash at its end.
pub fn mended_link(uri: &Uri) -> Option<Redirect> {
    let path = uri.path().trim_end_matches('/').to_ascii_lowercase();
    let token = path
        .strip_prefix("/room/")
        .or(path.strip_prefix("/watch/"))?;
    let is_token = token.chars().all(|letter| letter.is_ascii_alphanumeric());
    (is_token && path != uri.path()).then(|| Redirect::to(&path))
}

#[derive(Deserialize)]
struct CodeForm {
    code: String,
}

async fn by_code(
    State(parlor): State<Parlor>,
    Extension(CallerAddress(from)): Extension<CallerAddress>,
    Form(form): Form<CodeForm>,
) -> PageResult<Redirect> {
    let code = ShortCode::typed(&form.code);
    let look_up = || {
        let app = whose::behind_key(&parlor, &code.to_string())?;
        let party = app.room.party().ok()?;
        (party.code == code).then(|| party.token.clone())
    };
    let token = blocking(|| parlor.guesses.lock().guess(from, Instant::now(), look_up))?;
    Ok(Redirect::to(&entry::path(&token)))
}

#[derive(Deserialize)]
struct GuestForm {
    name: String,
    shape: Option<PieceShape>,
    colour: Option<PieceColour>,
}

impl GuestForm {
    fn piece(&self) -> Option<Piece> {
        self.shape
            .zip(self.colour)
            .map(|(shape, colour)| Piece { shape, colour })
    }
}

async fn join(app: App, keys: RoomKeys, Form(form): Form<GuestForm>) -> PageResult<Response> {
    blocking(|| {
        let onlooker = keys.onlooker(&*app.room.party()?)?;
        let name = form.name.parse()?;
        if onlooker == Onlooker::Host {
            app.room
                .change(|party| party.roster.admit(name, form.piece(), None))?;
            return Ok(keys.back().into_response());
        }
        // The door gave the device its token, so asking again after a lost answer finds the same seat.
        let token = keys.token_or_fresh();
        drop(app.room.let_in(name, form.piece(), token.clone())?);
        Ok((entry::guest_cookie(&token), keys.back()).into_response())
    })
}

#[derive(Deserialize)]
struct ClaimForm {
    member: MemberId,
}

async fn claim(app: App, keys: RoomKeys, Form(form): Form<ClaimForm>) -> PageResult<Response> {
    blocking(|| {
        app.room.change(|party| {
            if keys.onlooker(party)? != Onlooker::Newcomer {
                return Ok(keys.back().into_response());
            }
            let token = keys.token_or_fresh();
            party.roster.claim(form.member, token.clone())?;
            Ok((entry::guest_cookie(&token), keys.back()).into_response())
        })
    })
}

async fn rename(app: App, keys: RoomKeys, Form(form): Form<GuestForm>) -> PageResult<Redirect> {
    blocking(|| {
        app.room.change(|party| {
            party
                .roster
                .rename(keys.guest(party)?, form.name.parse()?, form.piece())?;
            Ok(keys.back())
        })
    })
}

async fn leave(app: App, keys: RoomKeys) -> PageResult<Redirect> {
    blocking(|| {
        let onlooker = keys.onlooker(&*app.room.party()?)?;
        if let Onlooker::Guest(id) = onlooker {
            app.room.obey(Order::Leave(id), seating(&app))?;
        }
        Ok(keys.back())
    })
}
