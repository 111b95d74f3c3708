//! The requests of devices that want to come back. They are kept only in memory.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::watch;

use crate::app::identity::Identity;
use crate::platform::Instant;
use crate::record::Name;
use crate::token::random_letters;

const LIFETIME: Duration = Duration::from_secs(10 * 60);
/// Enough for a full room. Past this the oldest request is dropped, so a flood cannot lock anyone
/// out for long.
const MAX_PER_LINK: usize = 60;

/// What a device asks for.
#[derive(Clone, PartialEq)]
pub enum Wanted {
    /// The place with this key.
    Place(String),
    /// A place of its own under this name.
    New(Name),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Waiting,
    Allowed,
    Refused,
}

#[derive(Clone)]
pub struct Request {
    /// Changes when a device asks again, so that an answer never applies to another question.
    pub id: String,
    /// Shown on both screens, so that the person who approves knows which device is asking.
    pub number: u16,
    pub asker: Identity,
    pub wanted: Wanted,
    pub status: Status,
    made: Instant,
}

#[derive(Default)]
struct LinkRequests {
    requests: Vec<Request>,
    changed: watch::Sender<usize>,
}

impl LinkRequests {
    fn forget_old(&mut self, now: Instant) {
        self.requests.retain(|it| now < it.made + LIFETIME);
    }
}

/// By the token of the link at which they were made.
#[derive(Default)]
pub struct Requests(Mutex<HashMap<String, LinkRequests>>);

impl Requests {
    fn at<T>(&self, token: &str, visit: impl FnOnce(&mut LinkRequests) -> T) -> T {
        let mut links = self.0.lock();
        let link = links.entry(token.to_ascii_lowercase()).or_default();
        link.forget_old(Instant::now());
        visit(link)
    }

    /// The current requests, and a receiver that signals any change to them.
    pub(super) fn watch(&self, token: &str) -> (Vec<Request>, watch::Receiver<usize>) {
        self.at(token, |link| {
            (link.requests.clone(), link.changed.subscribe())
        })
    }

    /// Redraws the pages that show this link's requests.
    pub fn notify(&self, token: &str) {
        self.at(token, |link| link.changed.send_modify(|count| *count += 1));
    }

    /// Replaces the device's earlier request, unless that one is identical and still waiting.
    pub(super) fn ask(&self, token: &str, asker: Identity, wanted: Wanted) {
        self.at(token, |link| {
            let is_own = |it: &Request| it.asker.device == asker.device;
            let is_same = |it: &Request| it.wanted == wanted && it.status == Status::Waiting;
            if link.requests.iter().any(|it| is_own(it) && is_same(it)) {
                return;
            }
            link.requests.retain(|it| !is_own(it));
            if link.requests.len() == MAX_PER_LINK {
                link.requests.remove(0);
            }
            link.requests.push(Request {
                id: random_letters(),
                number: rand::random_range(1000..10_000),
                asker,
                wanted,
                status: Status::Waiting,
                made: Instant::now(),
            });
        });
        self.notify(token);
    }

    pub(super) fn set_status(&self, token: &str, id: &str, status: Status) {
        self.at(token, |link| {
            let request = link.requests.iter_mut().find(|it| it.id == id);
            if let Some(request) = request {
                request.status = status;
                // Restart the lifetime, so that a sleeping phone has time to get the answer.
                request.made = Instant::now();
            }
        });
        self.notify(token);
    }

    pub fn sweep(&self, now: Instant) {
        self.0.lock().retain(|_, link| {
            link.forget_old(now);
            !link.requests.is_empty() || link.changed.receiver_count() > 0
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Caller;

    #[test]
    fn requests_are_bounded_in_number_and_in_time() {
        let requests = Requests::default();
        for number in 0..100 {
            let asker = Identity::of(Caller::Visitor, &Default::default());
            requests.ask("link", asker, Wanted::Place(number.to_string()));
        }
        let (kept, _) = requests.watch("link");
        assert_eq!(kept.len(), MAX_PER_LINK);
        assert!(kept[0].wanted == Wanted::Place("40".into()));
        requests.sweep(Instant::now() + LIFETIME);
        assert!(requests.0.lock().is_empty());
    }
}
