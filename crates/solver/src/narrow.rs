//! Finds a score through a series of yes-or-no searches.

use crate::grid::Grid;
use crate::{Bounds, Position, Precision, Size};

pub fn can_win_now(position: Position) -> bool {
    let grid = position.grid();
    grid.threats(position.mover, position.occupied) & grid.playable(position.occupied) != 0
}

/// The bounds that need no search.
pub fn evident(position: Position) -> Bounds {
    let (grid, chips) = (position.grid(), position.chips());
    if position.is_full() {
        Bounds::exactly(0)
    } else if can_win_now(position) {
        Bounds::exactly(grid.win_at(chips) as i8)
    } else {
        Bounds {
            lower: -grid.win_at(chips + 1) as i8,
            upper: grid.win_at(chips + 2) as i8,
        }
    }
}

/// The next target to try, if `bounds` are still too wide.
///
/// A search that fails costs several times more for each step that its target takes toward a draw.
/// So the first targets close in from the extreme scores, which also finds a near win at once. A
/// search that succeeds by a wide margin is cheap. So the next target asks who wins, and later ones
/// climb from the proven win. Of all the costly searches, only the last one fails.
pub fn next_target(size: Size, bounds: Bounds, precision: Precision) -> Option<i32> {
    if bounds.meets(precision) {
        return None;
    }
    let (lower, upper) = (i32::from(bounds.lower), i32::from(bounds.upper));
    // On a large board a draw is so far off that one more step toward it is worth the cost.
    let is_large = Grid::of(size).cells > Grid::of(Size::STANDARD).cells;
    let inward = |outer: i32, inner: i32| match outer {
        _ if inner > 0 => inner + 1,
        11.. => outer - outer / 4,
        6.. if is_large && precision == Precision::Exact => outer - 4,
        _ => 1,
    };
    Some(if upper >= -lower {
        inward(upper, lower)
    } else {
        1 - inward(-lower, -upper)
    })
}

/// Narrows `bounds` until they meet `precision`, or `probe` gives up.
pub fn narrow(
    size: Size,
    mut bounds: Bounds,
    precision: Precision,
    mut probe: impl FnMut(i32) -> Option<i32>,
) -> Bounds {
    while let Some(target) = next_target(size, bounds, precision)
        && let Some(answer) = probe(target)
    {
        bounds = bounds.and(Bounds::from_answer(answer, target));
    }
    bounds
}
