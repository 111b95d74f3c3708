//! What only the host does: open and close the room, start games, and look after the seats.

use axum::extract::Path;
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Form, Router};
use parlor_rules::{Refusal, Seat};
use serde::Deserialize;

use super::entry::{self, seating};
use super::invitation::RoomLink;
use super::settings;
use crate::app::parlor::Parlor;
use crate::app::setup::game_named;
use crate::app::state::App;
use crate::html::{MoveForm, Page, PageError, PageResult, SettingsForm, setup};
use crate::platform::blocking;
use crate::room::{MemberId, Party, RoomError, Sitter};
use crate::table::{Table, TableGame};
use crate::words::{Text, t};

pub fn routes() -> Router<Parlor> {
    Router::new()
        .route("/room", get(find))
        .route("/room/open", post(open_by_button))
        .route("/room/end", post(end))
        .route("/room/address", post(choose_address))
        .route("/room/new/{game}", get(show_settings).post(start))
        .route("/room/lobby", post(lobby))
        .route("/room/remove", post(remove))
        .route("/room/restore", post(bring_back))
        .route("/room/seat", post(hand_over))
        .route("/room/join", post(deal_in))
        .route("/room/{token}/hide-dare", post(hide_dare))
}

/// Lets other devices in, to the saved party if there is one.
pub async fn open(app: &App) -> PageResult<RoomLink> {
    let network = app.network()?;
    let port = network.port();
    let link = blocking(|| -> PageResult<_> {
        let own: Vec<_> = network
            .addresses()
            .into_iter()
            .map(|(_, address)| address)
            .collect();
        app.room.gather(port, &own)?;
        if app.is_public() {
            app.room.publish()?;
        }
        Ok(RoomLink::new(app, &*app.room.party()?))
    })?;
    let refused = |error| PageError::busy(t!(room_port_refused, port, reason = Text::plain(error)));
    network.open(link.address.clone()).await.map_err(refused)?;
    app.room.notify();
    app.room.keep_time();
    Ok(link)
}

async fn open_and_announce(app: &App) -> PageResult<()> {
    let opened = open(app).await?;
    app.network()?
        .announce(&opened.link, opened.address.is_some());
    Ok(())
}

fn change(app: &App, change: impl FnOnce(&mut Party) -> PageResult<()>) -> PageResult<Redirect> {
    blocking(|| {
        app.room
            .change(|party| change(party).map(|()| Redirect::to(&entry::path(&party.token))))
    })
}

async fn find(app: App) -> Redirect {
    Redirect::to(&blocking(|| {
        app.room
            .party()
            .map_or("/".into(), |party| entry::path(&party.token))
    }))
}

async fn open_by_button(app: App) -> PageResult<Redirect> {
    // A public room is opened again each time, in case its keys could not be saved before.
    if app.is_public() || !app.is_open() {
        open_and_announce(&app).await?;
    }
    Ok(find(app).await)
}

async fn end(app: App) -> PageResult<Redirect> {
    let saved = blocking(|| app.room.disband(seating(&app)));
    app.network()?
        .close()
        .await
        .map_err(|error| PageError::internal(Text::plain(error)))?;
    Ok(saved.map(|()| Redirect::to("/"))?)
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
    let back = change(&app, |party| {
        party.address = Some(address);
        Ok(())
    })?;
    open_and_announce(&app).await.map(|()| back)
}

async fn show_settings(app: App, Path(game): Path<String>) -> PageResult<Page> {
    let game = game_named(&game)?;
    blocking(|| settings::draw(&app, &*app.room.party()?, game))
}

/// `who` is a member's number or a computer's level.
fn sitter(game: &dyn TableGame, who: &str) -> PageResult<Sitter> {
    Ok(match who.parse() {
        Ok(id) => Sitter::Member(MemberId(id)),
        Err(_) => Sitter::Computer(game.ladder().named(who)?),
    })
}

async fn start(
    app: App,
    Path(game): Path<String>,
    Form(form): Form<SettingsForm>,
) -> PageResult<Redirect> {
    let game = game_named(&game)?;
    let mut sitters = form
        .all("member")
        .map(|who| sitter(game, who))
        .collect::<PageResult<Vec<_>>>()?;
    if *game.kind().players().start() == 1 {
        sitters.extend(form.computers(game)?.into_iter().map(Sitter::Computer));
    }
    let request = |seats| setup::request_for(game, &form, seats);
    let back = change(&app, |party| {
        // A page that the Back button brought up knows nothing of the game that it would end.
        let was_warned = form
            .get("replacing")
            .is_some_and(|id| party.is_playing(&id.into()));
        if seating(&app).is_mid_game(party) && !was_warned {
            return Err(RoomError::GameRunning.into());
        }
        seating(&app).start(party, &sitters, request)
    })?;
    blocking(|| form.remember(&app.store, game));
    Ok(back)
}

async fn lobby(app: App) -> PageResult<Redirect> {
    change(&app, |party| {
        seating(&app).clear(party);
        Ok(())
    })
}

#[derive(Deserialize)]
struct MemberForm {
    member: u32,
}

async fn remove(app: App, Form(form): Form<MemberForm>) -> PageResult<Redirect> {
    change(&app, |party| {
        Ok(seating(&app).remove(party, MemberId(form.member), false)?)
    })
}

async fn bring_back(app: App, Form(form): Form<MemberForm>) -> PageResult<Redirect> {
    change(&app, |party| {
        Ok(party.roster.bring_back(MemberId(form.member))?)
    })
}

async fn deal_in(app: App, Form(form): Form<MemberForm>) -> PageResult<Redirect> {
    change(&app, |party| {
        Ok(seating(&app).deal_in(party, MemberId(form.member))?)
    })
}

#[derive(Deserialize)]
struct HandoverForm {
    seat: usize,
    to: String,
}

async fn hand_over(app: App, Form(form): Form<HandoverForm>) -> PageResult<Redirect> {
    let seat = Seat::numbered(form.seat).ok_or(Refusal::NoSuchSeat)?;
    change(&app, |party| {
        let game = seating(&app).required(party)?.read(Table::game);
        Ok(seating(&app).hand_over(party, seat, sitter(game, &form.to)?)?)
    })
}

async fn hide_dare(app: App, Form(form): Form<MoveForm>) -> PageResult<Redirect> {
    change(&app, |party| {
        form.hide_dare(&seating(&app).required(party)?)
    })
}
