//! Starting a single game, from the host's settings page or from a guest's remote.

use axum::extract::Path;
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Form, Router};

use super::commands::seat_choice;
use super::links::path;
use super::role::RoomRequest;
use super::single_game_setup;
use crate::app::parlor::Parlor;
use crate::app::setup::game_named;
use crate::app::state::App;
use crate::games::Game;
use crate::html::{Page, PageResult, SettingsForm, setup};
use crate::night::{OpenRoom, RoomError, SeatChoice};
use crate::platform::blocking;
use crate::table::GameRequest;

pub fn host_routes() -> Router<Parlor> {
    Router::new().route(
        "/room/new/{game}",
        get(show_settings).post(start_with_settings),
    )
}

pub fn routes() -> Router<Parlor> {
    Router::new().route("/room/{token}/game", post(start_from_remote))
}

async fn show_settings(app: App, Path(game): Path<String>) -> PageResult<Page> {
    let game = game_named(&game)?;
    blocking(|| single_game_setup::page(&app, &*app.room().state()?, game))
}

async fn start_with_settings(
    app: App,
    Path(game): Path<String>,
    Form(form): Form<SettingsForm>,
) -> PageResult<Redirect> {
    let game = game_named(&game)?;
    let mut players = chosen_players(&form)?;
    if !game.is_for_two() {
        players.extend(form.computers(game)?.into_iter().map(SeatChoice::Computer));
    }
    blocking(|| {
        let back = start(&app.room(), game, &players, &form)?;
        form.remember(&app.store, game);
        Ok(back)
    })
}

/// Takes no settings, because settings can refer to the host's private dares and photos.
async fn start_from_remote(
    request: RoomRequest,
    Form(form): Form<SettingsForm>,
) -> PageResult<Redirect> {
    blocking(|| {
        request.check_has_remote()?;
        let game = game_named(form.get("game").unwrap_or(""))?;
        let mut players = chosen_players(&form)?;
        if players.len() == 1 {
            players.extend(game.usual_level().map(SeatChoice::Computer));
        }
        start(&request.open, game, &players, &SettingsForm::default())
    })
}

fn chosen_players(form: &SettingsForm) -> PageResult<Vec<SeatChoice>> {
    form.all("guest").map(seat_choice).collect()
}

fn start(
    open: &OpenRoom,
    game: &'static dyn Game,
    players: &[SeatChoice],
    settings: &SettingsForm,
) -> PageResult<Redirect> {
    for player in players {
        if let SeatChoice::Computer(level) = player {
            game.ladder().named(level.id())?;
        }
    }
    let back = open.change(|room, context| -> PageResult<_> {
        // A page restored by the Back button may not have warned that this would end the running
        // game.
        let was_warned = room.single_game().map(|id| id.as_str()) == settings.get("replacing");
        if room.is_mid_game(context) && !was_warned {
            return Err(RoomError::GameRunning.into());
        }
        let mut seated = GameRequest::new(game);
        room.seat(&mut seated, players)?;
        let request = setup::request_for(game, settings, seated.seats, seated.notes.seating)?;
        room.start_single_game(request, context)?;
        Ok(Redirect::to(&path(&room.token)))
    })?;
    open.start_timers();
    Ok(back)
}
