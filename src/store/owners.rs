//! Owners: their storage use, their devices, and whether the host has let them in.

use std::sync::Arc;
use std::time::Duration;

use rusqlite::{OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::database::Database;
use super::quota::{StorageMeter, bytes_in_use, stored_bytes};
use super::{Store, StoreError, Stored};
use crate::token::OwnerId;

/// Visits closer together than this are not saved.
const VISIT_SECONDS: u32 = 60 * 60;

/// Whether the host has opened Parlor to the family's devices and invited friends. Like the list of
/// those devices, it survives "delete everything".
#[derive(Serialize, Deserialize)]
pub struct OpenToFriends(pub bool);

impl Stored for OpenToFriends {
    const NAME: &'static str = "open";
}

/// When a public server last knew that it was running, in seconds since 1970.
#[derive(Serialize, Deserialize)]
struct LastRunning(i64);

impl Stored for LastRunning {
    const NAME: &'static str = "running";
}

impl Store {
    /// About how much disk a visitor's data takes. The host's is not counted.
    pub fn stored_bytes(&self) -> Result<u64, StoreError> {
        self.read(|connection| stored_bytes(connection, self.owner))
    }

    /// Delays the owner's expiry. Saves nothing for someone who has no data.
    pub fn note_visit(&self) -> Result<(), StoreError> {
        let is_due = self.read(|connection| {
            let due = "SELECT 1 FROM owners WHERE owner = ?1 AND seen < unixepoch() - ?2";
            Ok(connection
                .prepare_cached(due)?
                .exists(params![self.owner, VISIT_SECONDS])?)
        })?;
        if is_due {
            self.execute(
                "UPDATE owners SET seen = unixepoch() WHERE owner = ?1",
                [self.owner],
            )?;
        }
        Ok(())
    }

    /// Whether the host has let this owner in, to have games of their own at home.
    pub fn is_let_in(&self) -> Result<bool, StoreError> {
        let select = "SELECT 1 FROM owners WHERE owner = ?1 AND let_in_as IS NOT NULL";
        self.read(|connection| Ok(connection.prepare_cached(select)?.exists([self.owner])?))
    }

    pub fn let_in_as(&self, name: &str) -> Result<(), StoreError> {
        let save = "INSERT INTO owners (owner, let_in_as) VALUES (?1, ?2)
                    ON CONFLICT DO UPDATE SET let_in_as = ?2";
        self.execute(save, params![self.owner, name]).map(drop)
    }

    /// Gives `device` this owner's data, in place of any that it had.
    pub fn add_device(&self, device: OwnerId) -> Result<(), StoreError> {
        self.transact(|connection| {
            connection.execute("DELETE FROM devices WHERE device = ?1", [device])?;
            if device != self.owner {
                connection.execute(
                    "INSERT INTO devices (device, owner) VALUES (?1, ?2)",
                    [device, self.owner],
                )?;
            }
            Ok(())
        })
    }

    /// Their data is kept, and they get it back if the same device is let in again.
    pub fn shut_out(&self) -> Result<(), StoreError> {
        let shut = "UPDATE owners SET let_in_as = NULL WHERE owner = ?1";
        self.execute(shut, [self.owner]).map(drop)
    }
}

impl Database {
    /// Refuses whatever would take a visitor past `bytes`. A move may take them to twice that.
    pub fn limit_visitors_to(&self, bytes: u64) {
        let _ = self.0.quota.set(bytes);
    }

    pub fn meter_visitors(&self, meter: Arc<dyn StorageMeter>) {
        let _ = self.0.meter.set(meter);
    }

    pub fn bytes_in_use(&self) -> Result<u64, StoreError> {
        self.read(|connection| bytes_in_use(connection))
    }

    pub fn visitors_quota(&self) -> Option<u64> {
        self.0.quota.get().copied()
    }

    pub fn owner_of_device(&self, device: OwnerId) -> Result<OwnerId, StoreError> {
        self.read(|connection| {
            let mut select =
                connection.prepare_cached("SELECT owner FROM devices WHERE device = ?1")?;
            let owner = select.query_row([device], |row| row.get(0)).optional()?;
            Ok(owner.unwrap_or(device))
        })
    }

    /// Records that the server has `run` this long since the last call. Any other time that has
    /// passed, because the server was stopped or the clock was set, does not count toward anyone's
    /// absence.
    pub fn count_running_time(&self, run: Duration) -> Result<(), StoreError> {
        let host = self.store_of(OwnerId::HOST);
        let last = host.load::<LastRunning>()?.map(|it| it.0);
        let now = host.transact(|connection| {
            // A folder from an earlier release has no such record, so use its latest visit instead.
            let select =
                "SELECT unixepoch(), coalesce(?1, (SELECT max(seen) FROM owners), unixepoch())";
            let (now, last): (i64, i64) =
                connection.query_row(select, [last], |row| row.try_into())?;
            let gained = now - last - run.as_secs() as i64;
            if gained.abs() > VISIT_SECONDS.into() {
                connection.execute("UPDATE owners SET seen = min(seen + ?1, ?2)", [gained, now])?;
            }
            Ok(now)
        })?;
        // A crash before this line only gives visitors more time.
        host.save(&LastRunning(now))
    }

    /// The owners that the host has let in, by the names that the host gave them.
    pub fn family(&self) -> Result<Vec<(OwnerId, String)>, StoreError> {
        self.read(|connection| {
            let select =
                "SELECT owner, let_in_as FROM owners WHERE let_in_as IS NOT NULL ORDER BY 2, 1";
            let mut select = connection.prepare(select)?;
            let family = select.query_map([], |row| row.try_into())?;
            Ok(family.collect::<Result<_, _>>()?)
        })
    }
}
