//! The strongest play that time allows: the solver's where it finishes, and otherwise a guess.

use std::sync::atomic::{AtomicBool, Ordering};

use parlor_solver::{Bounds, Column, Position};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{look_ahead, style};
use crate::games::connect4::cells;
use crate::games::connect4::solver::{MOVE_EFFORT, PositionCache, SLIGHT_EFFORT, SolverSession};

static FAVORITES: PositionCache<Favorite> = PositionCache::empty();

pub enum BestPlay {
    /// Columns that are best whatever the score is, such as those that make four or block one.
    Forced(Vec<Column>),
    /// The position's score, from which its best columns can be found.
    Solved(i8),
    /// A column that nothing shows to be worse than another.
    Guess(Column),
}

/// The column to play in a position that is too hard to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Favorite {
    pub column: Column,
    /// Whether it is proven that no other column does better.
    pub is_sure: bool,
}

/// One of the best columns, or the guess; `None` once `cancel` is set.
pub fn strongest_reply(
    position: Position,
    rng: &mut impl Rng,
    cancel: &AtomicBool,
) -> Option<Column> {
    let session = &mut SolverSession::for_a_move(cancel);
    let columns = match best_play(position, rng, session)? {
        BestPlay::Forced(columns) => columns,
        BestPlay::Solved(_) => session.best_columns(position)?,
        BestPlay::Guess(column) => return Some(column),
    };
    columns.choose(rng).copied()
}

/// `None` once the session is canceled.
pub fn best_play(
    position: Position,
    rng: &mut impl Rng,
    session: &mut SolverSession<'_>,
) -> Option<BestPlay> {
    if session.cancel.load(Ordering::Relaxed) {
        return None;
    }
    let urgent = cells::urgent_columns(position);
    if !urgent.is_empty() {
        return Some(BestPlay::Forced(urgent));
    }
    if let Some(score) = session.bounds(position)?.exact() {
        return Some(BestPlay::Solved(score));
    }
    let bounds = session.bounds_by_column(position, MOVE_EFFORT)?;
    let Favorite { column, is_sure } = favorite(position, &bounds, rng, session.cancel)?;
    Some(if is_sure {
        BestPlay::Forced(vec![column])
    } else {
        BestPlay::Guess(column)
    })
}

/// The column that the coach recommends in an unsolved position. It is the same every time.
pub fn repeatable_favorite(
    position: Position,
    session: &mut SolverSession<'_>,
) -> Option<Favorite> {
    if let Some(cached) = FAVORITES.get(position) {
        return Some(cached);
    }
    let bounds = session.bounds_by_column(position, SLIGHT_EFFORT)?;
    if session.is_late() {
        return None;
    }
    let cancel = session.cancel;
    session.look_up(&FAVORITES, position, |_| {
        favorite(position, &bounds, &mut fixed_seed_rng(), cancel)
    })
}

/// A random number generator with a fixed seed, so that choices are repeatable.
pub fn fixed_seed_rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(0)
}

/// The expert level's choice among the columns that `bounds` do not rule out.
fn favorite(
    position: Position,
    bounds: &[Option<Bounds>],
    rng: &mut impl Rng,
    cancel: &AtomicBool,
) -> Option<Favorite> {
    let known = || {
        position
            .size()
            .columns()
            .zip(bounds)
            .filter_map(|(column, bounds)| Some((column, (*bounds)?)))
    };
    let highest_lower = known().map(|(_, bounds)| bounds.lower).max()?;
    let highest_upper = known().map(|(_, bounds)| bounds.upper).max()?;
    let is_candidate = |bounds: Bounds| match highest_lower {
        // Never give up a proven draw or win for a column that only might be better.
        0.. => bounds.lower == highest_lower,
        _ => bounds.upper >= highest_upper.min(0),
    };
    let candidates = known().filter(|&(_, bounds)| is_candidate(bounds));
    let column = look_ahead::choose(
        &style::EXPERT,
        position,
        candidates.map(|(column, _)| column),
        rng,
        cancel,
    )?;
    let least = bounds[column.index()]?.lower;
    let is_sure = known().all(|(other, bounds)| other == column || bounds.upper <= least);
    Some(Favorite { column, is_sure })
}
