//! Keeping one screen's view of the room up to date, until the evening ends.

use std::future::pending;
use std::pin::Pin;

use axum::extract::{Query, State};
use serde::Deserialize;
use tokio::sync::watch;

use super::entry::{Onlooker, RoomKeys, seating};
use super::{page, settings};
use crate::app::caller::Caller;
use crate::app::state::App;
use crate::games::Game;
use crate::html::{Feed, Live, Page, PageResult};
use crate::platform::blocking;
use crate::record::Name;
use crate::room::Presence;
use crate::table::TableWatcher;
use crate::words::t;

#[derive(Deserialize)]
pub struct RoomFeedQuery {
    /// The game whose settings page the host has open.
    settings: Option<String>,
}

pub async fn watch(
    State(app): State<App>,
    keys: RoomKeys,
    Query(query): Query<RoomFeedQuery>,
) -> PageResult<Live> {
    let onlooker = blocking(|| keys.onlooker(&*app.room.party()?))?;
    let settings = query.settings.filter(|_| onlooker == Onlooker::Host);
    Ok(Live::new(RoomFeed {
        settings: settings.as_deref().map(settings::game_named).transpose()?,
        presence: match onlooker {
            Onlooker::Guest(id) => Some(blocking(|| app.room.arrive(id))?),
            Onlooker::Host | Onlooker::Newcomer => None,
        },
        room: app.room.watch(),
        table: None,
        standings: Vec::new(),
        is_over: false,
        app,
        keys,
    }))
}

struct RoomFeed {
    app: App,
    keys: RoomKeys,
    settings: Option<&'static dyn Game>,
    room: watch::Receiver<usize>,
    table: Option<TableWatcher>,
    /// The scoreboard as this screen last saw it, for the farewell.
    standings: Vec<(Name, u32)>,
    is_over: bool,
    presence: Option<Presence>,
}

impl RoomFeed {
    fn page(&mut self) -> Option<Page> {
        let app = &self.app;
        let party = app.room.party().ok();
        let onlooker = party
            .as_ref()
            .and_then(|party| self.keys.onlooker(party).ok());
        let Some((party, onlooker)) = party.as_deref().zip(onlooker) else {
            self.is_over = true;
            return Some(page::farewell(app, t!(room_thank_you), &self.standings));
        };
        if self.keys.caller == Caller::Visitor && !app.is_open() {
            return None;
        }
        if onlooker == Onlooker::Newcomer && self.presence.is_some() {
            self.is_over = true;
            return Some(page::farewell(app, t!(room_you_were_removed), &[]));
        }
        if let Some(game) = self.settings {
            return settings::draw(app, party, game).ok();
        }
        // Watching begins before drawing, so that no change can fall between the two.
        self.table = seating(app).current(party).map(|live| live.watch());
        let _ = self.table.as_ref().map(|table| table.live.catch_up());
        if onlooker != Onlooker::Newcomer {
            let standings = party
                .standings(seating(app).status(party).as_ref())
                .into_iter();
            self.standings = standings
                .map(|(member, points)| (member.name.clone(), points))
                .collect();
        }
        Some(page::draw(app, party, onlooker))
    }
}

impl Feed for RoomFeed {
    fn current(&mut self) -> Option<String> {
        Some(self.page()?.main().into_string())
    }

    fn changed(&mut self) -> Pin<Box<dyn Future<Output = ()> + Send + '_>> {
        Box::pin(async {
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
        })
    }

    fn catch_up(&mut self) -> bool {
        // If the game was deleted, the room carries on in its lobby.
        let _ = self.table.as_ref().map(|table| table.live.catch_up());
        !self.is_over
    }
}
