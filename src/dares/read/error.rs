//! The limits on a dare file, and why one may be refused.

use std::io;

use super::left_out::LeftOut;
use crate::text::DecodeError;
use crate::words::{Text, comma_list, t};

pub const MAX_BYTES: usize = 10 * 1024 * 1024;
pub const MAX_DARES: usize = 100_000;
pub const MAX_CHARACTERS: usize = 500;
pub const MAX_DEPTH: usize = 32;

/// A column that could hold the dares.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ColumnChoice {
    /// What to ask for it by: its heading, or else its number from 1.
    pub name: String,
    pub example: String,
}

/// Columns in the words of a message.
fn list(columns: &[ColumnChoice]) -> Text {
    let described = columns.iter().map(|column| {
        t!(
            dares_column_with_example,
            name = &column.name,
            example = &column.example
        )
    });
    comma_list(described)
}

/// Why a file gave no dares. The message does not name the file: the caller adds that.
#[derive(Debug, thiserror::Error)]
pub enum DareFileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    NotText(#[from] DecodeError),
    #[error("{}", t!(dares_file_empty))]
    Empty,
    #[error("{}", t!(dares_file_workbook))]
    Workbook,
    #[error("{}", t!(dares_file_document, kind = *.0))]
    Document(&'static str),
    #[error("{}", t!(dares_file_broken_json, line = *.line, column = *.column, cause = .cause))]
    BrokenJson {
        line: usize,
        column: usize,
        cause: String,
    },
    #[error("{}", t!(dares_file_open_quote, line = *.line))]
    OpenQuote { line: usize },
    #[error("{}", t!(dares_file_ambiguous, columns = list(.0)))]
    Ambiguous(Vec<ColumnChoice>),
    #[error("{}", t!(dares_file_no_such_column, wanted = .wanted, columns = list(.columns)))]
    NoSuchColumn {
        wanted: String,
        columns: Vec<ColumnChoice>,
    },
    #[error("{}", t!(dares_file_no_columns))]
    NoColumns,
    #[error("{}", if .0.is_empty() { t!(dares_file_no_dares) } else { t!(dares_file_all_left_out, left_out = .0.to_string()) })]
    NoDares(LeftOut),
    #[error("{}", t!(dares_file_too_large))]
    TooLarge,
    #[error("{}", t!(dares_file_too_many))]
    TooMany,
    #[error("{}", match *.line {
        Some(line) => t!(dares_file_line_too_long, line = line, start = .start, most = MAX_CHARACTERS),
        None => t!(dares_file_too_long, start = .start, most = MAX_CHARACTERS),
    })]
    TooLong { line: Option<usize>, start: String },
    #[error("{}", t!(dares_file_too_deep, most = MAX_DEPTH))]
    TooDeep,
}
