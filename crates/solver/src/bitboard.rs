//! Sets of cells in one word: bit `7 * column + row`, counted from the bottom left. The seventh
//! bit of each column is spare, so that no line wraps from one column into the next.
//!
//! A *line* is four cells in a row, and is marked by its lowest bit. Nothing here branches, so
//! that the compiler can do it for all of a position's children at once.

pub const CELLS: u32 = 42;
pub const BOTTOM: u64 = 0x0408_1020_4081;
pub const BOARD: u64 = BOTTOM * 0b11_1111;
const SPARE: u64 = BOTTOM << 6;

/// The distance in bits between neighbours: up, down to the right, right, and up to the right.
pub const STEPS: [u32; 4] = [1, 6, 7, 8];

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

/// The moves after which an opponent with the threats `danger` cannot win at once.
#[inline(always)]
pub const fn safe_moves(occupied: u64, danger: u64) -> u64 {
    let playable = playable(occupied);
    let forced = playable & danger;
    let moves = if forced == 0 { playable } else { forced };
    let moves = if forced == lowest(forced) { moves } else { 0 };
    moves & !(danger >> 1)
}

/// The lines in one direction that lie wholly within `cells`.
#[inline(always)]
pub const fn lines_within(cells: u64, step: u32) -> u64 {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

/// The lines in one direction that hold at least one of `cells`. Some may leave the board.
#[inline(always)]
pub const fn lines_with_one(cells: u64, step: u32) -> u64 {
    let either = cells | (cells >> step);
    either | (either >> (2 * step))
}

/// The lines in one direction that hold at least two of `cells`. Some may leave the board.
#[inline(always)]
pub const fn lines_with_two(cells: u64, step: u32) -> u64 {
    let either = cells | (cells >> step);
    let both = cells & (cells >> step);
    both | (both >> (2 * step)) | (either & (either >> (2 * step)))
}

/// Every cell of `lines`.
#[inline(always)]
pub const fn cells_of(lines: u64, step: u32) -> u64 {
    let pairs = lines | (lines << step);
    pairs | (pairs << (2 * step))
}

/// In each column, the cells under the lowest of `cells`; the whole column if it has none.
#[inline(always)]
pub const fn under(cells: u64) -> u64 {
    ((cells | SPARE) - BOTTOM) & !cells & BOARD
}

/// The whole of each column that holds any of `cells`.
#[inline(always)]
pub const fn columns_of(cells: u64) -> u64 {
    let marks = (cells + BOARD) & SPARE;
    marks - (marks >> 6)
}

/// The lowest bit of `cells`, if any.
#[inline(always)]
pub const fn lowest(cells: u64) -> u64 {
    cells & cells.wrapping_neg()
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

/// The index of each set bit, from the lowest.
#[inline(always)]
pub fn indices(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}
