//! The output of every parser: entries, each a line or a row of cells.

use serde::{Deserialize, Serialize};

use super::limits::MAX_COLUMNS;
use super::reading::Reason;

/// How many rows are studied to learn a file's shape.
pub const SAMPLE: usize = 200;
pub const BETWEEN_CELLS: char = '\0';
/// Marks where a comment starts that may really be part of the dare. Like any control character, it
/// is never shown.
pub const BEFORE_COMMENT: char = '\u{1}';

/// What an entry is, as far as its parser can say.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// A row from which a column is still to be picked.
    Cells,
    /// A dare, unless its neighbors show it to be a heading or a paragraph.
    Plain,
    /// A dare after a bullet or a number.
    Item,
    /// Certainly a dare, because it is quoted or in the chosen column.
    Certain,
    /// A dare from one of Parlor's own exports, from which nothing is cut.
    Exact,
    Heading,
    /// A line that starts with this many `#`: a comment, or a heading in Markdown.
    Hashes(usize),
    /// A sheet's name or a key, at this depth. It does not become a row. An empty one only ends a
    /// section.
    Name(usize),
    LeftOut(Reason),
}

impl Role {
    pub fn is_dare(self) -> bool {
        matches!(self, Self::Plain | Self::Item | Self::Certain | Self::Exact)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// The line number, or 0 in a format without meaningful lines.
    pub line: usize,
    /// A row's cells are all in this one allocation, since there may be millions.
    pub text: String,
    pub role: Role,
}

impl Entry {
    pub fn new(line: usize, text: impl Into<String>, role: Role) -> Self {
        let text = text.into();
        Self { line, text, role }
    }

    pub fn of_cells(line: usize, cells: &[impl AsRef<str>]) -> Self {
        let mut joined = String::new();
        for cell in cells.iter().take(MAX_COLUMNS) {
            joined.extend(cell.as_ref().trim().split(BETWEEN_CELLS));
            joined.push(BETWEEN_CELLS);
        }
        Self::new(line, joined.trim_end_matches(BETWEEN_CELLS), Role::Cells)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.text.split(BETWEEN_CELLS)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// All the cells as one text.
    pub fn joined(&self) -> String {
        self.filled().collect::<Vec<_>>().join(", ")
    }
}

/// A column's heading, which may be empty, and its first values that are not blank.
pub struct Sample<'a> {
    pub heading: &'a str,
    pub values: Vec<&'a str>,
}

impl<'a> Sample<'a> {
    pub fn of_columns(headings: &[&'a str], rows: &'a [Entry]) -> Vec<Self> {
        let column = |at: usize| Self {
            heading: headings.get(at).unwrap_or(&""),
            values: Vec::new(),
        };
        let mut columns: Vec<_> = (0..MAX_COLUMNS).map(column).collect();
        for row in rows.iter().filter(|row| row.role == Role::Cells) {
            for (column, cell) in columns.iter_mut().zip(row.cells()) {
                if !cell.is_empty() && cell != column.heading && column.values.len() < SAMPLE {
                    column.values.push(cell);
                }
            }
        }
        columns
    }

    pub fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.values.iter().filter(|value| test(value)).count() > self.values.len()
    }
}
