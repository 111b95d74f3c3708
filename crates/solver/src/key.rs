//! A 49-bit name for a position, which it shares with its mirror image alone.

use crate::Position;
use crate::bitboard::{self, BOTTOM};

pub const KEY_BITS: u32 = 49;

/// Each column is `chips`, those of the player who has just moved, under a bit that marks its height.
#[inline(always)]
pub fn key(chips: u64, occupied: u64) -> u64 {
    let key = chips | (occupied + BOTTOM);
    key.min(bitboard::mirror(key))
}

/// The position that `key` names, or its mirror image.
pub fn position(key: u64) -> Position {
    let occupied = (0..7).fold(0, |occupied, column| {
        let height = (key >> (7 * column) & 0x7f).ilog2();
        occupied | ((1 << height) - 1) << (7 * column)
    });
    Position {
        mover: occupied & !key,
        occupied,
    }
}
