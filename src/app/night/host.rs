//! What only the host does: open and close the room, and choose its address.

use std::time::Duration;

use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Form, Router};
use serde::Deserialize;

use super::links::{RoomLinks, own_addresses, path};
use crate::app::parlor::Parlor;
use crate::app::state::App;
use crate::html::{PageError, PageResult};
use crate::night::{PastNight, RoomError};
use crate::platform::{blocking, sleep, spawn};
use crate::words::{Text, t};

/// How long after the end a phone that was asleep can still fetch the final scores.
const FINAL_SCORES_TIME: Duration = Duration::from_secs(10 * 60);

pub fn routes() -> Router<Parlor> {
    Router::new()
        .route("/room", get(find))
        .route("/room/open", post(open_by_button))
        .route("/room/end", post(end))
        .route("/room/address", post(choose_address))
}

/// Opens the room to other devices, reusing the saved room if there is one.
pub async fn open(app: &App) -> PageResult<RoomLinks> {
    let network = app.network()?;
    let port = network.port();
    let open = app.room();
    let links = blocking(|| -> PageResult<_> {
        let own: Vec<_> = own_addresses(app)
            .into_iter()
            .map(|(_, address)| address)
            .collect();
        open.open(port, &own)?;
        if app.is_public() {
            open.publish()?;
        }
        let asked = app.next_room_address.lock().take();
        open.change(|room, _| {
            room.address = asked.or(room.address.take());
            Ok(RoomLinks::of(app, room))
        })
    })?;
    let refused = |error| PageError::busy(t!(room_port_refused, port, reason = Text::plain(error)));
    network.open(links.address.clone()).await.map_err(refused)?;
    blocking(|| open.notify());
    open.start_timers();
    Ok(links)
}

async fn open_and_announce(app: &App) -> PageResult<Redirect> {
    let links = open(app).await?;
    app.network()?
        .announce(&links.link, links.address.is_some());
    Ok(Redirect::to(&links.base))
}

async fn find(app: App) -> PageResult<Redirect> {
    blocking(|| match app.room().room() {
        Err(RoomError::Over) => Ok(Redirect::to("/")),
        room => Ok(Redirect::to(&path(&room?.token))),
    })
}

async fn open_by_button(app: App) -> PageResult<Redirect> {
    // Always reopen a public room, in case saving its keys failed last time.
    if app.is_public() || !blocking(|| app.has_game_night()) {
        return open_and_announce(&app).await;
    }
    find(app).await
}

/// Ends the game night, and redirects to the final scores if there are any.
async fn end(app: App) -> PageResult<Redirect> {
    let scores = blocking(|| -> PageResult<_> {
        let open = app.room();
        let (night, address) = match open.room() {
            Err(RoomError::Over) => return Ok(None),
            room => room.map(|room| (room.token.night(), room.address.clone()))?,
        };
        open.close()?;
        if !app.is_public() {
            *app.next_room_address.lock() = address;
        }
        Ok(PastNight::find(&app.store, &night)?.map(|_| night))
    });
    if let Ok(Some(night)) = scores {
        if !app.is_public() {
            spawn(close_after_final_scores(app));
        }
        return Ok(Redirect::to(&format!("/evenings/{night}")));
    }
    // Close the port to other devices even if saving the end of the game night failed.
    let closed = app.network()?.close().await;
    closed.map_err(|error| PageError::internal(Text::plain(error)))?;
    scores.map(|_| Redirect::to("/"))
}

async fn close_after_final_scores(app: App) {
    let ended = app.room().revision();
    sleep(FINAL_SCORES_TIME).await;
    // Another game night may have begun meanwhile.
    if let Some(network) = app
        .network()
        .ok()
        .filter(|_| app.room().revision() == ended)
    {
        // Ignore errors: with the room gone, an open port has nothing left to serve.
        let _ = network.close().await;
    }
}

#[derive(Deserialize)]
struct AddressForm {
    address: String,
}

async fn choose_address(app: App, Form(form): Form<AddressForm>) -> PageResult<Redirect> {
    let address = form
        .address
        .parse()
        .map_err(|error| PageError::refused(Text::plain(error)))?;
    blocking(|| {
        app.room().change(|room, _| {
            room.address = Some(address);
            Ok::<_, RoomError>(())
        })
    })?;
    open_and_announce(&app).await
}
