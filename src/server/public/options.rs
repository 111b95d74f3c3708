//! What the operator of a public server decides.

use std::net::IpAddr;
use std::time::Duration;

use super::url::PublicUrl;

pub struct PublicOptions {
    pub url: PublicUrl,
    /// Those whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpAddr>,
    pub limits: VisitorLimits,
    /// How long a visitor may stay away before their data goes.
    pub absence: Duration,
    pub log_level: tracing::Level,
}

#[derive(Clone, Copy)]
pub struct VisitorLimits {
    pub requests_a_second: u32,
    pub tables: u32,
    pub stored_bytes: u64,
    pub solver_seconds_a_minute: u32,
    /// One address may use as much as this many visitors, since anyone can make up a new visitor.
    pub address_share: u32,
}
