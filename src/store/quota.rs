//! Enforcing a visitor's storage quota.

use std::sync::Arc;
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension};

use super::StoreError;
use crate::token::OwnerId;

/// Limits storage by address too, since anyone can get a new quota by posing as a new visitor.
pub trait StorageMeter: Send + Sync {
    /// Counts `bytes` that the owner adds, or returns how long they must wait.
    fn add(&self, owner: OwnerId, bytes: u64, is_a_move: bool) -> Result<(), Duration>;
}

/// An owner, and the most that they may store.
#[derive(Clone)]
pub(super) struct Allowance {
    pub owner: OwnerId,
    quota: Option<u64>,
    meter: Option<Arc<dyn StorageMeter>>,
    is_a_move: bool,
}

impl Allowance {
    /// The host has no quota.
    pub fn new(owner: OwnerId, quota: Option<u64>, meter: Option<Arc<dyn StorageMeter>>) -> Self {
        let quota = quota.filter(|_| owner != OwnerId::HOST);
        Self {
            owner,
            quota,
            meter,
            is_a_move: false,
        }
    }

    /// Allows extra room, so that someone who is out of space can still finish their games.
    pub fn for_a_move(self) -> Self {
        Self {
            is_a_move: true,
            ..self
        }
    }

    /// Runs `job`, which the caller must roll back if this fails.
    pub fn spend<T>(
        &self,
        connection: &Connection,
        job: impl FnOnce(&Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let Some(quota) = self.quota else {
            return job(connection);
        };
        let before = stored_bytes(connection, self.owner)?;
        let result = job(connection)?;
        let most = quota.saturating_mul(1 + u64::from(self.is_a_move));
        let after = stored_bytes(connection, self.owner)?;
        if after > most.max(before) {
            return Err(StoreError::OverQuota(quota));
        }
        if let Some(meter) = self.meter.as_ref().filter(|_| after > before) {
            let added = meter.add(self.owner, after - before, self.is_a_move);
            added.map_err(StoreError::StoringTooFast)?;
        }
        Ok(result)
    }
}

pub(super) fn stored_bytes(connection: &Connection, owner: OwnerId) -> Result<u64, StoreError> {
    let mut select = connection.prepare_cached("SELECT bytes FROM owners WHERE owner = ?1")?;
    let bytes: Option<i64> = select.query_row([owner], |row| row.get(0)).optional()?;
    Ok(bytes.unwrap_or(0).max(0) as u64)
}

/// The bytes in use in the whole database.
pub(super) fn bytes_in_use(connection: &Connection) -> Result<u64, StoreError> {
    let select = "SELECT (page_count - freelist_count) * page_size
                  FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    let bytes: i64 = connection.query_row(select, [], |row| row.get(0))?;
    Ok(bytes.unsigned_abs())
}
