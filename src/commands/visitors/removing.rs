//! `parlor visitors remove`. It first asks a running server to do the removal, because the server
//! holds the rooms and the open pages.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::anyhow;

use crate::app::{Parlor, ParlorOptions};
use crate::store::Store;
use crate::table::Seeds;
use crate::token::OwnerId;

/// How long to wait for a running server, which checks for removals several times in this period.
const TIMEOUT: Duration = Duration::from_secs(4);
const POLL_INTERVAL: Duration = Duration::from_millis(50);

pub fn remove(visitor: &Store) -> anyhow::Result<()> {
    let database = visitor.database();
    let id = visitor.owner();
    visitor.ask_for_removal()?;
    let deadline = Instant::now() + TIMEOUT;
    while Instant::now() < deadline {
        sleep(POLL_INTERVAL);
        if !database.removals()?.contains(&id) {
            return Ok(());
        }
    }
    // No server responded, so remove the visitor here. Leave the request, in case one is running
    // but slow.
    let options = ParlorOptions {
        network: None,
        address: None,
        public: None,
        most_tables: usize::MAX,
    };
    let runtime = tokio::runtime::Runtime::new()?;
    let _entered = runtime.enter();
    let parlor = Parlor::new(database.store_of(OwnerId::HOST), Seeds::new(None), options);
    parlor
        .remove_visitor(id)
        .map_err(|error| anyhow!(error.sentence))
}
