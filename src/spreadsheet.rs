//! CSV files that a spreadsheet opens safely and correctly, whatever people have typed.

use std::io;

/// Whether a spreadsheet would run the text as a formula, ignoring any `'` already in front.
fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'')
        .starts_with(['=', '+', '-', '@'])
}

/// The text, with a `'` in front if a spreadsheet would run it as a formula.
pub fn guarded(text: &str) -> String {
    let guard = if needs_guard(text) { "'" } else { "" };
    format!("{guard}{text}")
}

/// The text without the `'` that [`guarded`] put in front of it, if it has one.
pub fn unguarded(text: &str) -> Option<&str> {
    text.strip_prefix('\'').filter(|rest| needs_guard(rest))
}

/// A stricter guard, for a file that Parlor never reads back. It also keeps `007`, `1/2` and `TRUE`
/// as text, and guards symbols in any script and formulas after a space.
pub fn as_text(text: &str) -> String {
    let is_word = text.starts_with(char::is_alphabetic) || text.is_empty();
    let is_truth = ["true", "false"].contains(&text.to_lowercase().as_str());
    let guard = if is_word && !is_truth { "" } else { "'" };
    format!("{guard}{text}")
}

/// The cells are written as they are given.
pub fn to_csv(rows: impl IntoIterator<Item = Vec<String>>, separator: u8) -> io::Result<Vec<u8>> {
    // Without a byte order mark, Excel reads UTF-8 as the local code page.
    let file = Vec::from("\u{FEFF}");
    // Always quote, or a spreadsheet that splits on another separator could find a formula in a cell.
    let mut sheet = csv::WriterBuilder::new()
        .delimiter(separator)
        .quote_style(csv::QuoteStyle::Always)
        .terminator(csv::Terminator::CRLF)
        .from_writer(file);
    for row in rows {
        sheet.write_record(row)?;
    }
    sheet.into_inner().map_err(csv::IntoInnerError::into_error)
}
