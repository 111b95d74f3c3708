//! The server's limits, and the accounts that enforce them.

mod account;
mod bucket;
mod bulk;
mod forwarded;
mod ledger;
mod meter;
mod numbers;

pub use account::{Accounts, ConnectionPermit};
pub use bulk::{is_bulk, upload_bytes};
pub use forwarded::{ClientAddress, Proxies, Proxy};
pub use ledger::{AccountKey, Ledger};
pub use numbers::{
    BODY_PAUSE, CLIENT_TIMEOUT, CLOSE_TIME, HEADER_BYTES, HEADER_TIME, Limits, MESSAGE_BYTES,
};
