//! Output helpers that several commands share.

use std::fmt::Display;
use std::io::{self, Write};

use parlor_rules::Kind;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

pub use crate::terminal::usage_error;

/// Prints a warning on standard error, and ignores a failure to write it.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "parlor: {message}");
}

/// The list of game IDs, for help text.
pub fn game_ids() -> String {
    crate::words::or_list(Kind::ALL.iter().map(|kind| kind.id())).to_string()
}

pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}

/// Writes rows with their columns lined up, each row after `indent`.
pub fn write_columns(out: &mut impl Write, indent: &str, rows: &[Vec<String>]) -> io::Result<()> {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max();
    let columns = rows.first().map_or(0, Vec::len);
    let widths: Vec<usize> = (0..columns).filter_map(widest).collect();
    for row in rows {
        let pad = |(cell, width): (&String, &usize)| {
            format!("{cell}{}", " ".repeat(width + 2 - cell.width()))
        };
        let line: String = row.iter().zip(&widths).map(pad).collect();
        writeln!(out, "{indent}{}", line.trim_end())?;
    }
    Ok(())
}
