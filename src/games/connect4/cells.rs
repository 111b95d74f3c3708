//! Helpers for column numbers, and for facts about a position that need no search.

use parlor_rules::Seat;
use parlor_rules::connect4::View;
use parlor_solver::{Column, Position, Size};

use super::layout::BitLayout;
use super::sizes;

/// The player to move when the board has `chips` chips on it.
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
pub fn numbered(size: Size, number: u8) -> Option<Column> {
    size.columns().nth(usize::from(number).checked_sub(1)?)
}

/// The cell where a chip in `column` would land, as a bitboard. It is 0 if the column is full.
pub fn landing(position: Position, column: Column) -> u64 {
    let [mover, other] = position.bitboards();
    let layout = layout(position);
    layout.playable_cells(mover | other) & layout.in_column(column)
}

pub fn layout(position: Position) -> BitLayout {
    BitLayout::of(position.size())
}

/// The columns that have room, from the middle outwards.
pub fn middle_first(position: Position) -> impl Iterator<Item = Column> + Clone {
    layout(position)
        .middle_first()
        .filter(move |&column| position.can_play(column))
}

/// The columns in which the mover makes four, or else those that block one, from the left.
pub fn urgent_columns(position: Position) -> Vec<Column> {
    let ([0, urgent] | [urgent, _]) = immediate_wins(position);
    layout(position).columns_of(urgent).collect()
}

/// The cells in which each player could make four right now: first the player to move, then the
/// opponent.
pub fn immediate_wins(position: Position) -> [u64; 2] {
    let [mover, other] = position.bitboards();
    let reach = layout(position).playable_cells(mover | other);
    position.threats().map(|cells| cells & reach)
}

/// The position after `moves`, columns from 1, if nobody has won by then.
pub fn position_after(size: Size, moves: &[u8]) -> Option<Position> {
    moves
        .iter()
        .try_fold(Position::empty(size), |position, &n| {
            position.play(numbered(size, n)?).ok()
        })
}

/// The position of a game that nobody has won.
pub fn position_of(view: &View) -> Option<Position> {
    position_after(sizes::for_solver(view.board.size()), &view.moves)
}
