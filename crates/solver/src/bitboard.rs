//! Sets of cells in one word: bit `stride * column + row`, counted from the bottom left. At least
//! one bit above each column is spare, so that no line wraps from one column into the next.
//!
//! A *line* is four cells in a row, and is marked by its lowest bit. Nothing here branches, so
//! that the compiler can do it for several of a position's children at once. What depends on the
//! board's size is in [`Grid`](crate::grid::Grid).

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

/// The lowest bit of `cells`, if any.
#[inline(always)]
pub const fn lowest(cells: u64) -> u64 {
    cells & cells.wrapping_neg()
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
