//! How much the server will take, and the counts that hold callers to it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

pub const HEADER_BYTES: usize = 32 * 1024;
pub const MESSAGE_BYTES: usize = 1024;
pub const HEADER_TIME: Duration = Duration::from_secs(10);
pub const BODY_TIME: Duration = Duration::from_secs(10);
/// A client that takes or answers nothing for this long has gone.
pub const PATIENCE: Duration = Duration::from_secs(12);
/// How long a client that is being cut off has to read why.
pub const PARTING_TIME: Duration = Duration::from_millis(500);

/// The host's browser and programs get this many times a guest's rate.
const HOST_ALLOWANCE: f64 = 10.0;
/// A caller may use this many seconds of its rate at once.
const BURST_SECONDS: f64 = 3.0;
/// One other device may hold this share of the connections, and all of them together `1 -` it.
const DEVICE_SHARE: usize = 8;

/// The limits that a flag can change.
#[derive(Clone, Copy)]
pub struct Limits {
    pub tables: usize,
    pub connections: usize,
    /// Requests a second from one guest's device.
    pub rate: u32,
}

/// The open connections of each address.
#[derive(Clone)]
pub struct ConnectionLimit {
    most: usize,
    open: Arc<Mutex<HashMap<IpAddr, usize>>>,
}

/// One open connection, counted until this is dropped.
pub struct CountedConnection(ConnectionLimit, IpAddr);

impl ConnectionLimit {
    pub fn new(most: usize) -> Self {
        let open = Arc::default();
        Self { most, open }
    }

    /// Other devices always leave some connections for this one.
    pub fn count(&self, address: IpAddr) -> Option<CountedConnection> {
        let mut open = self.open.lock();
        let all: usize = open.values().sum();
        let own = open.get(&address).copied().unwrap_or(0);
        let share = self.most.div_ceil(DEVICE_SHARE);
        let has_room = match address.is_loopback() {
            true => all < self.most,
            false => own < share && all + share < self.most,
        };
        has_room.then(|| {
            open.insert(address, own + 1);
            CountedConnection(self.clone(), address)
        })
    }
}

impl Drop for CountedConnection {
    fn drop(&mut self) {
        let mut open = self.0.open.lock();
        match open.get_mut(&self.1) {
            Some(own) if *own > 1 => *own -= 1,
            _ => drop(open.remove(&self.1)),
        }
    }
}

pub struct RateLimit {
    rate: f64,
    /// What each address may still spend, as the host or not, and when that was worked out.
    allowances: Mutex<HashMap<(IpAddr, bool), (f64, Instant)>>,
}

impl RateLimit {
    pub fn new(rate: u32) -> Self {
        Self {
            rate: rate.into(),
            allowances: Mutex::default(),
        }
    }

    /// Counts one request, and says whether it is within the rate.
    pub fn allow(&self, address: IpAddr, is_host: bool, now: Instant) -> bool {
        let rate = self.rate * if is_host { HOST_ALLOWANCE } else { 1.0 };
        let burst = rate * BURST_SECONDS;
        let mut allowances = self.allowances.lock();
        let (left, since) = allowances.entry((address, is_host)).or_insert((burst, now));
        *left = burst.min(*left + rate * now.duration_since(*since).as_secs_f64());
        *since = now;
        let allowed = *left >= 1.0;
        *left -= f64::from(u8::from(allowed));
        allowed
    }

    /// Forgets the addresses whose allowance has filled up again.
    pub fn sweep(&self) {
        self.allowances
            .lock()
            .retain(|_, (_, since)| since.elapsed().as_secs_f64() < BURST_SECONDS);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);

    fn phone(number: u8) -> IpAddr {
        [192, 0, 2, number].into()
    }

    #[test]
    fn phones_cannot_take_the_hosts_connections() {
        let limit = ConnectionLimit::new(16);
        let greedy: Vec<_> = (0..9).filter_map(|_| limit.count(phone(0))).collect();
        let crowd: Vec<_> = (1..40)
            .filter_map(|number| limit.count(phone(number)))
            .collect();
        assert_eq!((greedy.len(), crowd.len()), (2, 12));
        assert!(limit.count(HERE).is_some());
        drop(greedy);
        assert!(limit.count(phone(0)).is_some());
    }

    #[test]
    fn a_spent_allowance_comes_back_with_time() {
        let (limit, start) = (RateLimit::new(10), Instant::now());
        let allowed = |at| {
            (0..100)
                .filter(|_| limit.allow(phone(1), false, at))
                .count()
        };
        assert_eq!(allowed(start), 30);
        assert!(limit.allow(phone(2), false, start));
        assert_eq!(allowed(start + Duration::from_secs(1)), 10);
    }
}
