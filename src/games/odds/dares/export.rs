//! Writes a pack as a CSV file that is safe to open in a spreadsheet, and reads back unchanged.

use std::io;

use crate::spreadsheet::{self, guarded, unguarded};

/// Reads the dares back exactly, if `text` still has the format that [`to_csv`] writes.
pub fn from_csv(text: &str) -> Option<impl Iterator<Item = String>> {
    fn cell(line: &str) -> Option<&str> {
        let cell = line.strip_prefix('"')?.strip_suffix('"')?;
        (!cell.replace("\"\"", "").contains('"')).then_some(cell)
    }
    let cells = text.strip_prefix("\"dare\"\n")?.lines().map(cell);
    let dare = |cell| unguarded(cell).unwrap_or(cell).replace("\"\"", "\"");
    cells
        .clone()
        .all(|cell| cell.is_some())
        .then(|| cells.flatten().map(dare))
}

/// Writes one column headed `dare`. A dare that a spreadsheet would run as a formula gets a `'` in
/// front.
pub fn to_csv(dares: &[String]) -> io::Result<Vec<u8>> {
    let rows = dares.iter().map(|dare| vec![guarded(dare)]);
    spreadsheet::to_csv([vec!["dare".into()]].into_iter().chain(rows), b',')
}
