//! The one solver of the process, so that opponents, hints and reviews share a table.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use parlor_solver::{Column, Limits, Position, Solver};

use super::cells;
use crate::platform::{Instant, sliced};

pub static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::default);

/// Runs a search until `cancel` is set or the `deadline` passes. Every search that can take long goes
/// through this, so that in a browser it makes way for moves.
pub fn within<T>(
    cancel: &AtomicBool,
    deadline: Option<Instant>,
    search: impl FnOnce(Limits<'_>) -> Option<T>,
) -> Option<T> {
    let limits = Limits::default().cancel(cancel);
    sliced(deadline, |deadline| {
        search(deadline.map_or(limits, |deadline| limits.deadline(deadline)))
    })
}

/// The best-scoring columns, from the left. When all is lost at once, only those that block.
pub fn best_columns(position: Position, cancel: &AtomicBool) -> Option<Vec<Column>> {
    if cancel.load(Ordering::Relaxed) {
        return None;
    }
    match cells::fours_on_offer(position) {
        [0, 0] => within(cancel, None, |limits| {
            SOLVER.best_columns_within(position, limits)
        }),
        [0, urgent] | [urgent, _] => Some(cells::layout(position).columns_of(urgent).collect()),
    }
}
