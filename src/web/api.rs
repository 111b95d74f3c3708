//! The JSON routes, for people who write their own players.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use parlor_rules::odds::Phase;
use parlor_rules::{Action, Config, Kind, Seat, Status, View, Viewer};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::App;
use super::error::{WebError, WebResult};
use super::live::{Feed, Socket};
use super::moves::{check_ask, check_right};
use super::pool::{aside, blocking};
use super::server::guard::Caller;
use super::setup::Plan;
use super::tables::{LiveTable, Watcher};
use crate::opponents::Level;
use crate::record::{Player, Setup, USUAL_FIRST_TO};
use crate::store::StoreError;
use crate::table::{Notes, Table};
use crate::{dares, token};

pub fn host_routes() -> Router<App> {
    Router::new().route("/api/tables", post(create))
}

pub fn seat_routes() -> Router<App> {
    Router::new()
        .route("/api/tables/{id}", get(show))
        .route("/api/tables/{id}/actions", post(act))
        .route("/api/tables/{id}/live", get(watch))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewTable {
    game: String,
    players: Option<u8>,
    vs: Option<String>,
    #[serde(default)]
    settings: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
struct Move {
    ask: Option<Value>,
    action: String,
}

/// Takes any content type, since the Origin check already keeps other sites out.
fn read_json<T: DeserializeOwned>(body: &[u8]) -> WebResult<T> {
    serde_json::from_slice(body).map_err(|error| {
        WebError::new(
            StatusCode::BAD_REQUEST,
            format!("The JSON could not be read: {error}."),
        )
    })
}

fn text_of(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), String::from)
}

impl NewTable {
    fn setup(&self) -> WebResult<Setup> {
        let kind: Kind = self.game.parse()?;
        let fewest = *kind.players().start();
        let people = self
            .players
            .map_or(if self.vs.is_some() { 1 } else { fewest }, usize::from);
        let level = match &self.vs {
            Some(level) => Some(Level::named(kind, level).map_err(WebError::refused)?),
            None => Level::usual(kind).filter(|_| people < fewest),
        };
        if people == 0 {
            return Err(WebError::refused("A table needs at least one player."));
        }
        if self.settings.contains_key("players") {
            return Err(WebError::refused(
                "Give \"players\" beside \"game\", not among the settings.",
            ));
        }
        let mut config = Config::new(kind);
        if kind == Kind::Rps && level.is_none() {
            config.set("first-to", USUAL_FIRST_TO)?;
        }
        for (name, value) in &self.settings {
            config.set(name, &text_of(value))?;
        }
        let person = |number| format!("Player {number}").parse().map(Player::person);
        let mut players = (1..=people).map(person).collect::<Result<Vec<_>, _>>()?;
        players.extend(level.map(Player::computer));
        Ok(Setup::new(config, players)?)
    }
}

async fn create(State(app): State<App>, body: Bytes) -> WebResult<impl IntoResponse> {
    let setup = read_json::<NewTable>(&body)?.setup()?;
    let people = setup.players().iter().filter(|player| player.is_person());
    let notes = Notes {
        tokens: people.map(|_| token::fresh()).collect(),
        ..Notes::default()
    };
    let seats: Vec<Value> = Seat::all()
        .zip(&notes.tokens)
        .map(|(seat, token)| json!({ "seat": seat, "token": token }))
        .collect();
    let id = blocking(|| {
        let dares = match setup.kind() {
            Kind::Odds => dares::gather(&app.store, &[], Vec::new()).map_err(WebError::refused)?,
            _ => Vec::new(),
        };
        Plan {
            setup,
            dares,
            notes,
        }
        .start(&app)
    })?;
    Ok((
        StatusCode::CREATED,
        Json(json!({ "id": id, "seats": seats })),
    ))
}

