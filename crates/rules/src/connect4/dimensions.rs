//! How large the board is.

use std::fmt;

use crate::Cell;
use crate::notation::whole_number;

/// The setting `size`: 4 to 9 columns by 4 to 7 rows, except 9x7. It is written like `8x7`, and
/// the default is 7x6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dimensions {
    columns: u8,
    rows: u8,
}

/// How many rows the usual board has.
pub const ROWS: u8 = 6;
/// How many columns the usual board has.
pub const COLUMNS: u8 = 7;

pub(super) const MOST_COLUMNS: u8 = 9;
pub(super) const MOST_ROWS: u8 = 7;

impl Dimensions {
    /// Every size, narrowest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (4..=MOST_COLUMNS)
            .flat_map(|columns| (4..=MOST_ROWS).map(move |rows| Self { columns, rows }))
            .filter(|size| (size.columns, size.rows) != (MOST_COLUMNS, MOST_ROWS))
    }

    /// How many columns the board has.
    pub fn columns(self) -> u8 {
        self.columns
    }

    /// How many rows the board has. The last is the bottom one.
    pub fn rows(self) -> u8 {
        self.rows
    }

    pub(super) fn holds(self, cell: Cell) -> bool {
        (1..=self.rows).contains(&cell.row) && (1..=self.columns).contains(&cell.column)
    }

    pub(crate) fn named(text: &str) -> Option<Self> {
        let (columns, rows) = text.split_once(['x', '×'])?;
        let wanted: (u8, u8) = (whole_number(columns.trim())?, whole_number(rows.trim())?);
        Self::all().find(|size| (size.columns, size.rows) == wanted)
    }
}

impl Default for Dimensions {
    fn default() -> Self {
        Self {
            columns: COLUMNS,
            rows: ROWS,
        }
    }
}

impl fmt::Display for Dimensions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}
