//! What one visitor, or one address, may still use.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::bucket::Bucket;
use super::numbers::{Limits, UPLOAD_BYTES, WRONG_CODES_PER_MINUTE};

const SOLVER_MINUTES_SAVED_UP: u32 = 10;
const NEWCOMERS_PER_MINUTE: f64 = 50.0;
const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);

pub struct Account {
    pub requests: Bucket,
    /// Visitors who have no account yet. Each new account takes memory.
    pub newcomers: Bucket,
    pub rooms: Bucket,
    pub wrong_codes: Bucket,
    pub new_bytes: Bucket,
    /// Separate from `moves`, so that analysis at an address never delays a game there.
    pub analysis: SolverTime,
    pub moves: SolverTime,
    pub connections: Slots,
    pub tables: Slots,
    /// Held during a request that reads or uploads all of a visitor's data.
    pub bulk_turn: Semaphore,
    pub upload_bytes: Semaphore,
}

pub struct SolverTime {
    pub milliseconds: Bucket,
    /// A visitor's searches run one at a time, which leaves threads for others.
    pub turn: Arc<Semaphore>,
}

pub struct Slots {
    most: usize,
    free: Arc<Semaphore>,
}

impl Slots {
    pub fn new(most: usize) -> Self {
        let most = most.min(Semaphore::MAX_PERMITS);
        let free = Arc::new(Semaphore::new(most));
        Self { most, free }
    }

    pub fn take(&self) -> Option<OwnedSemaphorePermit> {
        self.free.clone().try_acquire_owned().ok()
    }

    pub fn taken(&self) -> usize {
        self.most - self.free.available_permits()
    }
}

impl Account {
    /// With the limits of this many `visitors`.
    pub fn new(limits: Limits, visitors: u32) -> Self {
        let bucket = |each: f64, filling| Bucket::new(each * f64::from(visitors), filling);
        let places = |each: u32| Slots::new((each as usize).saturating_mul(visitors as usize));
        let solver_time = || SolverTime {
            milliseconds: bucket(
                1e3 * f64::from(limits.solver_seconds_a_minute)
                    * f64::from(SOLVER_MINUTES_SAVED_UP),
                MINUTE * SOLVER_MINUTES_SAVED_UP,
            ),
            turn: Arc::new(Semaphore::new(1)),
        };
        let requests = f64::from(limits.requests_a_second) * limits.burst.as_secs_f64();
        Self {
            requests: bucket(requests, limits.burst),
            newcomers: bucket(NEWCOMERS_PER_MINUTE, MINUTE),
            rooms: bucket(limits.rooms_an_hour.into(), HOUR),
            wrong_codes: Bucket::new(WRONG_CODES_PER_MINUTE.into(), MINUTE),
            new_bytes: bucket(2.0 * limits.stored_bytes as f64, 24 * HOUR),
            analysis: solver_time(),
            moves: solver_time(),
            connections: places(limits.visitor_connections),
            tables: places(limits.visitor_tables),
            bulk_turn: Semaphore::new(1),
            upload_bytes: Semaphore::new(UPLOAD_BYTES / 2),
        }
    }

    /// Whether the account is the same as a new one, and so can be dropped.
    pub fn is_unused(&self) -> bool {
        let solver = [&self.analysis.milliseconds, &self.moves.milliseconds];
        let buckets = [
            &self.requests,
            &self.newcomers,
            &self.rooms,
            &self.wrong_codes,
            &self.new_bytes,
        ];
        buckets.into_iter().chain(solver).all(Bucket::is_full)
            && self.connections.taken() == 0
            && self.tables.taken() == 0
    }
}

/// The accounts that something is charged to.
#[derive(Clone)]
pub struct Accounts {
    pub visitor: Arc<Account>,
    /// `None` on the home network, and when others keep playing a game while its owner is away.
    pub address: Option<Arc<Account>>,
}

/// One connection, counted until every copy is dropped. A WebSocket keeps one.
#[derive(Clone)]
pub struct ConnectionPermit {
    _held: Arc<Vec<OwnedSemaphorePermit>>,
}

impl ConnectionPermit {
    pub fn new(held: Vec<OwnedSemaphorePermit>) -> Self {
        let _held = Arc::new(held);
        Self { _held }
    }
}

impl Accounts {
    /// The address's account if there is one, since a new cookie does not escape that.
    pub fn address_or_visitor(&self) -> &Account {
        self.address.as_ref().unwrap_or(&self.visitor)
    }

    pub fn each(&self) -> impl Iterator<Item = &Account> {
        [&self.visitor]
            .into_iter()
            .chain(&self.address)
            .map(|it| &**it)
    }

    pub fn wait(&self, bucket: impl Fn(&Account) -> &Bucket) -> Option<Duration> {
        self.each().filter_map(|it| bucket(it).wait()).max()
    }

    pub fn spend(&self, bucket: impl Fn(&Account) -> &Bucket, amount: f64) {
        self.each().for_each(|it| bucket(it).spend(amount));
    }

    /// Takes a slot in every account, or in none.
    pub fn take(&self, places: impl Fn(&Account) -> &Slots) -> Option<Vec<OwnedSemaphorePermit>> {
        self.each().map(|it| places(it).take()).collect()
    }
}
