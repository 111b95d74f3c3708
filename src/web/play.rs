//! A game played on the host's own screen, by one person or several.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use maud::html;
use parlor_rules::{Refusal, Seat, View, Viewer};

use super::App;
use super::error::{WebError, WebResult};
use super::layout::Page;
use super::live::{Feed, Socket};
use super::moves::{Arrival, MoveForm};
use super::pool::blocking;
use super::scene::{self, Controls};
use super::server::guard::Caller;
use super::setup::Plan;
use super::tables::{LiveTable, Watcher};
use super::widgets::{icon, title_bar};
use crate::coach;
use crate::table::{Table, TableError};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/games/{id}", get(show))
        .route("/games/{id}/live", get(watch))
        .route("/games/{id}/actions", post(act))
        .route("/games/{id}/hint", post(hint))
        .route("/games/{id}/join", post(join))
        .route("/games/{id}/hide-dare", post(hide_dare))
        .route("/games/{id}/rematch", post(rematch))
}

pub fn url(id: &str) -> String {
    format!("/games/{id}")
}

/// One screen plays for every person at the table.
fn people(table: &Table) -> Vec<Seat> {
    table
        .progress()
        .seats()
        .filter(|(_, player)| player.is_person())
        .map(|(seat, _)| seat)
        .collect()
}

fn page(app: &App, live: &LiveTable) -> Page {
    let hint = live.hint.lock().clone();
    live.read(|table| {
        let (kind, base) = (table.kind(), url(table.id()));
        let controls = Controls {
            base: base.clone(),
            table: None,
            seats: people(table),
            caller: Caller::Host,
            away: Vec::new(),
            hint,
            after: html! {
                form method="post" action={ (base) "/rematch" } {
                    button.button.primary autofocus { (if table.progress().players().len() > 1 { "Rematch" } else { "Play again" }) }
                }
                a.button href="/" { "All games" }
            },
        };
        let tools = html! {
            (scene::rules_button())
            a.button.quiet.tool href={ "/new/" (kind) } { (icon("plus")) span { "New game" } }
        };
        let content = html! {
            (title_bar(kind.title(), Some(("/", "Games")), tools))
            @if let Some(warning) = app.store.warning() { p.warning { (warning) } }
            (scene::in_play(table, &controls))
            (super::lab::beside_game(table, &controls.seats))
        };
        Page::new(kind.title(), content).live(format!("{base}/live"), [0, table.progress().entries()])
    })
}

async fn show(State(app): State<App>, Path(id): Path<String>) -> WebResult<Response> {
    blocking(|| {
        if app.door.is_open() && app.hall.is_playing(&id) {
            return Ok(Redirect::to("/room").into_response());
        }
        let live = app.tables.get(&id)?;
        live.catch_up()?;
        Ok(page(&app, &live).into_response())
    })
}

fn table(app: &App, id: &str) -> WebResult<Arc<LiveTable>> {
    blocking(|| app.tables.get(id))
}

async fn act(
    State(app): State<App>,
    Path(id): Path<String>,
    Form(form): Form<MoveForm>,
) -> WebResult<Redirect> {
    let live = table(&app, &id)?;
    blocking(|| form.play(&live, Caller::Host, people))?;
    live.quick_reply().await;
    Ok(Redirect::to(&url(&id)))
}

async fn hint(
    State(app): State<App>,
    Path(id): Path<String>,
    Form(form): Form<MoveForm>,
) -> WebResult<Redirect> {
    let live = table(&app, &id)?;
    let question = |table: &Table| {
        let (seat, ask) = form.seat(table, &people(table))?;
        match table.view(Viewer::Spectator) {
            View::Connect4(view) if view.undo_asked.is_none() => {
                Ok((seat, ask.ok_or(Refusal::NotYourTurn)?, view.moves))
            }
            _ => Err(WebError::from(Refusal::NotNow)),
        }
    };
    let (seat, ask, moves) = blocking(|| live.read(question))?;
    let hint = app
        .pool
        .run(move |cancel| coach::connect4::hint(&moves, cancel))
        .await?;
    blocking(|| {
        live.change(|table| {
            question(table)?;
            let hint = hint.ok_or(TableError::MovedOn)?;
            table.note_hint(seat)?;
            *live.hint.lock() = Some((ask, hint));
            Ok(Redirect::to(&url(&id)))
        })
    })
}

async fn join(
    State(app): State<App>,
    Path(id): Path<String>,
    Form(arrival): Form<Arrival>,
) -> WebResult<Redirect> {
    let (live, name) = (table(&app, &id)?, arrival.name.parse()?);
    blocking(|| live.change(|table| table.admit(name)))?;
    Ok(Redirect::to(&url(&id)))
}

async fn hide_dare(
    State(app): State<App>,
    Path(id): Path<String>,
    Form(form): Form<MoveForm>,
) -> WebResult<Redirect> {
    let live = table(&app, &id)?;
    blocking(|| form.hide_dare(&live))?;
    Ok(Redirect::to(&url(&id)))
}

async fn rematch(State(app): State<App>, Path(id): Path<String>) -> WebResult<Redirect> {
    let live = table(&app, &id)?;
    blocking(|| {
        live.stop_thinking();
        let id = live.read(Plan::rematch)?.start(&app)?;
        Ok(Redirect::to(&url(&id)))
    })
}

async fn watch(
    State(app): State<App>,
    Path(id): Path<String>,
    socket: Socket,
) -> WebResult<Response> {
    Ok(socket.show(PageFeed {
        watcher: table(&app, &id)?.watch(),
        app,
    }))
}

struct PageFeed {
    app: App,
    watcher: Watcher,
}

impl Feed for PageFeed {
    const FOR_A_PAGE: bool = true;

    fn current(&mut self) -> Option<String> {
        Some(page(&self.app, &self.watcher.live).main().into_string())
    }

    async fn changed(&mut self) {
        self.watcher.changed().await;
    }

    fn catch_up(&mut self) -> bool {
        self.watcher.live.catch_up().is_ok()
    }
}
