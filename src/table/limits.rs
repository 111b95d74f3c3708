//! The limits that a public server puts on each owner's tables.

use std::sync::Arc;

use tokio::sync::OwnedSemaphorePermit;

use crate::platform::SearchMeter;
use crate::token::OwnerId;

/// Held for as long as a table is in memory.
pub type TablePermit = Vec<OwnedSemaphorePermit>;

pub trait OwnerLimits: Send + Sync {
    /// `None` if the owner may have no more tables for now.
    fn table_permit(&self, owner: OwnerId) -> Option<TablePermit>;

    /// `None` if their searches are not counted.
    fn search_meter(&self, owner: OwnerId) -> Option<Arc<dyn SearchMeter>>;
}
