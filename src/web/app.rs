//! What every request shares.

use std::ops::Deref;
use std::sync::Arc;

use parking_lot::Mutex;

use super::pool::Pool;
use super::room::Hall;
use super::server::{Door, Limits, Meter};
use super::tables::Tables;
use crate::store::Store;
use crate::table::Seeds;

#[derive(Clone)]
pub struct App(Arc<Shared>);

pub struct Shared {
    pub store: Store,
    pub seeds: Mutex<Seeds>,
    pub tables: Tables,
    pub pool: Pool,
    pub hall: Hall,
    pub door: Door,
    pub meter: Meter,
}

impl App {
    pub fn new(store: Store, seeds: Seeds, hall: Hall, door: Door, limits: Limits) -> Self {
        let pool = Pool::new();
        Self(Arc::new(Shared {
            tables: Tables::new(store.clone(), pool.clone(), limits.tables),
            meter: Meter::new(limits),
            seeds: Mutex::new(seeds),
            store,
            pool,
            hall,
            door,
        }))
    }
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}
