//! The server's limits, and the accounts that enforce them.

mod account;
mod bucket;
mod bulk;
mod forwarded;
mod ledger;
mod meter;
mod numbers;

pub use account::{ConnectionPlace, Payers};
pub use bulk::{is_bulk, upload_bytes};
pub use forwarded::{ClientAddress, Proxies, Proxy};
pub use ledger::{Holder, Ledger};
pub use numbers::{
    BODY_PAUSE, HEADER_BYTES, HEADER_TIME, Limits, MESSAGE_BYTES, PARTING_TIME, PATIENCE,
};