/// The table, and whose eyes the request has. Other devices see only tables made by these routes.
fn find(
    app: &App,
    id: &str,
    caller: Caller,
    headers: &HeaderMap,
) -> WebResult<(Arc<LiveTable>, Viewer)> {
    let live = app.tables.get(id)?;
    let tokens = live.read(|table| table.notes().tokens.clone());
    if tokens.is_empty() && caller == Caller::Visitor {
        return Err(StoreError::NoSuchGame.into());
    }
    let Some(authorization) = headers.get(header::AUTHORIZATION) else {
        return Ok((live, Viewer::Spectator));
    };
    let offered = authorization
        .to_str()
        .ok()
        .and_then(|text| text.split_once(' '));
    let offered = offered
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .map_or("", |(_, token)| token.trim());
    let (seat, _) = Seat::all()
        .zip(&tokens)
        .find(|(_, known)| token::matches(known, offered))
        .ok_or(WebError::forbidden(
            "That token is not for a seat at this table.",
        ))?;
    Ok((live, Viewer::Seat(seat)))
}

fn state(table: &Table, viewer: Viewer) -> Value {
    let ask = match viewer {
        Viewer::Seat(seat) => table.progress().ask(seat).map(|ask| ask.to_string()),
        Viewer::Spectator => None,
    };
    let status = table.status();
    let winners = if let Status::Over { winners } = &status {
        winners.as_slice()
    } else {
        &[]
    };
    json!({ "view": table.view(viewer), "ask": ask, "over": status.is_over(), "waiting": status.waiting(), "winners": winners })
}

async fn show(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> WebResult<Json<Value>> {
    aside(move || {
        let (live, viewer) = find(&app, &id, caller, &headers)?;
        live.catch_up()?;
        Ok(Json(live.read(|table| state(table, viewer))))
    })
    .await
}

async fn act(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> WebResult<Response> {
    aside(move || {
        let (live, viewer) = find(&app, &id, caller, &headers)?;
        let Viewer::Seat(seat) = viewer else {
            let missing = WebError::new(
                StatusCode::UNAUTHORIZED,
                "A move needs its seat's token: Authorization: Bearer TOKEN.",
            );
            return Ok(([(header::WWW_AUTHENTICATE, "Bearer")], missing).into_response());
        };
        let sent: Move = read_json(&body)?;
        live.change(|table| {
            let played = play(table, caller, seat, &sent);
            let mut answer = state(table, viewer);
            let status = played.map_or_else(
                |error| {
                    answer["error"] = error.sentence.into();
                    error.status
                },
                |()| StatusCode::OK,
            );
            Ok((status, Json(answer)).into_response())
        })
    })
    .await
}

fn play(table: &mut Table, caller: Caller, seat: Seat, sent: &Move) -> WebResult<()> {
    let ask = check_ask(table, seat, sent.ask.as_ref().map(text_of).as_deref())?;
    let action = sent.action.parse()?;
    check_right(table, caller, action)?;
    table.play(seat, ask, action)?;
    // A program needs no pause between dares. If this cannot be saved, it is asked for `next`.
    if let View::Odds(view) = table.view(Viewer::Spectator)
        && view.phase == Phase::Revealed
    {
        let _ = table.play(view.dared, table.progress().ask(view.dared), Action::Next);
    }
    Ok(())
}

async fn watch(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    headers: HeaderMap,
    socket: Socket,
) -> WebResult<Response> {
    let (live, viewer) = blocking(|| find(&app, &id, caller, &headers))?;
    Ok(socket.show(StateFeed {
        watcher: live.watch(),
        viewer,
        caller,
        app,
    }))
}

struct StateFeed {
    app: App,
    watcher: Watcher,
    viewer: Viewer,
    caller: Caller,
}

impl StateFeed {
    fn is_welcome(&self) -> bool {
        self.caller == Caller::Host || self.app.door.is_open()
    }
}

impl Feed for StateFeed {
    const FOR_A_PAGE: bool = false;

    fn current(&mut self) -> Option<String> {
        self.is_welcome().then(|| {
            self.watcher
                .live
                .read(|table| state(table, self.viewer))
                .to_string()
        })
    }

    async fn changed(&mut self) {
        self.watcher.changed().await;
    }

    fn catch_up(&mut self) -> bool {
        self.is_welcome() && self.watcher.live.catch_up().is_ok()
    }
}
