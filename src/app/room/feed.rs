//! Keeping one screen's view of the room up to date, until the evening ends.

use std::future::pending;
use std::pin::Pin;
use std::time::Duration;

use axum::extract::Query;
use maud::Markup;
use serde::Deserialize;
use tokio::sync::watch;

use super::entry::{Onlooker, RoomKeys, seating};
use super::{page, settings};
use crate::app::setup::game_named;
use crate::app::state::App;
use crate::games::Game;
use crate::html::{Feed, Live, Page, PageError, PageResult};
use crate::platform::{blocking, sleep};
use crate::record::Name;
use crate::room::{PastEvening, Presence};
use crate::table::TableWatcher;
use crate::words::t;

#[derive(Deserialize)]
pub struct RoomFeedQuery {
    /// The game whose settings page the host has open.
    settings: Option<String>,
}

/// The shared screen can hold sixty boards, and is sent no more often than this.
pub const SHOW_PACE: Duration = Duration::from_millis(100);

pub async fn watch(
    app: App,
    keys: RoomKeys,
    Query(query): Query<RoomFeedQuery>,
) -> PageResult<Live> {
    let onlooker = blocking(|| {
        match app
            .room
            .party()
            .map_err(PageError::from)
            .and_then(|party| keys.onlooker(&party))
        {
            Err(_) if PastEvening::find(&app.store, &keys.room).is_some() => Ok(Onlooker::Newcomer),
            found => found,
        }
    })?;
    let settings = query.settings.filter(|_| onlooker == Onlooker::Host);
    let presence = match onlooker {
        Onlooker::Guest(id) => Some(blocking(|| app.room.arrive(id))?),
        Onlooker::Host | Onlooker::Newcomer => None,
    };
    if app.is_open() {
        app.room.keep_time();
    }
    Ok(Live::new(RoomFeed {
        settings: settings.as_deref().map(game_named).transpose()?,
        news: presence
            .as_ref()
            .map_or_else(|| app.room.watch(), |presence| presence.news.clone()),
        _presence: presence,
        began_as: onlooker,
        show_revision: None,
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
    began_as: Onlooker,
    settings: Option<&'static dyn Game>,
    news: watch::Receiver<usize>,
    /// During a programme, when this screen's news last changed.
    show_revision: Option<usize>,
    table: Option<TableWatcher>,
    /// The scoreboard as this screen last saw it, for the farewell.
    standings: Vec<(Name, u32)>,
    is_over: bool,
    _presence: Option<Presence>,
}

impl RoomFeed {
    fn page(&mut self) -> Option<Page> {
        let app = &self.app;
        let state = app.room.state().ok();
        let onlooker = state
            .as_ref()
            .and_then(|state| self.keys.onlooker(&state.party).ok());
        let revision = *self.news.borrow_and_update();
        self.show_revision = None;
        let Some((state, onlooker)) = state.zip(onlooker) else {
            self.is_over = true;
            return Some(page::last_page(app, &self.keys.room, &self.standings));
        };
        let party = &state.party;
        if !self.keys.is_host && !app.is_open() {
            return None;
        }
        if let (Onlooker::Guest(id), Onlooker::Newcomer) = (self.began_as, onlooker)
            && party
                .roster
                .gone
                .iter()
                .any(|gone| gone.id == id && !gone.left_by_choice)
        {
            self.is_over = true;
            return Some(page::farewell(
                app,
                t!(room_you_were_removed),
                Markup::default(),
            ));
        }
        if let Some(game) = self.settings {
            return settings::draw(app, party, game).ok();
        }
        // Watching begins before drawing, so that no change can fall between the two.
        self.table = seating(app).current(party).map(|live| live.watch());
        let _ = self.table.as_ref().map(|table| table.live.catch_up());
        if party.evening.is_on() {
            self.show_revision = Some(revision);
        } else if onlooker != Onlooker::Newcomer {
            let standings = party
                .standings(seating(app).status(party).as_ref())
                .into_iter();
            self.standings = standings
                .map(|(member, points)| (member.name.clone(), points))
                .collect();
        }
        page::draw(app, state, &self.keys, onlooker).ok()
    }
}

impl Feed for RoomFeed {
    fn current(&mut self) -> Option<String> {
        Some(self.page()?.main().into_string())
    }

    fn tag(&self) -> Option<u64> {
        self.show_revision.map(|revision| revision as u64)
    }

    fn changed(&mut self) -> Pin<Box<dyn Future<Output = ()> + Send + '_>> {
        Box::pin(async {
            if self.is_over {
                return pending().await;
            }
            if self.show_revision.is_some() && !matches!(self.began_as, Onlooker::Guest(_)) {
                sleep(SHOW_PACE).await;
            }
            let table = async {
                match &mut self.table {
                    Some(table) => table.changed().await,
                    None => pending().await,
                }
            };
            tokio::select! {
                _ = self.news.changed() => {}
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
