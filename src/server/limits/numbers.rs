//! The limits at home, through a tunnel and in public.

use std::time::Duration;

pub const HEADER_BYTES: usize = 32 * 1024;
pub const MESSAGE_BYTES: usize = 1024;
pub const HEADER_TIME: Duration = Duration::from_secs(10);
/// A body may take any time in total, as long as it never pauses for longer than this.
pub const BODY_PAUSE: Duration = Duration::from_secs(10);
/// A client that reads or answers nothing for this long is considered gone.
pub const CLIENT_TIMEOUT: Duration = Duration::from_secs(12);
/// How long a client that is being cut off has to read why.
pub const CLOSE_TIME: Duration = Duration::from_millis(500);

/// The host, and others on the host's machine, each count as this many visitors.
pub const HOST_SHARE: u32 = 10;
/// Another device may hold 1/N of the connections, and 1/N is reserved for this machine.
pub const CONNECTION_SHARE: usize = 8;
/// Per address. Enough for a whole class's typing mistakes.
pub const WRONG_CODES_PER_MINUTE: u32 = 30;
/// The memory for all uploads in progress. One address may use half.
pub const UPLOAD_BYTES: usize = 256 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    pub tables: usize,
    pub connections: usize,
    /// One address may use as much as this many visitors, since anyone can make up a new visitor.
    pub address_share: u32,
    // The rest are for each visitor.
    pub requests_a_second: u32,
    /// How much of that rate may be used at once. A first visit fetches every script and picture.
    pub burst: Duration,
    /// WebSockets, and requests that are being answered.
    pub visitor_connections: u32,
    pub visitor_tables: u32,
    pub stored_bytes: u64,
    pub solver_seconds_a_minute: u32,
    pub rooms_an_hour: u32,
}

const UNLIMITED: u32 = u32::MAX;

impl Limits {
    /// At home each address is one visitor.
    pub const HOME: Self = Self {
        tables: 500,
        connections: 512,
        address_share: 1,
        requests_a_second: 100,
        burst: Duration::from_secs(3),
        visitor_connections: UNLIMITED,
        visitor_tables: UNLIMITED,
        stored_bytes: u64::MAX,
        solver_seconds_a_minute: UNLIMITED,
        rooms_an_hour: UNLIMITED,
    };

    /// For those who come through a tunnel. The host and the home network keep the limits of home.
    pub const TUNNEL: Self = Self {
        tables: Self::HOME.tables,
        ..Self::PUBLIC
    };

    pub const PUBLIC: Self = Self {
        tables: 10_000,
        connections: 20_000,
        address_share: 20,
        requests_a_second: 100,
        burst: Duration::from_secs(10),
        visitor_connections: 100,
        visitor_tables: 20,
        stored_bytes: 10 << 20,
        solver_seconds_a_minute: 6,
        rooms_an_hour: 6,
    };
}
