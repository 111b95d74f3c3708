//! One owner's handle on the database.

use rusqlite::{Connection, Params, TransactionBehavior};

use super::database::Database;
use super::error::FileWarning;
use super::quota::Allowance;
use super::{StoreError, connect};
use crate::token::OwnerId;
use crate::words::Text;

/// One owner's data. Every query goes through a `Store`, and is limited to its owner.
#[derive(Clone)]
pub struct Store {
    pub(super) database: Database,
    pub(super) owner: OwnerId,
    /// Whether its writes count toward a visitor's rate limit for storage.
    is_metered: bool,
}

impl Database {
    pub fn store_of(&self, owner: OwnerId) -> Store {
        let database = self.clone();
        Store {
            database,
            owner,
            is_metered: true,
        }
    }
}

impl Store {
    /// The host's store in a new in-memory database.
    pub fn in_memory() -> Result<Self, StoreError> {
        Ok(Database::new(connect::memory()?, None).store_of(OwnerId::HOST))
    }

    pub fn owner(&self) -> OwnerId {
        self.owner
    }

    pub fn database(&self) -> &Database {
        &self.database
    }

    #[cfg(test)]
    pub fn writer(&self) -> parking_lot::MutexGuard<'_, Connection> {
        self.database.0.writer.lock()
    }

    /// Why nothing is being saved, if that is so.
    pub fn warning(&self) -> Option<Text> {
        let warning = self.database.0.warning.get();
        warning.map(match self.owner {
            OwnerId::HOST => FileWarning::text,
            _ => FileWarning::text_for_a_visitor,
        })
    }

    pub(super) fn allowance(&self) -> Allowance {
        let quota = self.database.0.quota.get().copied();
        let meter = self.database.0.meter.get().filter(|_| self.is_metered);
        Allowance::new(self.owner, quota, meter.cloned())
    }

    /// The store that holds a restore's games until all are added. They are metered when handed to
    /// the owner.
    pub(super) fn staging(&self) -> Self {
        Self {
            database: self.database.clone(),
            owner: self.owner.staging(),
            is_metered: false,
        }
    }

    pub(super) fn read<T>(
        &self,
        job: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.database.read(job)
    }

    /// Runs `job` in a transaction. Fails if it would grow the owner's data beyond their quota.
    pub(super) fn transact<T>(
        &self,
        job: impl FnOnce(&Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.database.write(|connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let result = self.allowance().spend(&transaction, job)?;
            transaction.commit()?;
            Ok(result)
        })
    }

    /// Runs one statement, and returns how many rows it changed.
    pub(super) fn execute(
        &self,
        statement: &str,
        values: impl Params,
    ) -> Result<usize, StoreError> {
        self.transact(|connection| Ok(connection.execute(statement, values)?))
    }
}
