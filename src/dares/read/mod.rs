//! Reads a list of dares from plain lines, CSV, TSV or JSON, judging by content alone.
//!
//! Each format's module finds the texts, and hands them to one [`Collector`], which cleans them,
//! drops repeats and enforces the limits.

mod cells;
mod collector;
mod columns;
mod json;
mod json_tree;
mod labels;
mod lines;
mod sections;
mod sheet;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use collector::Collector;
pub use collector::LeftOut;
pub use columns::Column;

use crate::text;

pub const MAX_BYTES: usize = 10 * 1024 * 1024;
const MAX_DARES: usize = 100_000;
const MAX_CHARACTERS: usize = 500;
const MAX_DEPTH: usize = 32;

/// What a file held.
#[derive(Debug)]
pub struct Reading {
    /// The dares as they would be played, in file order, each once. Never empty.
    pub dares: Vec<String>,
    pub left_out: LeftOut,
    /// The column or key that the dares came from, if the file has such things.
    pub column: Option<String>,
    /// Every column or key that holds text.
    pub columns: Vec<Column>,
}

impl Reading {
    /// How many dares were read, from where, and what was left out.
    pub fn summary(&self) -> String {
        let mut summary = format!("Read {}", super::counted(self.dares.len()));
        if let Some(column) = &self.column {
            summary += &format!(" from column \"{column}\"");
        }
        if !self.left_out.is_empty() {
            summary += &format!(". Left out: {}", self.left_out);
        }
        summary + "."
    }
}

/// Why a file gave no dares. The message does not name the file: the caller adds that.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    NotText(#[from] text::DecodeError),
    #[error("the file is empty")]
    Empty,
    #[error(
        "this is a spreadsheet workbook or another packed document; save it as CSV or plain text"
    )]
    Workbook,
    #[error("this is {0}; save it as CSV or plain text")]
    Document(&'static str),
    #[error("broken JSON at line {line}, column {column}: {cause}")]
    BrokenJson {
        line: usize,
        column: usize,
        cause: String,
    },
    #[error("line {line} opens a quote that is never closed")]
    OpenQuote { line: usize },
    #[error("it is ambiguous which column holds the dares: {}", columns::list(.0))]
    Ambiguous(Vec<Column>),
    #[error("there is no column \"{wanted}\" with text in it; the choices are: {}", columns::list(.columns))]
    NoSuchColumn {
        wanted: String,
        columns: Vec<Column>,
    },
    #[error("this is a plain list, with no columns to choose from")]
    NoColumns,
    #[error("no dares were found{}", if .0.is_empty() { String::new() } else { format!(" (left out: {})", .0) })]
    NoDares(LeftOut),
    #[error("the file is larger than the limit of 10 MB")]
    TooLarge,
    #[error("there are more dares than the limit of 100,000")]
    TooMany,
    #[error("{}\"{start}\" is longer than the limit of {MAX_CHARACTERS} characters a dare", .line.map(|line| format!("line {line}: ")).unwrap_or_default())]
    TooLong { line: Option<usize>, start: String },
    #[error("the JSON has more than the limit of {MAX_DEPTH} levels of nesting")]
    TooDeep,
}

/// Reads the dares in a file's bytes. `column` is a heading, a JSON key or a number from 1.
///
/// # Errors
///
/// When there are no dares, the file is broken or past a limit, or the column is in doubt.
pub fn read(bytes: &[u8], column: Option<&str>) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    refuse_containers(bytes)?;
    let text = text::decode(bytes)?;
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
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
pub fn read_file(path: &Path, column: Option<&str>) -> Result<Reading, ReadError> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    read(&bytes, column)
}

/// Reads a list that is known to hold one dare a line, so that none is taken for a heading.
///
/// # Errors
///
/// When there are no dares, or the list is past a limit.
pub fn read_one_a_line(text: &str) -> Result<Reading, ReadError> {
    let mut found = Collector::default();
    for (line, number) in text.lines().zip(1..) {
        found.offer(line, Some(number))?;
    }
    found.finish()
}

fn refuse_containers(bytes: &[u8]) -> Result<(), ReadError> {
    const ZIP: &[u8] = b"PK\x03\x04";
    const OLD_OFFICE: &[u8] = b"\xD0\xCF\x11\xE0";
    if bytes.starts_with(ZIP) || bytes.starts_with(OLD_OFFICE) {
        Err(ReadError::Workbook)
    } else if bytes.starts_with(b"%PDF-") {
        Err(ReadError::Document("a PDF"))
    } else if [&b"\x89PNG"[..], b"\xFF\xD8\xFF", b"\x1F\x8B", b"\x7FELF"]
        .iter()
        .any(|magic| bytes.starts_with(magic))
    {
        Err(text::DecodeError::Binary.into())
    } else {
        Ok(())
    }
}

fn refuse_markup(text: &str) -> Result<(), ReadError> {
    const OPENINGS: [(&str, &str); 8] = [
        ("{\\rtf", "a rich text document"),
        ("<?xml", "an XML document or workbook"),
        ("<!doctype", "a web page"),
        ("<html", "a web page"),
        ("<ul", "part of a web page"),
        ("<ol", "part of a web page"),
        ("<li>", "part of a web page"),
        ("<table", "part of a web page"),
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
        Some((_, kind)) => Err(ReadError::Document(kind)),
        None => Ok(()),
    }
}
