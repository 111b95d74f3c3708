//! A server for strangers, behind a proxy: nobody is the host, and everyone has limits.

mod account;
mod admission;
mod bucket;
mod bulk;
mod forwarded;
mod ledger;
mod meter;
mod network;
mod options;
mod upkeep;
mod url;

pub use account::ConnectionPlace;
pub use admission::{PublicGuard, admit};
pub use ledger::Ledger;
pub use network::BehindProxy;
pub use options::{PublicOptions, VisitorLimits};
pub use upkeep::keep_up;
pub use url::PublicUrl;
