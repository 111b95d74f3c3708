//! When a search gives up.

use std::sync::atomic::{AtomicBool, Ordering};

use web_time::Instant;

/// When a search gives up and returns what it has. The default is never.
///
/// ```
/// use std::time::{Duration, Instant};
/// use parlor_solver::{Limits, Position, Precision, Solver};
///
/// let limits = Limits::default().deadline(Instant::now() + Duration::from_millis(20));
/// let bounds = Solver::default().bounds(Position::default(), Precision::Exact, limits);
/// assert!(bounds.lower <= 1 && 1 <= bounds.upper);
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Limits<'a> {
    cancel: Option<&'a AtomicBool>,
    deadline: Option<Instant>,
    nodes: Option<u64>,
}

impl<'a> Limits<'a> {
    /// Gives up within 10 ms of `flag` being set.
    pub fn cancel(self, flag: &'a AtomicBool) -> Self {
        Self {
            cancel: Some(flag),
            ..self
        }
    }

    /// Gives up within 10 ms of `deadline`. Outside a browser this is the standard `Instant`.
    pub fn deadline(self, deadline: Instant) -> Self {
        Self {
            deadline: Some(deadline),
            ..self
        }
    }

    /// Gives up after about `nodes` positions. How much that proves depends on what the solver
    /// remembers of earlier searches.
    pub fn nodes(self, nodes: u64) -> Self {
        Self {
            nodes: Some(nodes),
            ..self
        }
    }

    pub(crate) fn spend(&mut self, nodes: u64) {
        self.nodes = self.nodes.map(|left| left.saturating_sub(nodes));
    }

    pub(crate) fn most_nodes(&self) -> u64 {
        self.nodes.unwrap_or(u64::MAX)
    }

    pub(crate) fn reached(&self, nodes: u64) -> bool {
        self.nodes.is_some_and(|most| nodes >= most)
            || self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
    }
}
