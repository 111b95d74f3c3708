//! Joining a room by its link or short code, and leaving it.

use axum::extract::State;
use axum::http::{HeaderMap, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Form, Router};
use serde::Deserialize;

use super::guest_places::GuestPlaces;
use super::join_pages;
use super::links::path;
use super::role::{Role, RoomRequest, app_for_room_key, check_open, role_of};
use crate::app::coming_back::{self, Wanted};
use crate::app::identity::Identity;
use crate::app::parlor::Parlor;
use crate::app::previews;
use crate::app::state::App;
use crate::html::{Page, PageError, PageResult};
use crate::night::{Avatar, AvatarColor, AvatarShape, Command, RoomError, ShortCode};
use crate::platform::blocking;
use crate::words::t;

pub fn routes() -> Router<Parlor> {
    coming_back::routes::<GuestPlaces>()
        .route("/join", get(ask_for_code).post(by_code))
        .route("/room/{token}/join", post(join))
        .route("/room/{token}/rename", post(rename))
        .route("/room/{token}/leave", post(leave))
}

/// The home page for a device other than the host's: the room if it has joined, or else a form for
/// the short code. If there is no room, it may be a known device that has lost its cookie.
pub fn home_for_other_device(
    app: &App,
    you: &Identity,
    headers: &HeaderMap,
) -> PageResult<Response> {
    let refusal = || PageError::forbidden(t!(room_scan_first));
    let open = app.room();
    let wants_page = headers
        .get(header::ACCEPT)
        .is_some_and(|it| it.as_bytes().starts_with(b"text/html"));
    match role_of(&open, app, you) {
        Ok(Role::Newcomer) if wants_page => Ok(join_pages::code_page().into_response()),
        Err(RoomError::Over) if wants_page => Ok(Redirect::to("/device").into_response()),
        Ok(Role::Newcomer) | Err(_) => Err(refusal()),
        Ok(_) => Ok(Redirect::to(&path(&open.room()?.token)).into_response()),
    }
}

pub fn has_joined(app: &App, you: &Identity) -> bool {
    matches!(role_of(&app.room(), app, you), Ok(Role::Guest(_)))
}

/// Redirects a room's link that was retyped in capitals or with a trailing slash.
pub fn corrected_link(uri: &Uri) -> Option<Redirect> {
    let path = uri.path().trim_end_matches('/').to_ascii_lowercase();
    let token = path
        .strip_prefix("/room/")
        .or(path.strip_prefix("/watch/"))?;
    let is_token = token.chars().all(|letter| letter.is_ascii_alphanumeric());
    (is_token && path != uri.path()).then(|| Redirect::to(&path))
}

async fn ask_for_code(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
) -> PageResult<Page> {
    check_open(&parlor, &you)
        .map(|()| join_pages::code_page().shared_as(previews::of_room(&parlor)))
}

#[derive(Deserialize)]
struct CodeForm {
    code: String,
}

/// The server's guard counts the wrong guesses.
async fn by_code(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Form(form): Form<CodeForm>,
) -> PageResult<Redirect> {
    check_open(&parlor, &you)?;
    let code = ShortCode::typed(&form.code);
    blocking(|| {
        let open = app_for_room_key(&parlor, &code.to_string())?
            .ok_or(RoomError::WrongCode)?
            .room();
        match open.room() {
            Ok(room) if room.code == code => Ok(Redirect::to(&path(&room.token))),
            Ok(_) | Err(RoomError::Over) => Err(RoomError::WrongCode.into()),
            Err(error) => Err(error.into()),
        }
    })
}

#[derive(Deserialize)]
struct GuestForm {
    name: String,
    shape: Option<AvatarShape>,
    color: Option<AvatarColor>,
}

impl GuestForm {
    fn avatar(&self) -> Option<Avatar> {
        let (shape, color) = self.shape.zip(self.color)?;
        Some(Avatar { shape, color })
    }
}

/// The join page already gave the device its cookie, so retrying after a lost response finds the
/// same guest. A guest who was removed has to ask the host.
async fn join(request: RoomRequest, Form(form): Form<GuestForm>) -> PageResult<Redirect> {
    blocking(|| {
        if request.role()? == Role::Newcomer {
            request.you.check_cookie()?;
            let removed = request.open.room()?.guests.removed_on(request.you.owner);
            if let Some(id) = removed {
                let RoomRequest {
                    app, token, you, ..
                } = request;
                let places = GuestPlaces::new(app.clone(), token.as_str().into());
                return coming_back::send_request(
                    &app,
                    &places,
                    &token,
                    you,
                    Wanted::Place(id.to_string()),
                );
            }
            drop(
                request
                    .open
                    .let_in(form.name.parse()?, form.avatar(), request.you.owner)?,
            );
        }
        Ok(request.back())
    })
}

async fn rename(request: RoomRequest, Form(form): Form<GuestForm>) -> PageResult<Redirect> {
    blocking(|| {
        let id = request.guest()?;
        let name = form.name.parse()?;
        request.open.change(|room, _| {
            room.check_name(&name)?;
            room.guests.rename(id, name, form.avatar())
        })?;
        Ok(request.back())
    })
}

async fn leave(request: RoomRequest) -> PageResult<Redirect> {
    blocking(|| {
        if let Role::Guest(id) = request.role()? {
            request.open.run_command(Command::Leave(id))?;
        }
        Ok(request.back())
    })
}
