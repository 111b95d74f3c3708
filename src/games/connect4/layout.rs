//! Where the cells of one size of board lie in the words of [`Position::bitboards`].
//!
//! [`Position::bitboards`]: parlor_solver::Position::bitboards

use parlor_solver::{Column, Size};

#[derive(Clone, Copy)]
pub struct BitLayout {
    pub size: Size,
    pub bottom_row: u64,
    pub board: u64,
}

impl BitLayout {
    pub fn of(size: Size) -> Self {
        let bottom_cell = |column: Column| 1 << (size.stride() * column.index() as u32);
        let bottom_row = size.columns().map(bottom_cell).sum();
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
    pub fn within_reach(self, occupied: u64) -> u64 {
        (occupied + self.bottom_row) & self.board
    }

    /// The columns that hold any of `cells`, from the left.
    pub fn columns_of(self, cells: u64) -> impl Iterator<Item = Column> {
        self.size
            .columns()
            .filter(move |&column| cells & self.in_column(column) != 0)
    }

    /// In half columns.
    pub fn distance_from_middle(self, column: Column) -> usize {
        (2 * column.index() + 1).abs_diff(self.size.width().into())
    }

    /// The columns from the middle outwards, which is roughly from best to worst.
    pub fn middle_first(self) -> Vec<Column> {
        let mut columns: Vec<_> = self.size.columns().collect();
        columns.sort_by_key(|&column| self.distance_from_middle(column));
        columns
    }
}
