//! Stopping without cutting a request short.

use std::io;
use std::time::Duration;

use tokio::sync::watch;

/// How long to wait for the requests in progress.
const STOP_TIME: Duration = Duration::from_secs(15);

/// Clones stop the same server.
#[derive(Clone, Default)]
pub struct Stopper(watch::Sender<bool>);

/// The server does not stop while one of these is held.
#[derive(Clone)]
pub struct WorkGuard(watch::Receiver<bool>);

impl Stopper {
    pub fn work(&self) -> WorkGuard {
        WorkGuard(self.0.subscribe())
    }

    /// Asks all work to finish, and returns whether it did so in time.
    pub async fn stop(&self) -> bool {
        self.0.send_replace(true);
        tokio::time::timeout(STOP_TIME, self.0.closed())
            .await
            .is_ok()
    }
}

impl WorkGuard {
    pub async fn asked_to_finish(&mut self) {
        let _ = self.0.wait_for(|&is_stopping| is_stopping).await;
    }
}

/// Waits for SIGTERM, as a service manager sends it.
#[cfg(unix)]
pub async fn terminated() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};

    signal(SignalKind::terminate())?.recv().await;
    Ok(())
}

#[cfg(not(unix))]
pub async fn terminated() -> io::Result<()> {
    std::future::pending().await
}
