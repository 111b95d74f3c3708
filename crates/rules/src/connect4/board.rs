//! The grid of chips, and the lines on it.

use serde::{Serialize, Serializer};

use super::dimensions::{Dimensions, MOST_COLUMNS, MOST_ROWS};
use crate::{Cell, Refusal, Seat};

/// Whose chip is in each cell. It serializes as a list of rows, from the top: usually six rows of
/// seven cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    size: Dimensions,
    chips: [[Option<Seat>; MOST_COLUMNS as usize]; MOST_ROWS as usize],
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = &self.chips[..self.size.rows().into()];
        serializer.collect_seq(rows.iter().map(|row| &row[..self.size.columns().into()]))
    }
}

impl Board {
    pub(super) fn empty(size: Dimensions) -> Self {
        Self {
            size,
            ..Self::default()
        }
    }

    /// How many columns and rows it has.
    pub fn size(&self) -> Dimensions {
        self.size
    }

    /// The owner of the chip in `cell`, if it is on the board and holds one.
    pub fn chip(&self, cell: Cell) -> Option<Seat> {
        let row = self.chips.get(usize::from(cell.row).checked_sub(1)?)?;
        *row.get(usize::from(cell.column).checked_sub(1)?)?
    }

    /// Where a chip dropped down `column` comes to rest.
    ///
    /// # Errors
    /// If there is no such column, or it is full.
    pub fn landing(&self, column: u8) -> Result<Cell, Refusal> {
        let columns = self.size.columns();
        if !(1..=columns).contains(&column) {
            return Err(Refusal::NoSuchColumn { columns });
        }
        (1..=self.size.rows())
            .rev()
            .map(|row| Cell { row, column })
            .find(|&cell| self.chip(cell).is_none())
            .ok_or(Refusal::ColumnFull(column))
    }

    /// `cell` must be on the board.
    pub(super) fn set(&mut self, cell: Cell, chip: Option<Seat>) {
        self.chips[usize::from(cell.row) - 1][usize::from(cell.column) - 1] = chip;
    }

    /// Every cell in a line of four or more through `cell`.
    pub(super) fn lines_through(&self, cell: Cell) -> Vec<Cell> {
        let Some(owner) = self.chip(cell) else {
            return Vec::new();
        };
        let run = |down: i8, right: i8| {
            std::iter::successors(Some(cell), move |from| {
                Some(Cell {
                    row: from.row.checked_add_signed(down)?,
                    column: from.column.checked_add_signed(right)?,
                })
            })
            .take_while(move |&next| self.chip(next) == Some(owner))
        };
        let mut cells = Vec::new();
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let line: Vec<Cell> = run(down, right).chain(run(-down, -right).skip(1)).collect();
            if line.len() >= 4 {
                cells.extend(line);
            }
        }
        cells.sort_by_key(|cell| (cell.column, cell.row));
        cells.dedup();
        cells
    }
}
