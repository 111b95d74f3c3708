//! Background jobs: dropping idle accounts, removing visitors and logging refusals.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use tokio::time::sleep;

use super::guard::Guard;
use crate::app::Parlor;
use crate::html::PageResult;
use crate::platform::spawn_blocking;

const TIDY_EVERY: Duration = Duration::from_secs(60);
const EXPIRE_EVERY: Duration = Duration::from_secs(60 * 60);
/// Between batches of expired visitors, so that moves get their turn at the database.
const PAUSE: Duration = Duration::from_millis(50);

/// How often to check for requests from `parlor visitors remove`.
const REMOVE_EVERY: Duration = Duration::from_millis(500);
const RETRY_AFTER: Duration = Duration::from_secs(10);

/// Runs for as long as the server does.
pub async fn run(guard: Arc<Guard>) {
    tokio::spawn(remove_visitors_forever(guard.parlor.clone()));
    if guard.parlor.is_public() {
        tokio::spawn(expire_visitors_forever(guard.parlor.clone()));
    }
    loop {
        sleep(TIDY_EVERY).await;
        guard.ledger.sweep();
        // Log one line for all of them, so that a flood of requests does not flood the log.
        if let requests @ 1.. = guard.refusals.swap(0, Ordering::Relaxed) {
            tracing::warn!(requests, "refused by a limit in the last minute");
        }
    }
}

/// Carries out `parlor visitors remove`. The server does it because it has the rooms and open pages.
async fn remove_visitors_forever(parlor: Parlor) {
    loop {
        let parlor = parlor.clone();
        let remove = move || -> PageResult<()> {
            let mut result = Ok(());
            for visitor in parlor.database.removals()? {
                let finish = |()| Ok(parlor.database.store_of(visitor).finish_removal()?);
                let removed = parlor.remove_visitor(visitor).and_then(finish);
                result = result.and(removed.inspect(|()| tracing::info!("removed a visitor")));
            }
            result
        };
        if let Err(error) = spawn_blocking(remove).await {
            tracing::error!(status = %error.status, "cannot remove a visitor");
            sleep(RETRY_AFTER).await;
        }
        sleep(REMOVE_EVERY).await;
    }
}

async fn expire_visitors_forever(parlor: Parlor) {
    let mut counted_at = Instant::now();
    loop {
        let database = parlor.database.clone();
        let run = counted_at.elapsed();
        match spawn_blocking(move || database.count_running_time(run)).await {
            Ok(()) => {
                counted_at += run;
                expire(&parlor).await;
            }
            Err(error) => tracing::error!(%error, "cannot remove abandoned data"),
        }
        sleep(EXPIRE_EVERY).await;
    }
}

async fn expire(parlor: &Parlor) {
    loop {
        let parlor = parlor.clone();
        match spawn_blocking(move || parlor.expire_visitors()).await {
            Ok(0) => return,
            Ok(visitors) => tracing::info!(visitors, "removed abandoned data"),
            Err(error) => return tracing::error!(%error, "cannot remove abandoned data"),
        }
        sleep(PAUSE).await;
    }
}
