//! What guests have reported to the operator.

use jiff::Timestamp;
use rusqlite::params;

use super::{Store, StoreError};
use crate::token::OwnerId;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReportKind {
    Name,
    Dare,
    Photo,
    /// The reporter's own words, about whoever has the room or the invitation.
    Note,
}

impl ReportKind {
    pub fn id(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Dare => "dare",
            Self::Photo => "photo",
            Self::Note => "note",
        }
    }
}

/// One reported item, however many people reported it.
pub struct Report {
    /// The ID of its [`ReportKind`].
    pub kind: String,
    /// The words, or a photo's ID.
    pub subject: String,
    pub reporters: u32,
    pub latest: Timestamp,
}

impl Store {
    /// Saves this owner's report about an item that belongs to `whose`. Returns whether it is new.
    pub fn report(
        &self,
        whose: OwnerId,
        kind: ReportKind,
        subject: &str,
    ) -> Result<bool, StoreError> {
        let add = "INSERT INTO reports (owner, reporter, kind, subject) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO NOTHING";
        self.execute(add, params![whose, self.owner, kind.id(), subject])
            .map(|added| added > 0)
    }

    /// The reports about this owner's items, the latest first.
    pub fn reports(&self) -> Result<Vec<Report>, StoreError> {
        let select = "SELECT kind, subject, count(*), max(made) FROM reports WHERE owner = ?1
                      GROUP BY 1, 2 ORDER BY 4 DESC";
        self.read(|connection| {
            let mut select = connection.prepare(select)?;
            let reports = select.query_map([self.owner], |row| {
                Ok(Report {
                    kind: row.get(0)?,
                    subject: row.get(1)?,
                    reporters: row.get(2)?,
                    latest: Timestamp::from_second(row.get(3)?).unwrap_or_default(),
                })
            })?;
            Ok(reports.collect::<Result<_, _>>()?)
        })
    }

    /// Returns how many reports there were.
    pub fn dismiss_reports(&self) -> Result<usize, StoreError> {
        self.execute("DELETE FROM reports WHERE owner = ?1", [self.owner])
    }
}
