//! The JSON routes, for people who write their own players.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use parlor_rules::{Seat, Status, Viewer};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::identity::Identity;
use super::parlor::Parlor;
use super::state::App;
use crate::games;
use crate::html::{Live, MoveForm, PageError, PageResult};
use crate::platform::{blocking, spawn_blocking};
use crate::record::Name;
use crate::store::StoreError;
use crate::table::{GameRequest, Holder, LiveTable, Requester, Table};
use crate::token::{GameId, OwnerId, SeatToken};
use crate::words::{Text, t};

pub fn owner_routes() -> Router<Parlor> {
    Router::new().route("/api/tables", post(create))
}

pub fn seat_routes() -> Router<Parlor> {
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

/// Accepts any content type, since the Origin check already blocks other sites.
fn read_json<T: DeserializeOwned>(body: &[u8]) -> PageResult<T> {
    serde_json::from_slice(body).map_err(|error| {
        let reason = Text::plain(error);
        PageError::new(StatusCode::BAD_REQUEST, t!(api_bad_json, reason))
    })
}

fn text_of(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), String::from)
}

impl NewTable {
    /// The game request, with a new token for each seat that is not a computer's.
    fn request(&self) -> PageResult<GameRequest> {
        let game = games::of(self.game.parse()?);
        let level = self
            .vs
            .as_ref()
            .map(|level| game.ladder().named(level))
            .transpose()?;
        let usual = level.map_or(*game.kind().players().start(), |_| 1);
        let people = self.players.map_or(usual, usize::from);
        if people == 0 {
            return Err(PageError::refused(t!(api_no_players)));
        }
        if self.settings.contains_key("players") {
            return Err(PageError::refused(t!(api_players_among_settings)));
        }
        let names = (1..=people).map(|number| Some(Name::given(format!("Player {number}"))));
        let mut request = GameRequest::new(game);
        request.seat(Some(people), names.collect(), level.as_slice());
        request.notes.seating = (0..people)
            .map(|_| Holder::Token(SeatToken::fresh()))
            .collect();
        for (name, value) in &self.settings {
            request.set(name, &text_of(value));
        }
        Ok(request)
    }
}

async fn create(
    app: App,
    Extension(you): Extension<Identity>,
    body: Bytes,
) -> PageResult<impl IntoResponse> {
    // A program on this machine adds its games to the host's history, but cannot read that history.
    let is_local_program = you.is_local && you.is_new;
    let app = if is_local_program {
        app.app_of(OwnerId::HOST)
    } else {
        app
    };
    let request = read_json::<NewTable>(&body)?.request()?;
    let with_token = |seat| match &request.notes.seating.place(seat).holder {
        Holder::Token(token) => Some(json!({ "seat": seat, "token": token })),
        _ => None,
    };
    let seats: Vec<Value> = Seat::all().filter_map(with_token).collect();
    let id = blocking(|| app.tables.start(request))?;
    Ok((
        StatusCode::CREATED,
        Json(json!({ "id": id, "seats": seats })),
    ))
}

/// Finds the table, and whose view the request gets. Anyone but the owner can see only the tables
/// that were made through these routes.
fn find(
    parlor: &Parlor,
    id: &GameId,
    caller: OwnerId,
    headers: &HeaderMap,
) -> PageResult<(Arc<LiveTable>, Viewer)> {
    let owner = parlor.owner_of(id)?;
    let live = parlor.tables_of(owner).get(id)?;
    let seating = live.read(|table| table.seating().clone());
    if !seating.has_tokens() && caller != owner {
        return Err(StoreError::NoSuchGame.into());
    }
    let Some(authorization) = headers.get(header::AUTHORIZATION) else {
        return Ok((live, Viewer::Spectator));
    };
    let offered = authorization
        .to_str()
        .ok()
        .and_then(|it| it.split_once(' '));
    let offered = offered
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .map(|(_, token)| SeatToken::from(token.trim()));
    let seat = offered
        .and_then(|token| seating.seat_of(&Holder::Token(token)))
        .ok_or_else(|| PageError::forbidden(t!(api_wrong_token)))?;
    Ok((live, Viewer::Seat(seat)))
}

fn state(table: &Table, viewer: Viewer) -> Value {
    let ask = match viewer {
        Viewer::Seat(seat) => table.progress().question(seat).map(|ask| ask.to_string()),
        Viewer::Spectator => None,
    };
    let status = table.status();
    let winners = match &status {
        Status::Over { winners } => winners.as_slice(),
        _ => &[],
    };
    json!({ "view": table.view(viewer), "ask": ask, "over": status.is_over(), "waiting": status.waiting(), "winners": winners })
}

async fn show(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path(id): Path<GameId>,
    headers: HeaderMap,
) -> PageResult<Json<Value>> {
    spawn_blocking(move || {
        let (live, viewer) = find(&parlor, &id, you.owner, &headers)?;
        live.catch_up()?;
        Ok(Json(live.read(|table| state(table, viewer))))
    })
    .await
}

async fn act(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path(id): Path<GameId>,
    headers: HeaderMap,
    body: Bytes,
) -> PageResult<Response> {
    spawn_blocking(move || {
        let (live, viewer) = find(&parlor, &id, you.owner, &headers)?;
        let Viewer::Seat(seat) = viewer else {
            let missing = PageError::new(StatusCode::UNAUTHORIZED, t!(api_no_token));
            return Ok(([(header::WWW_AUTHENTICATE, "Bearer")], missing).into_response());
        };
        let sent: Move = read_json(&body)?;
        // Programs keep no cookie, so on a public server the first seat counts as the table's creator.
        let owner = parlor.owner_of(&id)?;
        let is_host = owner == you.owner
            || owner == OwnerId::HOST && you.is_local
            || parlor.is_public() && seat.index() == 0;
        let form = MoveForm::from_a_program(seat, sent.ask.as_ref().map(text_of), sent.action);
        live.change(|table| {
            let requester = Requester {
                holders: vec![table.seating().place(seat).holder.clone()],
                is_host,
            };
            let played = form.play(table, games::of(table.kind()), &requester);
            let mut status = StatusCode::OK;
            let mut answer = state(table, viewer);
            if let Err(error) = played {
                status = error.status;
                answer["error"] = json!(error.sentence);
            }
            Ok((status, Json(answer)).into_response())
        })
    })
    .await
}

async fn watch(
    State(parlor): State<Parlor>,
    Extension(you): Extension<Identity>,
    Path(id): Path<GameId>,
    headers: HeaderMap,
) -> PageResult<Live> {
    let (live, viewer) = blocking(|| find(&parlor, &id, you.owner, &headers))?;
    Ok(Live::json(move |sources| {
        sources.table(&live);
        let may_get_updates = you.is_local || parlor.has_visitors();
        may_get_updates.then(|| live.read(|table| state(table, viewer)))
    }))
}
