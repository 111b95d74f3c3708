//! Sets of cells, laid out as in [`Position::bitboards`], and what can be seen at a glance in them.

use parlor_rules::Seat;
use parlor_solver::{Column, Position};

pub const BOTTOM_ROW: u64 = 0x0408_1020_4081;
pub const BOARD: u64 = BOTTOM_ROW * 0b11_1111;

/// The columns from the middle outwards, which is roughly from best to worst.
pub const MIDDLE_FIRST: [Column; 7] = {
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

/// A column as players and the rules count it, from 1.
pub const fn number(column: Column) -> u8 {
    column.index() as u8 + 1
}

/// The column that players call `number`.
pub fn numbered(number: u8) -> Option<Column> {
    Column::from_index(usize::from(number).checked_sub(1)?)
}

pub const fn in_column(column: Column) -> u64 {
    0b11_1111 << (7 * column.index())
}

/// The lowest empty cell of each column that has one.
pub const fn within_reach(occupied: u64) -> u64 {
    (occupied + BOTTOM_ROW) & BOARD
}

/// The columns that hold any of `cells`, from the left.
pub fn columns_of(cells: u64) -> impl Iterator<Item = Column> {
    Column::ALL
        .into_iter()
        .filter(move |&column| cells & in_column(column) != 0)
}

/// The cells in which each player could make a four at once: the mover's, then the other's.
pub fn fours_on_offer(position: Position) -> [u64; 2] {
    let [mover, other] = position.bitboards();
    position
        .threats()
        .map(|cells| cells & within_reach(mover | other))
}

/// The position after `moves`, columns from 1, if nobody has won by then.
pub fn position_after(moves: &[u8]) -> Option<Position> {
    moves.iter().try_fold(Position::default(), |position, &n| {
        position.play(numbered(n)?).ok()
    })
}
