//! What only the host does: open and close the room, start games, and look after the seats.

use axum::extract::{Path, State};
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Form, Router};
use parlor_rules::{Refusal, Seat};
use serde::Deserialize;

use super::network::{self, Address, Invitation};
use super::party::{MemberId, Party};
use super::{seating, settings};
use crate::web::App;
use crate::web::error::{WebError, WebResult};
use crate::web::layout::Page;
use crate::web::moves::MoveForm;
use crate::web::pool::blocking;
use crate::web::server::{door, tell};
use crate::web::setup::{self, Choices};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/room", get(find))
        .route("/room/open", post(open_by_button))
        .route("/room/end", post(end))
        .route("/room/address", post(choose_address))
        .route("/room/new/{game}", get(show_settings).post(start))
        .route("/room/lobby", post(lobby))
        .route("/room/remove", post(remove))
        .route("/room/seat", post(hand_over))
        .route("/room/join", post(bring_in))
        .route("/room/{token}/hide-dare", post(hide_dare))
}

/// Lets other devices in, to the saved party if there is one.
pub async fn open(app: &App) -> WebResult<Invitation> {
    let invitation = blocking(|| {
        app.hall
            .gather(app.door.port)
            .and_then(|()| Ok(app.hall.party()?.invitation()))
    })?;
    let own = network::interfaces()
        .into_iter()
        .map(|(_, address)| address);
    let names = own
        .chain(invitation.address.clone())
        .map(|address| address.to_string())
        .collect();
    let refused = |error| {
        WebError::busy(format!(
            "Port {} cannot be opened to the network: {error}.",
            app.door.port
        ))
    };
    door::set(app, Some(names)).await.map_err(refused)?;
    app.hall.notify();
    Ok(invitation)
}

fn change(app: &App, change: impl FnOnce(&mut Party) -> WebResult<()>) -> WebResult<Redirect> {
    blocking(|| {
        app.hall
            .change(|party| change(party).map(|()| Redirect::to(&party.path())))
    })
}

async fn find(State(app): State<App>) -> Redirect {
    Redirect::to(&blocking(|| {
        app.hall.party().map_or("/".into(), |party| party.path())
    }))
}

async fn open_by_button(State(app): State<App>) -> WebResult<Redirect> {
    if !app.door.is_open() {
        tell(&open(&app).await?.for_terminal());
    }
    Ok(find(State(app)).await)
}

async fn end(State(app): State<App>) -> WebResult<Redirect> {
    blocking(|| app.hall.disband())?;
    door::set(&app, None).await.map_err(WebError::internal)?;
    Ok(Redirect::to("/"))
}

#[derive(Deserialize)]
struct ChosenAddress {
    address: String,
}

async fn choose_address(
    State(app): State<App>,
    Form(form): Form<ChosenAddress>,
) -> WebResult<Redirect> {
    let address: Address = form.address.parse().map_err(WebError::refused)?;
    let back = change(&app, |party| {
        party.address = Some(address);
        Ok(())
    })?;
    tell(&open(&app).await?.for_terminal());
    Ok(back)
}

async fn show_settings(State(app): State<App>, Path(game): Path<String>) -> WebResult<Page> {
    let kind = setup::kind_named(&game)?;
    blocking(|| settings::draw(&app, &*app.hall.party()?, kind))
}

async fn start(
    State(app): State<App>,
    Path(game): Path<String>,
    Form(choices): Form<Choices>,
) -> WebResult<Redirect> {
    let kind = setup::kind_named(&game)?;
    let back = change(&app, |party| seating::start(&app, party, kind, &choices))?;
    blocking(|| choices.remember(&app.store, kind));
    Ok(back)
}

async fn lobby(State(app): State<App>) -> WebResult<Redirect> {
    change(&app, |party| seating::move_on(&app, party, None))
}

#[derive(Deserialize)]
struct Someone {
    member: u32,
}

async fn remove(State(app): State<App>, Form(form): Form<Someone>) -> WebResult<Redirect> {
    change(&app, |party| {
        seating::remove(&app, party, MemberId(form.member))
    })
}

async fn bring_in(State(app): State<App>, Form(form): Form<Someone>) -> WebResult<Redirect> {
    change(&app, |party| {
        seating::join(&app, party, MemberId(form.member))
    })
}

#[derive(Deserialize)]
struct Handover {
    seat: usize,
    to: String,
}

async fn hand_over(State(app): State<App>, Form(form): Form<Handover>) -> WebResult<Redirect> {
    let seat = Seat::numbered(form.seat).ok_or(Refusal::NoSuchSeat)?;
    change(&app, |party| {
        seating::hand_over(&app, party, seat, &form.to)
    })
}

async fn hide_dare(State(app): State<App>, Form(form): Form<MoveForm>) -> WebResult<Redirect> {
    change(&app, |party| {
        form.hide_dare(&seating::required(&app, party)?)
    })
}
