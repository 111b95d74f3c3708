//! The Connect 4 levels.
//!
//! `perfect` asks the solver. The others are one player with different limits: it overlooks some
//! lines ([`sight`]), looks a few chips ahead ([`look_ahead`]) and goes by rules of thumb
//! ([`judge`]).

pub mod cells;
mod judge;
mod look_ahead;
mod sight;
mod style;
#[cfg(test)]
pub mod tests;

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use parlor_solver::{Column, Limits, Position, Solver};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::Level;

/// The one solver of the process, so that opponents, hints and reviews share a table.
pub static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::default);

/// The column, from 1, to play after `moves`; `None` once `cancel` is set, or if the game is over.
pub fn choose(level: Level, moves: &[u8], rng: &mut impl Rng, cancel: &AtomicBool) -> Option<u8> {
    reply(level, cells::position_after(moves)?, rng, cancel).map(cells::number)
}

/// As [`choose`], for a position.
pub fn reply(
    level: Level,
    position: Position,
    rng: &mut impl Rng,
    cancel: &AtomicBool,
) -> Option<Column> {
    let style = match level {
        Level::Beginner => &style::BEGINNER,
        Level::Easy => &style::EASY,
        Level::Hard => &style::HARD,
        Level::Expert => &style::EXPERT,
        Level::Perfect => return best_columns(position, cancel)?.choose(rng).copied(),
        _ => &style::MEDIUM,
    };
    look_ahead::choose(style, position, rng, cancel)
}

/// The best-scoring columns, from the left. When all is lost at once, only those that block.
pub fn best_columns(position: Position, cancel: &AtomicBool) -> Option<Vec<Column>> {
    if cancel.load(Ordering::Relaxed) {
        return None;
    }
    match cells::fours_on_offer(position) {
        [0, 0] => SOLVER.best_columns_within(position, Limits::default().cancel(cancel)),
        [0, urgent] | [urgent, _] => Some(cells::columns_of(urgent).collect()),
    }
}
