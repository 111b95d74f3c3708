//! What every request shares.

use std::ops::Deref;
use std::sync::Arc;

use super::network::Network;
use crate::games;
use crate::html::{PageError, PageResult};
use crate::platform::SearchPool;
use crate::room::OpenRoom;
use crate::store::Store;
use crate::table::{Seeds, Tables};
use crate::token::GameId;
use crate::words::t;

#[derive(Clone)]
pub struct App(Arc<AppParts>);

pub struct AppParts {
    pub store: Store,
    pub seeds: Seeds,
    pub tables: Tables,
    pub searches: SearchPool,
    pub room: OpenRoom,
    pub guesses: parking_lot::Mutex<crate::room::GuessLimit>,
    pub network: Option<Arc<dyn Network>>,
}

impl App {
    pub fn new(
        store: Store,
        seeds: Seeds,
        room: OpenRoom,
        network: Option<Arc<dyn Network>>,
        most_tables: usize,
    ) -> Self {
        let searches = SearchPool::default();
        let tables = Tables::new(
            store.clone(),
            searches.clone(),
            seeds.clone(),
            games::for_table,
            most_tables,
        );
        Self(Arc::new(AppParts {
            store,
            seeds,
            tables,
            searches,
            room,
            guesses: Default::default(),
            network,
        }))
    }

    /// The network, or a refusal that says how to get one.
    pub fn network(&self) -> PageResult<&dyn Network> {
        let missing = || PageError::not_found(t!(app_needs_a_server));
        self.network.as_deref().ok_or_else(missing)
    }

    /// Whether other devices are let in.
    pub fn is_open(&self) -> bool {
        self.network.as_ref().is_some_and(|it| it.is_open())
    }

    /// Whether game night is on, with this game on its table.
    pub fn is_at_game_night(&self, id: &GameId) -> bool {
        self.is_open() && self.room.is_playing(id)
    }
}

impl Deref for App {
    type Target = AppParts;

    fn deref(&self) -> &AppParts {
        &self.0
    }
}
