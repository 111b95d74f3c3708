//! Maps the cells of one board size to the bits of [`Position::bitboards`].
//!
//! [`Position::bitboards`]: parlor_solver::Position::bitboards

use parlor_rules::{Cell, Seat};
use parlor_solver::{Column, Size};

#[derive(Clone, Copy)]
pub struct BitLayout {
    pub size: Size,
    pub bottom_row: u64,
    pub board: u64,
}

impl BitLayout {
    pub fn of(size: Size) -> Self {
        let every_column: u64 = match size.stride() {
            7 => 0x0102_0408_1020_4081,
            _ => 0x0101_0101_0101_0101,
        };
        let bottom_row = every_column & u64::MAX >> (64 - size.stride() * u32::from(size.width()));
        Self {
            size,
            bottom_row,
            board: bottom_row * ((1 << size.height()) - 1),
        }
    }

    pub fn cells(self) -> u32 {
        self.board.count_ones()
    }

    pub fn in_column(self, column: Column) -> u64 {
        ((1 << self.size.height()) - 1) << (self.size.stride() * column.index() as u32)
    }

    /// The lowest empty cell of each column that has one.
    pub fn playable_cells(self, occupied: u64) -> u64 {
        (occupied + self.bottom_row) & self.board
    }

    /// The columns that hold any of `cells`, from the left.
    pub fn columns_of(self, cells: u64) -> impl Iterator<Item = Column> {
        self.size
            .columns()
            .filter(move |&column| cells & self.in_column(column) != 0)
    }

    /// The distance from the middle, in half columns.
    pub fn distance_from_middle(self, column: Column) -> usize {
        (2 * column.index() + 1).abs_diff(self.size.width().into())
    }

    /// The columns from the middle outwards, which is roughly from best to worst.
    pub fn middle_first(self) -> impl Iterator<Item = Column> + Clone {
        let width = usize::from(self.size.width());
        (0..width).filter_map(move |nth| {
            let index = match (width + nth) % 2 {
                0 => (width - nth) / 2 - 1,
                _ => (width + nth) / 2,
            };
            self.size.columns().nth(index)
        })
    }

    /// The bit shifts from one cell of a line to the next: up, across, and along the two diagonals.
    pub fn steps(self) -> [u32; 4] {
        let stride = self.size.stride();
        [1, stride, stride - 1, stride + 1]
    }

    /// The cells of every four in `chips`.
    pub fn fours(self, chips: u64) -> u64 {
        let along = |step| {
            (0..4).fold(0, |cells, nth| {
                cells | whole_lines(chips, step) << (nth * step)
            })
        };
        self.steps()
            .into_iter()
            .fold(0, |cells, step| cells | along(step))
    }

    /// The rows that `seat` gets when each column fills up in pairs of moves. Returns 0 for a board
    /// with an odd number of rows, which cannot fill that way.
    pub fn own_rows(self, seat: Seat) -> u64 {
        match self.size.height() % 2 {
            0 => self.board & (self.bottom_row * 0b1_0101) << seat.index(),
            _ => 0,
        }
    }

    /// The row of a cell, counted from 1 at the bottom.
    pub fn height(self, cell: u64) -> u32 {
        cell.trailing_zeros() % self.size.stride() + 1
    }

    /// Converts a bitboard to the rules' `Cell`s, left to right and bottom to top.
    pub fn named(self, cells: u64) -> impl Iterator<Item = Cell> {
        let stride = self.size.stride();
        (0..u64::BITS)
            .filter(move |bit| (cells & self.board) >> bit & 1 == 1)
            .map(move |bit| Cell {
                row: self.size.height() - (bit % stride) as u8,
                column: (bit / stride) as u8 + 1,
            })
    }
}

/// The first cells of the lines of four that lie wholly in `cells`.
pub const fn whole_lines(cells: u64, step: u32) -> u64 {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_go_from_the_middle_outwards() {
        for (size, order) in [
            ("4x4", "2314"),
            ("7x6", "4352617"),
            ("8x7", "45362718"),
            ("9x6", "546372819"),
        ] {
            let layout = BitLayout::of(size.parse().unwrap());
            assert_eq!(
                layout
                    .middle_first()
                    .map(|column| column.to_string())
                    .collect::<String>(),
                order
            );
            assert_eq!(
                layout.cells(),
                u32::from(layout.size.width() * layout.size.height())
            );
        }
    }
}
