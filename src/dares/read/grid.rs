//! Rows of cells under headings, which every structured file is parsed into.

use super::collector::Collector;
use super::error::DareFileError;
use super::left_out::LeftOutReason;

/// Columns past this many are not read.
pub const MAX_COLUMNS: usize = 64;
/// How many rows or values are studied to learn a file's shape.
pub const SAMPLE: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowRole {
    /// One of its cells should be a dare.
    Record,
    /// A dare that stands in no column, as in a JSON list of strings.
    Bare,
    Heading,
    LeftOut(LeftOutReason),
}

pub struct GridRow {
    /// 0 where the format has no lines to speak of.
    pub line: usize,
    pub role: RowRole,
    /// The cells in one allocation, since there may be millions.
    cells: Box<str>,
}

impl GridRow {
    pub fn new(line: usize, cells: &[impl AsRef<str>]) -> Self {
        let mut joined = String::new();
        for cell in cells.iter().take(MAX_COLUMNS) {
            joined.extend(cell.as_ref().trim().split('\0'));
            joined.push('\0');
        }
        let cells = joined.trim_end_matches('\0').into();
        Self {
            line,
            role: RowRole::Record,
            cells,
        }
    }

    /// Counts the row towards the limit. A wide one is more work, and counts as several.
    pub fn admitted(self, found: &mut Collector) -> Result<Self, DareFileError> {
        found.admit((self.filled().count() / 4).max(1))?;
        Ok(self)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.split('\0')
    }

    pub fn cell(&self, column: usize) -> Option<&str> {
        self.cells().nth(column).filter(|cell| !cell.is_empty())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// The cell that best stands for the row.
    pub fn longest(&self) -> &str {
        self.cells()
            .max_by_key(|cell| cell.len())
            .unwrap_or_default()
    }
}

#[derive(Default)]
pub struct Grid {
    /// Empty when the columns have no names.
    pub headings: Vec<String>,
    pub rows: Vec<GridRow>,
    /// Whether the headings are the keys of objects, which need not all use the same ones.
    pub has_keys: bool,
}

impl Grid {
    /// Each column, with the first values that the records have in it.
    pub fn columns(&self) -> Vec<GridColumn<'_>> {
        let column = |at| GridColumn {
            at,
            heading: self.headings.get(at).map_or("", String::as_str),
            values: Vec::new(),
        };
        let mut columns = Vec::from_iter((0..MAX_COLUMNS).map(column));
        for row in self.rows.iter().filter(|row| row.role == RowRole::Record) {
            for (column, cell) in columns.iter_mut().zip(row.cells()) {
                if !cell.is_empty() && column.values.len() < SAMPLE {
                    column.values.push(cell);
                }
            }
        }
        columns
    }
}

pub struct GridColumn<'a> {
    pub at: usize,
    pub heading: &'a str,
    pub values: Vec<&'a str>,
}

impl GridColumn<'_> {
    pub fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.values.iter().filter(|value| test(value)).count() > self.values.len()
    }
}
