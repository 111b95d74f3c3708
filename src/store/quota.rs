//! Holding a visitor to the bytes that they may store.

use rusqlite::{Connection, OptionalExtension};

use super::StoreError;
use crate::token::OwnerId;

/// An owner, and the most that they may store.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub owner: OwnerId,
    quota: Option<u64>,
    is_doubled: bool,
}

impl Allowance {
    /// The host has no quota.
    pub fn new(owner: OwnerId, quota: Option<u64>) -> Self {
        let quota = quota.filter(|_| owner != OwnerId::HOST);
        Self {
            owner,
            quota,
            is_doubled: false,
        }
    }

    /// So that someone who has run out can still finish the games that they are in.
    pub fn for_a_move(self) -> Self {
        Self {
            is_doubled: true,
            ..self
        }
    }

    /// Runs `job`, which the caller must roll back if this fails.
    pub fn spend<T>(
        self,
        connection: &Connection,
        job: impl FnOnce(&Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let Some(quota) = self.quota else {
            return job(connection);
        };
        let before = stored_bytes(connection, self.owner)?;
        let result = job(connection)?;
        let most = quota.saturating_mul(1 + u64::from(self.is_doubled));
        match stored_bytes(connection, self.owner)? > most.max(before) {
            true => Err(StoreError::OverQuota(quota)),
            false => Ok(result),
        }
    }
}

pub(super) fn stored_bytes(connection: &Connection, owner: OwnerId) -> Result<u64, StoreError> {
    let mut select = connection.prepare_cached("SELECT bytes FROM owners WHERE owner = ?1")?;
    let bytes: Option<i64> = select.query_row([owner], |row| row.get(0)).optional()?;
    Ok(bytes.unwrap_or(0).max(0) as u64)
}
