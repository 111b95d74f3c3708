//! Keeping one screen's view of the room up to date, until the evening ends.

use std::future::pending;

use axum::extract::{Query, State};
use axum::response::Response;
use parlor_rules::Kind;
use serde::Deserialize;
use tokio::sync::watch;

use super::guest::Pass;
use super::hall::Presence;
use super::page::{self, Screen};
use super::{seating, settings};
use crate::record::Name;
use crate::table::Table;
use crate::web::error::WebResult;
use crate::web::layout::Page;
use crate::web::live::{Feed, Socket};
use crate::web::pool::blocking;
use crate::web::server::guard::Caller;
use crate::web::tables::Watcher;
use crate::web::{App, setup};

#[derive(Deserialize)]
pub struct Wanted {
    /// The game whose settings page the host has open.
    settings: Option<String>,
}

pub async fn watch(
    State(app): State<App>,
    pass: Pass,
    Query(wanted): Query<Wanted>,
    socket: Socket,
) -> WebResult<Response> {
    let screen = blocking(|| pass.screen(&*app.hall.party()?))?;
    let settings = wanted.settings.filter(|_| screen == Screen::Host);
    Ok(socket.show(RoomFeed {
        settings: settings.as_deref().map(setup::kind_named).transpose()?,
        presence: match screen {
            Screen::Guest(id) => Some(app.hall.arrive(id)),
            Screen::Host | Screen::Newcomer => None,
        },
        room: app.hall.watch(),
        table: None,
        standings: Vec::new(),
        is_over: false,
        app,
        pass,
    }))
}

struct RoomFeed {
    app: App,
    pass: Pass,
    settings: Option<Kind>,
    room: watch::Receiver<usize>,
    table: Option<Watcher>,
    /// The scoreboard as this screen last saw it, for the farewell.
    standings: Vec<(Name, u32)>,
    is_over: bool,
    presence: Option<Presence>,
}

impl RoomFeed {
    fn page(&mut self) -> Option<Page> {
        let app = &self.app;
        let party = app.hall.party().ok();
        let Some((party, screen)) = party
            .as_deref()
            .and_then(|party| Some((party, self.pass.screen(party).ok()?)))
        else {
            self.is_over = true;
            return Some(page::farewell(
                app,
                "Game night is over. Thank you for playing!",
                &self.standings,
            ));
        };
        if self.pass.caller == Caller::Visitor && !app.door.is_open() {
            return None;
        }
        if screen == Screen::Newcomer && self.presence.is_some() {
            self.is_over = true;
            return Some(page::farewell(
                app,
                "The host has taken you out of game night.",
                &[],
            ));
        }
        if let Some(kind) = self.settings {
            return settings::draw(app, party, kind).ok();
        }
        // Watching begins before drawing, so that no change can fall between the two.
        self.table = seating::current(app, party).map(|live| live.watch());
        let status = self.table.as_ref().map(|table| {
            let _ = table.live.catch_up();
            table.live.read(Table::status)
        });
        let standings = party.standings(status.as_ref()).into_iter();
        self.standings = standings
            .filter(|_| screen != Screen::Newcomer)
            .map(|(member, points)| (member.name.clone(), points))
            .collect();
        Some(page::draw(app, party, screen))
    }
}

impl Feed for RoomFeed {
    const FOR_A_PAGE: bool = true;

    fn current(&mut self) -> Option<String> {
        Some(self.page()?.main().into_string())
    }

    async fn changed(&mut self) {
        let table = async {
            match &mut self.table {
                Some(table) => table.changed().await,
                None => pending().await,
            }
        };
        tokio::select! {
            _ = self.room.changed() => {}
            () = table => {}
        }
    }

    fn catch_up(&mut self) -> bool {
        // If the game was deleted, the room carries on in its lobby.
        let _ = self.table.as_ref().map(|table| table.live.catch_up());
        !self.is_over
    }
}
