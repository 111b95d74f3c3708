//! Reads a list of dares from plain lines, CSV, TSV or JSON, judging by content alone.
//!
//! Each format's module finds the texts, and hands them to one [`Collector`], which cleans them,
//! drops repeats and enforces the limits.

mod cells;
mod collector;
mod columns;
mod error;
mod json;
mod json_tree;
mod labels;
mod left_out;
mod lines;
mod sections;
mod sheet;
#[cfg(test)]
mod tests;
mod vocabulary;

use collector::Collector;
pub use collector::DareList;
pub use error::{ColumnChoice, DareFileError, MAX_BYTES};

use crate::text;

/// Reads the dares in a file's bytes. `column` is a heading, a JSON key or a number from 1.
///
/// # Errors
///
/// When there are no dares, the file is broken or past a limit, or the column is in doubt.
pub fn read(bytes: &[u8], column: Option<&str>) -> Result<DareList, DareFileError> {
    if bytes.len() > MAX_BYTES {
        return Err(DareFileError::TooLarge);
    }
    refuse_containers(bytes)?;
    let text = text::decode(bytes)?;
    if text.trim().is_empty() {
        return Err(DareFileError::Empty);
    }
    refuse_markup(&text)?;

    let mut found = Collector::default();
    if let Some(tree) = json_tree::parse(&text)? {
        json::read(&tree, column, &mut found)?;
    } else if let Some(sheet) = sheet::recognise(&text, column.is_some()) {
        sheet.read(column, &mut found)?;
    } else {
        lines::read(&text, column, &mut found)?;
    }
    found.finish()
}

/// [`read`] for a file, of which no more than the limit is ever loaded.
///
/// # Errors
///
/// Those of [`read`], and when the file cannot be read.
#[cfg(native)]
pub fn read_file(path: &std::path::Path, column: Option<&str>) -> Result<DareList, DareFileError> {
    use std::io::Read;

    let mut bytes = Vec::new();
    std::fs::File::open(path)?
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    read(&bytes, column)
}

/// A file's fault as the command line reports it.
#[cfg(native)]
pub fn unreadable(file: &std::path::Path, error: &DareFileError) -> anyhow::Error {
    let advice = match error {
        DareFileError::Ambiguous(_) => "; choose one with --column",
        _ => "",
    };
    anyhow::anyhow!("{}: {error}{advice}", crate::typed::file_name(file))
}

/// Reads a list that is known to hold one dare a line, so that none is taken for a heading.
///
/// # Errors
///
/// When there are no dares, or the list is past a limit.
pub fn read_one_a_line(text: &str) -> Result<DareList, DareFileError> {
    let mut found = Collector::default();
    for (line, number) in text.lines().zip(1..) {
        found.offer(line, Some(number))?;
    }
    found.finish()
}

fn refuse_containers(bytes: &[u8]) -> Result<(), DareFileError> {
    const ZIP: &[u8] = b"PK\x03\x04";
    const OLD_OFFICE: &[u8] = b"\xD0\xCF\x11\xE0";
    if bytes.starts_with(ZIP) || bytes.starts_with(OLD_OFFICE) {
        Err(DareFileError::Workbook)
    } else if bytes.starts_with(b"%PDF-") {
        Err(DareFileError::Document("pdf"))
    } else if [&b"\x89PNG"[..], b"\xFF\xD8\xFF", b"\x1F\x8B", b"\x7FELF"]
        .iter()
        .any(|magic| bytes.starts_with(magic))
    {
        Err(text::DecodeError::Binary.into())
    } else {
        Ok(())
    }
}

fn refuse_markup(text: &str) -> Result<(), DareFileError> {
    const OPENINGS: [(&str, &str); 8] = [
        ("{\\rtf", "rich_text"),
        ("<?xml", "xml"),
        ("<!doctype", "page"),
        ("<html", "page"),
        ("<ul", "page_part"),
        ("<ol", "page_part"),
        ("<li>", "page_part"),
        ("<table", "page_part"),
    ];
    let start = text
        .trim_start()
        .chars()
        .take(10)
        .collect::<String>()
        .to_lowercase();
    match OPENINGS
        .iter()
        .find(|(opening, _)| start.starts_with(opening))
    {
        Some((_, kind)) => Err(DareFileError::Document(kind)),
        None => Ok(()),
    }
}
