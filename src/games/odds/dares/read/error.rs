//! Why a dare file may be refused.

use std::io;

use super::choices::Column;
use crate::text::DecodeError;
use crate::words::{Text, comma_list, t};

/// Why a file gave no dares. The message does not name the file: the caller adds that.
#[derive(Debug, thiserror::Error)]
pub enum DareFileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    NotText(#[from] DecodeError),
    #[error("{}", t!(dares_file_empty))]
    Empty,
    #[error("{}", t!(dares_file_document, kind = *.0))]
    Document(&'static str),
    #[error("{}", t!(dares_file_code, line = *.line))]
    ProgramCode { line: usize },
    #[error("{}", t!(dares_file_broken, format = *.format, line = *.line, column = *.column, cause = .cause))]
    Broken {
        format: &'static str,
        line: usize,
        column: usize,
        cause: String,
    },
    #[error("{}", t!(dares_file_open_quote, line = *.line))]
    OpenQuote { line: usize },
    #[error("{}", t!(dares_file_ambiguous, columns = listed(.0)))]
    Ambiguous(Vec<Column>),
    #[error("{}", t!(dares_file_maybe_columns, columns = listed(.0)))]
    MaybeColumns(Vec<Column>),
    #[error("{}", t!(dares_file_no_such_column, wanted = .0, columns = listed(.1)))]
    NoSuchColumn(String, Vec<Column>),
    #[error("{}", t!(dares_file_no_columns))]
    NoColumns,
    #[error("{}", t!(dares_file_no_such_row, row = *.0))]
    NoSuchRow(usize),
    /// Holds a summary of what was left out.
    #[error("{}", if .0.is_empty() { t!(dares_file_no_dares) } else { t!(dares_file_all_left_out, left_out = .0) })]
    NoDares(Text),
    #[error("{}", t!(dares_file_too_large))]
    TooLarge,
    #[error("{}", t!(dares_file_too_many))]
    TooMany,
    #[error("{}", t!(dares_file_too_full))]
    TooFull,
    #[error("{}", t!(dares_file_too_long, row = *.row, start = .start, most = *.most))]
    TooLong {
        row: usize,
        start: String,
        most: usize,
    },
    #[error("{}", t!(dares_file_too_deep, most = *.0))]
    TooDeep(usize),
    #[error("{}", t!(dares_file_called_off))]
    CalledOff,
}

fn listed(columns: &[Column]) -> Text {
    comma_list(columns.iter().map(|column| {
        t!(
            dares_column_with_example,
            name = &column.name,
            example = &column.example
        )
    }))
}
