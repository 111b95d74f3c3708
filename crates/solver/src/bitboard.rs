//! Sets of cells in one word: bit `7 * column + row`, counted from the bottom left. The seventh
//! bit of each column is spare, so that no line wraps from one column into the next.

pub const CELLS: u32 = 42;
pub const BOTTOM: u64 = 0x0408_1020_4081;
pub const BOARD: u64 = BOTTOM * 0b11_1111;

/// The six cells of a column.
pub const fn column(index: usize) -> u64 {
    0b11_1111 << (7 * index)
}

/// The lowest empty cell of each column that has one.
#[inline(always)]
pub const fn playable(occupied: u64) -> u64 {
    (occupied + BOTTOM) & BOARD
}

/// The empty cells that would give `chips` a four.
#[inline(always)]
pub fn threats(chips: u64, occupied: u64) -> u64 {
    let mut cells = (chips << 1) & (chips << 2) & (chips << 3);
    for step in [6, 7, 8] {
        let before = (chips << step) & (chips << (2 * step));
        let after = (chips >> step) & (chips >> (2 * step));
        cells |= before & ((chips << (3 * step)) | (chips >> step));
        cells |= after & ((chips >> (3 * step)) | (chips << step));
    }
    cells & BOARD & !occupied
}

/// Left and right swapped, spare bits included.
#[inline(always)]
pub const fn mirror(cells: u64) -> u64 {
    const FIRST: u64 = 0x7f;
    const THREE: u64 = (1 << 21) - 1;
    const OUTER: u64 = FIRST | FIRST << 28;
    const INNER: u64 = FIRST << 7 | FIRST << 21 | FIRST << 35;
    let halves = (cells & THREE) << 28 | (cells >> 28) & THREE | cells & FIRST << 21;
    (halves & OUTER) << 14 | (halves >> 14) & OUTER | halves & INNER
}
