//! The visitors as the operator sees them.

use jiff::Timestamp;
use rusqlite::{OptionalExtension, Params};

use super::StoreError;
use super::database::Database;
use crate::token::{OwnerId, PhotoId};

const SELECT: &str = "SELECT owner, seen, max(bytes, 0),
        (SELECT count(*) FROM held_games WHERE holder = owners.owner AND begun),
        (SELECT count(*) FROM photos WHERE owner = owners.owner),
        (SELECT count(*) FROM reports WHERE owner = owners.owner)
    FROM owners";

pub struct Visitor {
    pub id: OwnerId,
    /// To within an hour.
    pub seen: Timestamp,
    pub bytes: u64,
    pub games: u32,
    pub photos: u32,
    pub reports: u32,
}

impl Database {
    /// Those who have stored something or been reported, the latest visit first.
    pub fn visitors(&self, only_reported: bool) -> Result<Vec<Visitor>, StoreError> {
        let which =
            "WHERE NOT ?1 OR owner IN (SELECT owner FROM reports) ORDER BY seen DESC, owner";
        self.select_visitors(which, [only_reported])
    }

    pub fn visitor(&self, id: OwnerId) -> Result<Option<Visitor>, StoreError> {
        Ok(self.select_visitors("WHERE owner = ?1", [id])?.pop())
    }

    fn select_visitors(
        &self,
        which: &str,
        values: impl Params,
    ) -> Result<Vec<Visitor>, StoreError> {
        self.read_slow_query(|connection| {
            let mut select = connection.prepare(&format!("{SELECT} {which}"))?;
            let visitors = select.query_map(values, |row| {
                Ok(Visitor {
                    id: row.get(0)?,
                    seen: Timestamp::from_second(row.get(1)?).unwrap_or_default(),
                    bytes: row.get::<_, i64>(2)?.unsigned_abs(),
                    games: row.get(3)?,
                    photos: row.get(4)?,
                    reports: row.get(5)?,
                })
            })?;
            Ok(visitors.collect::<Result<_, _>>()?)
        })
    }

    pub fn owner_of_photo(&self, id: &PhotoId) -> Result<Option<OwnerId>, StoreError> {
        let select = "SELECT owner FROM photos WHERE id = ?1";
        self.read(|connection| {
            Ok(connection
                .query_row(select, [id.as_str()], |row| row.get(0))
                .optional()?)
        })
    }
}
