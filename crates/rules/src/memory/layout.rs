//! Where the cards lie: two halves of equal shape, each starting a new row.

use crate::Cell;

const WIDEST_ROW: usize = 13;
/// Up to this many pairs, each half looks best as a single row.
const SHORT_ROW: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pairs: usize,
    rows_a_half: usize,
    columns: usize,
}

impl Layout {
    pub(super) fn new(pairs: usize) -> Self {
        let would_leave_a_gap = pairs % 2 == 1 && pairs <= WIDEST_ROW;
        let rows_a_half = if pairs <= SHORT_ROW || would_leave_a_gap {
            1
        } else {
            2
        };
        Self {
            pairs,
            rows_a_half,
            columns: pairs.div_ceil(rows_a_half),
        }
    }

    pub(super) fn rows(self) -> u8 {
        2 * self.rows_a_half as u8
    }

    pub(super) fn columns(self) -> u8 {
        self.columns as u8
    }

    /// Where the card at `index` of the deal lies.
    pub(super) fn cell(self, index: usize) -> Cell {
        let half = index / self.pairs;
        let within = index % self.pairs;
        Cell {
            row: (half * self.rows_a_half + within / self.columns + 1) as u8,
            column: (within % self.columns + 1) as u8,
        }
    }

    pub(super) fn index(self, cell: Cell) -> Option<usize> {
        (0..2 * self.pairs).find(|&index| self.cell(index) == cell)
    }
}
