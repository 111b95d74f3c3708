//! Reading the answers that several games share.

use parlor_rules::Cell;

/// Digits only: the standard parser would also take a sign.
pub fn read_number(text: &str) -> Option<u8> {
    let digits = text.bytes().all(|byte| byte.is_ascii_digit());
    digits.then(|| text.parse().ok())?
}

/// A row and a column, as `2 11` or `2, 11`.
pub fn read_cell(text: &str) -> Option<Cell> {
    let (row, column) = text
        .split_once(',')
        .or_else(|| text.split_once(char::is_whitespace))?;
    Some(Cell {
        row: read_number(row.trim())?,
        column: read_number(column.trim())?,
    })
}
