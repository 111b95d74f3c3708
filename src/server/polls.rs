//! What was sent to each polling page, by the tag that the page sends with its next poll.

use std::collections::HashMap;
use std::mem::take;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::html::Seen;

/// Each generation holds about this many hashes: 4 MB, or some 2,500 pages.
const MAX_REGIONS: usize = 500_000;
/// What an entry costs besides its hashes, counted in hashes.
const OVERHEAD: usize = 8;

/// If a page's tag is no longer here, the page is sent in full.
#[derive(Clone, Default)]
pub struct Polls(Arc<Mutex<Generations>>);

/// When `recent` is full it replaces `older`, so entries that are still in use survive.
#[derive(Default)]
struct Generations {
    recent: HashMap<u64, Seen>,
    recent_regions: usize,
    older: HashMap<u64, Seen>,
}

impl Polls {
    /// Returns the tag to pass to `recall`.
    pub fn remember(&self, seen: &Seen) -> u64 {
        let tag = seen.tag();
        let mut known = self.0.lock();
        if known.recent_regions >= MAX_REGIONS {
            known.older = take(&mut known.recent);
            known.recent_regions = 0;
        }
        if known.recent.insert(tag, seen.clone()).is_none() {
            known.recent_regions += seen.regions() + OVERHEAD;
        }
        tag
    }

    pub fn recall(&self, tag: u64) -> Option<Seen> {
        let known = self.0.lock();
        let found = known.recent.get(&tag).or_else(|| known.older.get(&tag));
        found.cloned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_forgotten_unless_it_is_still_polled() {
        let page = |number: u64| Seen::from_iter(vec![number; MAX_REGIONS / 10]);
        let polls = Polls::default();
        let left = polls.remember(&page(0));
        let polled = polls.remember(&page(1));
        for number in 2..25 {
            polls.remember(&page(number));
            if number % 5 == 0 {
                polls.remember(&polls.recall(polled).unwrap());
            }
        }
        assert!(polls.recall(left).is_none());
        assert!(polls.recall(polled) == Some(page(1)));
    }
}
