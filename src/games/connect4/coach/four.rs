//! The lines of four cells that pass through a cell.

use parlor_rules::Cell;
use parlor_solver::{Column, Position};

use crate::games::connect4::cells;
use crate::games::connect4::layout::{BitLayout, whole_lines};

/// Ordered from the easiest to see to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LineDirection {
    Up,
    Across,
    Diagonal,
}

impl LineDirection {
    pub fn id(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Across => "across",
            Self::Diagonal => "diagonal",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Four {
    pub cells: u64,
    pub direction: LineDirection,
}

impl Four {
    /// The fours that include `cell` and whose other cells are all in `allowed`.
    pub fn through(layout: BitLayout, cell: u64, allowed: u64) -> impl Iterator<Item = Self> {
        use LineDirection::{Across, Diagonal, Up};
        let directions = layout
            .steps()
            .into_iter()
            .zip([Up, Across, Diagonal, Diagonal]);
        directions
            .flat_map(move |(step, direction)| {
                let starts = whole_lines((allowed | cell) & layout.board, step);
                each_cell(starts).map(move |start| Self {
                    cells: (0..4).fold(0, |cells, nth| cells | start << (nth * step)),
                    direction,
                })
            })
            .filter(move |four| four.cells & cell != 0)
    }

    /// The four that a chip in `cell` would make with `chips`.
    pub fn made(layout: BitLayout, cell: u64, chips: u64) -> Option<Self> {
        Self::through(layout, cell, chips).next()
    }

    pub fn ends(self, layout: BitLayout) -> Option<(Cell, Cell)> {
        let mut cells = layout.named(self.cells);
        Some((cells.next()?, cells.last()?))
    }
}

/// How many fours the player to move could still make through the cell where `column` lands.
pub fn open_fours(position: Position, column: Column) -> usize {
    let cell = cells::landing(position, column);
    Four::through(cells::layout(position), cell, !position.bitboards()[1]).count()
}

/// How many of the opponent's possible fours a chip in `column` would block.
pub fn spoiled_fours(position: Position, column: Column) -> usize {
    let cell = cells::landing(position, column);
    Four::through(cells::layout(position), cell, !position.bitboards()[0]).count()
}

pub fn each_cell(cells: u64) -> impl Iterator<Item = u64> {
    (0..u64::BITS)
        .map(move |bit| cells & 1 << bit)
        .filter(|&cell| cell != 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_counts_only_the_fours_that_the_other_side_has_not_spoiled() {
        let counts = |moves: &str| {
            let position: Position = moves.parse().unwrap();
            Column::ALL.map(|column| open_fours(position, column))
        };
        assert_eq!(counts(""), [3, 4, 5, 7, 5, 4, 3]);
        assert_eq!(counts("4"), [2, 2, 2, 9, 2, 2, 2]);
    }
}
