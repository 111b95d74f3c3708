//! Sets of cells, laid out as in [`Position::bitboards`], and what can be seen at a glance in them.
//!
//! What takes no position or size is for 7x6; [`BitLayout`] serves every board.

use parlor_rules::connect4::{COLUMNS, ROWS};
use parlor_rules::{Cell, Seat};
use parlor_solver::{Column, Position, Size};

use super::layout::BitLayout;

pub const CELLS: u32 = ROWS as u32 * COLUMNS as u32;
/// The bits of one column: its cells, and a spare one so that no line runs on into the next.
pub const STRIDE: u32 = ROWS as u32 + 1;
pub const BITS: u32 = STRIDE * COLUMNS as u32;
/// From one cell of a line to the next: up, across, and along the two diagonals.
pub const STEPS: [u32; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];

const FIRST_COLUMN: u64 = (1 << ROWS) - 1;
pub const BOTTOM_ROW: u64 = ((1 << BITS) - 1) / ((1 << STRIDE) - 1);
pub const BOARD: u64 = BOTTOM_ROW * FIRST_COLUMN;
/// The first, third and fifth rows from the bottom.
pub const ODD_ROWS: u64 = BOTTOM_ROW * (FIRST_COLUMN & 0x55);

/// The columns from the middle outwards, which is roughly from best to worst.
pub const MIDDLE_FIRST: [Column; COLUMNS as usize] = {
    let [a, b, c, d, e, f, g] = Column::ALL;
    [d, c, e, b, f, a, g]
};

/// Who moves when `chips` chips are down.
pub fn mover(chips: usize) -> Seat {
    match chips % 2 {
        0 => Seat::FIRST,
        _ => Seat::SECOND,
    }
}

/// The rows that fall to `seat` when the board fills up in pairs of moves.
pub fn own_rows(seat: Seat) -> u64 {
    match seat {
        Seat::FIRST => ODD_ROWS,
        _ => BOARD & !ODD_ROWS,
    }
}

/// A column as players and the rules count it, from 1.
pub const fn number(column: Column) -> u8 {
    column.index() as u8 + 1
}

/// The column that players call `number`.
pub fn numbered(number: u8) -> Option<Column> {
    numbered_on(Size::STANDARD, number)
}

pub fn numbered_on(size: Size, number: u8) -> Option<Column> {
    size.columns().nth(usize::from(number).checked_sub(1)?)
}

pub const fn in_column(column: Column) -> u64 {
    FIRST_COLUMN << (STRIDE * column.index() as u32)
}

/// The lowest empty cell of each column that has one.
pub const fn within_reach(occupied: u64) -> u64 {
    (occupied + BOTTOM_ROW) & BOARD
}

/// Where a chip in `column` would land; no cell if it is full.
pub const fn landing(position: Position, column: Column) -> u64 {
    let [mover, other] = position.bitboards();
    within_reach(mover | other) & in_column(column)
}

/// The columns that hold any of `cells`, from the left.
pub fn columns_of(cells: u64) -> impl Iterator<Item = Column> {
    Column::ALL
        .into_iter()
        .filter(move |&column| cells & in_column(column) != 0)
}

/// The cells as the rules name them, from the left and upwards.
pub fn named(cells: u64) -> impl Iterator<Item = Cell> {
    (0..BITS)
        .filter(move |bit| (cells & BOARD) >> bit & 1 == 1)
        .map(|bit| Cell {
            row: ROWS - (bit % STRIDE) as u8,
            column: (bit / STRIDE) as u8 + 1,
        })
}

/// The row of a cell, counted from 1 at the bottom.
pub fn height(cell: u64) -> u32 {
    cell.trailing_zeros() % STRIDE + 1
}

/// The first cells of the lines of four that lie wholly in `cells`.
pub const fn whole_lines(cells: u64, step: u32) -> u64 {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// The cells of every four in `chips`.
pub fn fours(chips: u64) -> u64 {
    let along = |step| {
        (0..4).fold(0, |cells, nth| {
            cells | whole_lines(chips, step) << (nth * step)
        })
    };
    STEPS.into_iter().fold(0, |cells, step| cells | along(step))
}

/// The cells in which each player could make a four at once: the mover's, then the other's.
pub fn fours_on_offer(position: Position) -> [u64; 2] {
    let [mover, other] = position.bitboards();
    let reach = BitLayout::of(position.size()).within_reach(mover | other);
    position.threats().map(|cells| cells & reach)
}

/// The position after `moves`, columns from 1, if nobody has won by then.
pub fn position_after(moves: &[u8]) -> Option<Position> {
    position_on(Size::STANDARD, moves)
}

pub fn position_on(size: Size, moves: &[u8]) -> Option<Position> {
    moves
        .iter()
        .try_fold(Position::empty(size), |position, &n| {
            position.play(numbered_on(size, n)?).ok()
        })
}
