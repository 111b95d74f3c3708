//! What the pages may ask of the process that listens for them.

use std::io;
use std::pin::Pin;

use crate::room::Address;

pub type Rebinding = Pin<Box<dyn Future<Output = io::Result<()>> + Send>>;

/// The way that other devices reach Parlor. A Parlor that runs inside a browser has none.
pub trait Network: Send + Sync {
    fn port(&self) -> u16;

    /// Whether other devices are let in.
    fn is_open(&self) -> bool;

    /// This machine's addresses with their interfaces' names, the likeliest to reach a phone first.
    fn addresses(&self) -> Vec<(String, Address)>;

    /// Lets in the devices that call this machine by one of its addresses, or by `name`.
    fn open(&self, name: Option<Address>) -> Rebinding;

    /// Shuts other devices out.
    fn close(&self) -> Rebinding;

    /// Shows the link and its code where the program was started. It is not `reachable` when this
    /// machine is on no network.
    fn announce(&self, link: &str, reachable: bool);
}
