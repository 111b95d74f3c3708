//! The network of a public server, which no page can change.

use crate::app::{Network, Rebinding};
use crate::room::Address;

/// The port stays on loopback, and the proxy is always open.
pub struct BehindProxy {
    pub port: u16,
}

impl Network for BehindProxy {
    fn port(&self) -> u16 {
        self.port
    }

    fn is_open(&self) -> bool {
        true
    }

    fn addresses(&self) -> Vec<(String, Address)> {
        Vec::new()
    }

    fn open(&self, _: Option<Address>) -> Rebinding {
        Box::pin(async { Ok(()) })
    }

    fn close(&self) -> Rebinding {
        Box::pin(async { Ok(()) })
    }

    /// A room's link is its key, and the operator's log is no place for it.
    fn announce(&self, _: &str, _: bool) {}
}
