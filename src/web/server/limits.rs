//! How much the server will take, and the meter that holds callers to it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// Routes that take files raise this for themselves.
pub const BODY_BYTES: usize = 16 * 1024;
pub const HEADER_BYTES: usize = 32 * 1024;
pub const MESSAGE_BYTES: usize = 1024;
pub const HEADER_TIME: Duration = Duration::from_secs(10);
pub const BODY_TIME: Duration = Duration::from_secs(10);
pub const TOO_SLOW: &str = "That request took too long to arrive. Try again.";
/// How long a client that is being cut off has to read why.
pub const PARTING_TIME: Duration = Duration::from_millis(500);
pub const WAITING_SEARCHES: usize = 32;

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

pub struct Meter {
    limits: Limits,
    connections: Arc<Mutex<HashMap<IpAddr, usize>>>,
    /// What each address may still spend, as the host or not, and when that was worked out.
    allowances: Mutex<HashMap<(IpAddr, bool), (f64, Instant)>>,
}

/// One open connection, counted until this is dropped.
pub struct Slot {
    address: IpAddr,
    connections: Arc<Mutex<HashMap<IpAddr, usize>>>,
}

impl Meter {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            connections: Arc::default(),
            allowances: Mutex::default(),
        }
    }

    /// Other devices always leave some connections for this one.
    pub fn connect(&self, address: IpAddr) -> Option<Slot> {
        let mut connections = self.connections.lock();
        let (open, own) = (
            connections.values().sum::<usize>(),
            connections.get(&address).copied().unwrap_or(0),
        );
        let share = self.limits.connections.div_ceil(DEVICE_SHARE);
        let has_room = match address.is_loopback() {
            true => open < self.limits.connections,
            false => own < share && open + share < self.limits.connections,
        };
        has_room.then(|| {
            connections.insert(address, own + 1);
            Slot {
                address,
                connections: self.connections.clone(),
            }
        })
    }

    /// Counts one request, and says whether it is within the rate.
    pub fn allow(&self, address: IpAddr, is_host: bool, now: Instant) -> bool {
        let rate = f64::from(self.limits.rate) * if is_host { HOST_ALLOWANCE } else { 1.0 };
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

impl Drop for Slot {
    fn drop(&mut self) {
        let mut connections = self.connections.lock();
        match connections.get_mut(&self.address) {
            Some(open) if *open > 1 => *open -= 1,
            _ => drop(connections.remove(&self.address)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);

    fn meter() -> Meter {
        Meter::new(Limits {
            tables: 1,
            connections: 16,
            rate: 10,
        })
    }

    fn phone(number: u8) -> IpAddr {
        [192, 0, 2, number].into()
    }

    #[test]
    fn phones_cannot_take_the_hosts_connections() {
        let meter = meter();
        let greedy: Vec<Slot> = (0..9).filter_map(|_| meter.connect(phone(0))).collect();
        let crowd: Vec<Slot> = (1..40)
            .filter_map(|number| meter.connect(phone(number)))
            .collect();
        assert_eq!((greedy.len(), crowd.len()), (2, 12));
        assert!(meter.connect(HERE).is_some());
        drop(greedy);
        assert!(meter.connect(phone(0)).is_some());
    }

    #[test]
    fn a_spent_allowance_comes_back_with_time() {
        let (meter, start) = (meter(), Instant::now());
        let allowed = |at| {
            (0..100)
                .filter(|_| meter.allow(phone(1), false, at))
                .count()
        };
        assert_eq!(allowed(start), 30);
        assert!(meter.allow(phone(2), false, start));
        assert_eq!(allowed(start + Duration::from_secs(1)), 10);
    }
}
