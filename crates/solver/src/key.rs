//! A one-word key for a position. On a given board, only its mirror image has the same key.

use crate::grid::Grid;
use crate::{Position, Size};

/// Each column is the chips of the player who has just moved, under a bit that marks its height.
pub fn key(position: Position) -> u64 {
    let grid = position.grid();
    let key = (position.mover ^ position.occupied) | (position.occupied + grid.bottom);
    key.min(grid.mirror(key))
}

/// The position that `key` names, or its mirror image.
pub fn position(size: Size, key: u64) -> Position {
    let Grid { width, stride, .. } = Grid::of(size);
    let occupied = (0..width).fold(0, |occupied, column| {
        let height = (key >> (stride * column) & ((1 << stride) - 1)).ilog2();
        occupied | ((1 << height) - 1) << (stride * column)
    });
    Position {
        mover: occupied & !key,
        occupied,
        size,
    }
}
